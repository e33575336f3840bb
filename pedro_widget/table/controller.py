"""The one controller. It plays out each new move, and then asks for the next."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

import htpy as h

from ..art.html import icon
from ..art.marks import Flag, Ring
from ..art.river import size
from ..art.scene import Scene
from ..base.slow import resumes
from ..bots.coach.story import Defeat, why_lost
from ..engine import Card, Square, State
from ..engine.events import CardShown, Pay
from ..game import Turn
from ..game.game import last_fall, last_piranha
from ..game.names import YOU, about, shown_name
from ..game.narration import describe, narrate, unpaid
from ..game.profile import read_profile
from ..game.seating import Seating
from ..page.hand import Hand
from ..page.page import Action, Page, actions
from ..page.session import Session
from ..text import Message, tr
from . import playback, words
from .calls import Calls
from .choosing import Choosing, hand_of
from .ending import ending
from .guesses import with_owls_notes
from .layout import Display, Prompt, part
from .options import Options
from .outguessing import Outguess, latest_turn, may_be_outguessed, outguess, smirks
from .payout import badges, payout
from .reactions import Remark, remark
from .seats import Goings, Lineup
from .selection import Selection
from .slots import Slot, turned_over

_serial = count()


class Controller:
    def __init__(
        self, session: Session, match: Seating, options: Options, on_move: Action = lambda: None
    ) -> None:
        self.match, self.options, self.storage = match, options, session.storage
        self.me = match.people[0] if len(match.people) == 1 else None
        self._session, self._on_move = session, on_move
        self.calls = Calls()
        self.reset()

    @property
    def zooms(self) -> bool:
        return self.storage.read("zoom") != "out"

    @property
    def lineup(self) -> Lineup:
        names = self.match.names
        me = names.index(YOU) if self.options.lesson and YOU in names else self.me  # maybe watching
        scores = {} if self.options.lesson else self.calls.scores(self.match.history)
        return Lineup(names, self.match.faces, self.options, me, read_profile(self.storage), scores)

    # What can be done

    def reset(self) -> None:
        """Jump to the present, with nothing left to play out."""
        self._serial = next(_serial)  # a new one stops the browser's playback
        self._seen = len(self.match.history)
        self.calls = self.calls.before(self._seen)
        self.news: Sequence[Turn] = ()
        self.paying: Turn | None = None
        self.selection: Selection | None = None
        self._ask_next()

    def catch_up(self) -> None:
        """Play out the moves made since the last look."""
        history = self.match.history
        if news := history[self._seen :]:
            self.replay(history, self._seen)
            self.show_payout()
            self.news = news
        self._seen = len(history)
        self._ask_next()
        self._on_move()

    def replay(self, history: Sequence[Turn], first: int) -> None:
        lineup = self.lineup
        if lineup.scores:  # as they were before the cards turned over
            lineup = replace(lineup, scores=self.calls.scores(history[:first]))
        if timeline := playback.playback(history, first, lineup, self._hand_picture):
            self._session.host.play(timeline)

    @resumes
    def move(self, action: Action) -> None:
        """Whatever part of it was done before an error is shown too."""
        try:
            action()
        finally:
            self.catch_up()

    def show_payout(self) -> None:
        """If the latest move had one."""
        latest = self.match.history[-1:]
        paid = any(isinstance(event, Pay) for move in latest for event in move.events)
        self.paying = latest[0] if paid and not self.options.lesson else None

    def next_round(self) -> None:
        self.paying = None
        self._on_move()

    def hand_to(self, seat: int, picked: Sequence[Card] = ()) -> None:
        self.selection = Selection(self.match.state, seat, self.match.face_up)
        self.selection.chosen += picked

    def pick(self, card: Card) -> None:
        assert self.selection
        self.news = ()
        self.selection.pick(card)
        if self.options.one_tap and len(self.selection.places) == 1:
            self.confirm()

    def confirm(self) -> None:
        assert self.selection
        seat, move = self.selection.seat, len(self.match.history)
        self.calls = self.calls.with_those_of(seat, move, self.selection.calls)
        self.move(partial(self.match.choose, seat, self.selection.chosen))

    def take(self, square: Square) -> None:
        self.move(partial(self.match.take, square))

    @property
    def chooser(self) -> int | None:
        """The next person at this device who has to choose cards."""
        match, state = self.match, self.match.state
        waiting = set(match.to_choose) & set(match.people)
        playing = state.faller is None and state.loser is None
        return next((seat for seat in state.order if seat in waiting and playing), None)

    def _ask_next(self) -> None:
        seat, old = self.chooser, self.selection
        if old and (old.state, old.seat) != (self.match.state, seat):
            self.selection = None
        shared = self.me is None and self.options.hands_over
        if seat is not None and not self.selection and not shared:
            self.hand_to(seat)

    # What is shown

    def draw(self, ui: Page, display: Display) -> h.Element:
        state, prompt = display.state or self.match.state, display.prompt
        story = [line for move in self.news for line in narrate(move.events, move.names)]
        said, lineup = self._remark(), self.lineup
        quote = said and tr(
            "{name}: “{words}”", name=shown_name(lineup.names[said.seat]), words=said.text
        )
        ui.speech[:0] = [" ".join(story), prompt.line, prompt.more, quote or ""]
        scene = Scene.of(state, [*self.options.marks, *display.marks])
        goings = Goings(
            display.slots or {},
            display.active,
            None,
            said,
            display.badges,
            display.moods,
            self._last_cards(),
            display.on_hand,
        )
        options, (width, height) = self.options, size(state.board)
        ui.zooms = self.zooms and options.frame == "table"
        water = h.div(".pp-water", style=f"--wide:{width};--high:{height}")[
            ui.board(scene, self.in_words(state, scene), display.pickable, display.on_pick),
            part("over", display.over),
            # While a piranha is taken, all of them are in view.
            options.frame == "table" and state.faller is None and self._zoom_button(ui),
        ]
        seats = part("seats", lineup.seats(ui, state, goings))
        return h.div(
            class_=[f"pp-{word}" for word in (options.frame, *options.look.split())],
            data_table=self._serial,
            data_pace=str(playback.pace(self.storage)),
        )[
            part("prompt", prompt.html()),
            h.div[water, seats] if options.seats_by_board else water,
            h.div(".pp-side")[
                not options.seats_by_board and seats,
                part("controls", display.controls),
                playback.controls(),
                part("tip", None),
            ],
            display.below,
        ]

    def _last_cards(self) -> list[CardShown]:
        """Those of the turn just played, while the next is still to be thought about."""
        choosing = self.selection and not self.paying and not self.options.lesson
        events = [event for move in self.news[-1:] for event in move.events] if choosing else []
        return [event for event in events if isinstance(event, CardShown)]

    @property
    def _has_its_say(self) -> bool:
        """The table has been heard once a card is picked."""
        return self.options.remarks and not (self.selection and self.selection.begun)

    def _remark(self) -> Remark | None:
        if not self._has_its_say:
            return None
        found = self._outguess() if self.match.state.loser is None else None
        return remark(self.match.history, self.match.faces, self.me, found)

    def _zoom_button(self, ui: Page) -> h.Element:
        """The style sheet shows it where the board is small."""
        label = tr("Zoom out to the whole board") if self.zooms else tr("Zoom in on Pedro")
        flip = partial(self.storage.write, "zoom", "out" if self.zooms else "in")
        inside: h.Node = [icon("whole" if self.zooms else "near", "sign"), tr("Zoom")]
        return ui.button("zoom", label, flip, "zoom repeat meanwhile", inside=inside)

    def in_words(self, state: State, scene: Scene | None = None) -> str:
        """A lesson leaves the counters to the seats, which show only those that it has taught."""
        lines = [describe(state, () if self.options.lesson else self.match.names)]
        for mark in scene.marks if scene else self.options.marks:
            if isinstance(mark, Flag) and mark.tag:
                lines.append(tr("Flag {n} is on {square}.", n=mark.tag, square=mark.square))
            elif isinstance(mark, Flag):
                lines.append(tr("The flag is on {square}.", square=mark.square))
            if isinstance(mark, Ring) and state.faller is None and not mark.tag:
                lines.append(tr("The ring is on {square}.", square=mark.square))
        palm = tr("The palm is on {square}.", square=state.board.palm)
        return " ".join([*lines, palm, tr(words.BEARINGS)])

    def display(self, ui: Page, afterwards: Callable[[Page], h.Node] = lambda _: None) -> Display:
        """Whatever the match is waiting for. `afterwards` is what its ending offers."""
        display, match = self._noticing(self._awaited(ui, afterwards)), self.match
        return with_owls_notes(ui, display, match.state, self.lineup, match.people, bool(self.news))

    def _noticing(self, display: Display) -> Display:
        """Traps, dodges and good calls, until the next card is picked. A loss has its own words."""
        history, state, prompt = self.match.history, self.match.state, display.prompt
        if not self._has_its_say or (self.me is not None and self.me == state.loser):
            return display
        settling = bool(self.paying) or state.faller is not None
        if found := self._outguess():
            prompt = found.told(prompt, choosing=not settling and state.loser is None)
        called = any(self.calls.good(history, len(history) - n - 1) for n in range(len(self.news)))
        if called and prompt.tone != "bad":
            prompt = prompt._replace(more=f"{tr('Good call!')} {prompt.more}")
        moods = smirks(history, self.match.faces) if settling else {}
        return display._replace(prompt=prompt, moods={**moods, **display.moods})

    def _outguess(self) -> Outguess | None:
        """Once the coach has worked it out. It is forgotten with the pay-out."""
        history, me, faces = self.match.history, self.me, self.match.faces
        turn, over = latest_turn(history), self.match.state.loser is not None
        if me is None or not turn or not may_be_outguessed(turn, me, faces):
            return None
        if history[-1].after.faller is None and last_fall(history) and not (self.paying or over):
            return None
        return self._session.waiting.meanwhile(outguess, turn, me, faces)

    def _awaited(self, ui: Page, afterwards: Callable[[Page], h.Node]) -> Display:
        state, names, history = self.match.state, self.match.names, self.match.history
        if self.paying:
            pays = [event for event in self.paying.events if isinstance(event, Pay)]
            onward = ui.button(
                "next-round", tr("Next round"), self.next_round, "primary", focus=True
            )
            controls: h.Node = [payout(pays, self.match.people, self.lineup), actions(onward)]
            prompt, earned = words.paid(state.rules, unpaid(pays)), badges(pays, self.lineup)
            if fall := last_fall(history):
                prompt = Prompt(words.dropped(names[fall.seat]), f"{prompt.line} {prompt.more}")
            kept = state._replace(hands=tuple(pay.hand for pay in pays))
            splash = playback.splash(history)
            return Display(prompt, controls, marks=splash, state=kept, badges=earned)
        if state.loser is not None:
            return ending(history, self.lineup, afterwards(ui), self.defeat())
        if state.faller is not None:
            return self._taking(ui, state.faller)
        if self.selection:
            choosing = Choosing(self.match, self.lineup, self.selection, self.pick, self.confirm)
            return choosing.display(ui, self.storage, self.slots())
        if (seat := self.chooser) is not None:
            return self._handing_over(ui, seat)
        slow = [names[seat] for seat in self.match.to_choose]
        prompt = words.waiting(slow, list(self.match.face_up.values()))
        return Display(prompt, self._resting_hand(ui), self.slots())

    def defeat(self) -> Defeat | None:
        """Why the one person here lost, once the coach has worked it out."""
        history, me = self.match.history, self.me
        played = not self.options.lesson and any(move.cards for move in history)
        if me is None or me != self.match.state.loser or not played:
            return None
        return self._session.waiting.meanwhile(why_lost, history, me, self.match.faces)

    def slots(self) -> dict[int, Slot]:
        """This turn's cards, as far as they are down."""
        owing, shown = self.match.to_choose, self.match.face_up
        return {
            place: Slot(shown[place], "up")
            if place in shown
            else Slot(look="empty" if seat in owing else "down")
            for place, seat in enumerate(self.match.state.order)
        }

    def _taking(self, ui: Page, faller: int) -> Display:
        state, history, mine = self.match.state, self.match.history, faller in self.match.people
        prompt = words.fallen(last_fall(history), state, self.match.names, mine)
        slots = turned_over(history[-1].events if history else ())
        waiting = Display(prompt, None, slots, faller, playback.splash(history))
        if not mine:
            return waiting._replace(controls=self._resting_hand(ui))
        if last := last_piranha(state):  # a game may be saved or set up just before it
            return waiting._replace(controls=ui.soon("last-piranha", partial(self.take, last)))
        labels = {square: tr("Take {square}", square=square) for square in state.piranhas}
        buttons = [
            ui.button(f"take:{at}", label, partial(self.take, at), inside=[icon("piranha"), label])
            for at, label in labels.items()
        ]
        return waiting._replace(
            controls=h.div(".pp-takes", data_focus=True)[buttons],
            marks=[*waiting.marks, *map(Ring, state.piranhas)],
            pickable=state.piranhas,
            on_pick=self.take,
        )

    def _handing_over(self, ui: Page, seat: int) -> Display:
        name = self.match.names[seat]
        label = about(name, Message("It is my go"), Message("I am {name}"))
        ready = ui.button("hand-over", label, partial(self.hand_to, seat), "primary", focus=True)
        backs = [icon("back")] * 5
        cover = [h.div(".pp-cover", data_hush=True)[backs, h.p[tr("No peeking!")]], actions(ready)]
        line = about(name, Message("It is your go."), Message("Pass it on to {name}."))
        return Display(Prompt(line, tr("Everybody else, look away.")), cover, self.slots(), seat)

    def _resting_hand(self, ui: Page) -> h.Node:
        return self.me is not None and ui.cards(self._hand(self.match.state, self.me))

    def _hand(self, state: State, seat: int) -> Hand:
        return hand_of(self.match, self.options, state, seat)

    def _hand_picture(self, state: State) -> h.Node:
        return self.me is not None and self._hand(state, self.me).html(buttons=False)
