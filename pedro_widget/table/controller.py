"""The one controller. It plays out each new move, and then asks for the next."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count

import htpy as h

from ..art.html import icon
from ..art.marks import Flag, Ring
from ..art.scene import Scene
from ..art.timeline import Timeline
from ..engine import Card, Square, State
from ..engine.events import Pay
from ..game import Turn
from ..game.game import last_fall
from ..game.names import about
from ..game.narration import describe, narrate, unpaid
from ..game.storage import Storage
from ..match.seating import Seating
from ..text import Message, tr
from . import playback, words
from .choosing import Choosing, hand_of
from .ending import ending
from .hand import Hand
from .layout import Display, Prompt, part
from .options import Options
from .page import Action, Page, actions
from .payout import payout
from .seats import Lineup, Slot, turned_over
from .selection import Selection

_serial = count()


class Controller:
    def __init__(
        self,
        match: Seating,
        options: Options,
        storage: Storage,
        play: Callable[[Timeline], object],
        on_move: Action = lambda: None,
    ) -> None:
        self.match, self.options, self.storage = match, options, storage
        self.lineup = Lineup(match.names, match.faces, options)
        self.me = match.people[0] if len(match.people) == 1 else None
        self._play, self._on_move = play, on_move
        self.reset()

    # What can be done

    def reset(self) -> None:
        """Jump to the present, with nothing left to play out."""
        self._serial = next(_serial)  # a new one stops the browser's playback
        self._seen = len(self.match.history)
        self._news: Sequence[Turn] = ()
        self.paying: Turn | None = None
        self.selection: Selection | None = None
        self._ask_next()

    def catch_up(self) -> None:
        """Play out the moves made since the last look."""
        history = self.match.history
        if news := history[self._seen :]:
            self.replay(history, self._seen)
            self.show_payout()
            self._news = news
        self._seen = len(history)
        self._ask_next()
        self._on_move()

    def replay(self, history: Sequence[Turn], first: int) -> None:
        if timeline := playback.playback(history, first, self.options, self._beside):
            self._play(timeline)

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
        self.selection = Selection(self.match.state, seat)
        self.selection.chosen += picked

    def pick(self, card: Card) -> None:
        assert self.selection
        self._news = ()
        self.selection.pick(card)
        if self.options.one_tap and len(self.selection.places) == 1:
            self.confirm()

    def confirm(self) -> None:
        assert self.selection
        self.move(partial(self.match.choose, self.selection.seat, self.selection.chosen))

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
        story = [line for move in self._news for line in narrate(move.events, move.names)]
        ui.speech[:0] = [" ".join(story), prompt.line, prompt.more]
        scene = Scene.of(state, [*self.options.marks, *display.marks])
        slots = display.slots
        seats = None if slots is None else self.lineup.seats(ui, state, slots, display.active)
        return h.div(
            class_=["pp-table", *(f"pp-{word}" for word in self.options.look.split())],
            data_table=self._serial,
            data_pace=str(playback.pace(self.storage)),
        )[
            part("prompt", prompt.html()),
            ui.board(scene, self.in_words(state, scene), display.pickable, display.on_pick),
            h.div(".pp-side")[
                part("seats", seats),
                part("controls", display.controls),
                playback.controls(ui, None if self.options.lesson else self.storage),
                part("tip", None),
            ],
        ]

    def in_words(self, state: State, scene: Scene | None = None) -> str:
        """A lesson leaves the counters to the seats, which show only those that it has taught."""
        lines = [describe(state, () if self.options.lesson else self.match.names)]
        for mark in scene.marks if scene else self.options.marks:
            if isinstance(mark, Flag):
                lines.append(tr("The flag is on {square}.", square=mark.square))
            if isinstance(mark, Ring) and state.faller is None and not mark.tag:
                lines.append(tr("The ring is on {square}.", square=mark.square))
        palm = tr("The palm is on {square}.", square=state.board.palm)
        return " ".join([*lines, palm, tr(words.BEARINGS)])

    def display(self, ui: Page, afterwards: Callable[[Page], h.Node] = lambda _: None) -> Display:
        """Whatever the match is waiting for. `afterwards` is what its ending offers."""
        state, names, history = self.match.state, self.match.names, self.match.history
        if self.paying:
            pays = [event for event in self.paying.events if isinstance(event, Pay)]
            onward = ui.button(
                "next-round", tr("Next round"), self.next_round, "primary", focus=True
            )
            prompt = words.paid(last_fall(history), names, unpaid(pays))
            controls: h.Node = [payout(pays, state.rules, self.lineup), actions(onward)]
            return Display(prompt, controls, marks=playback.splash(history))
        if state.loser is not None:
            controls = [ending(history, self.lineup, self.me), afterwards(ui)]
            return Display(
                words.ended(state, names, self.me), controls, marks=playback.splash(history)
            )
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
        cover = h.div(".pp-panel.pp-cover", data_hush=True)[
            self.lineup.avatar(seat), h.p[tr("No peeking!")], ready
        ]
        line = about(name, Message("It is your go."), Message("Pass it on to {name}."))
        return Display(Prompt(line, tr("Everybody else, look away.")), cover, self.slots(), seat)

    def _resting_hand(self, ui: Page) -> h.Node:
        return self.me is not None and ui.cards(self._hand(self.match.state, self.me))

    def _hand(self, state: State, seat: int) -> Hand:
        return hand_of(self.match, self.options, state, seat)

    def _beside(
        self, state: State, slots: Mapping[int, Slot], active: int | None
    ) -> dict[str, h.Node]:
        """The seats and the hand in mid-move, where nothing can be pressed."""
        alone = state.players == 1 and self.me is not None
        return {
            "seats": self.lineup.seats(Page(), state, {} if alone else slots, active),
            "controls": self.me is not None and self._hand(state, self.me).html(buttons=False),
        }
