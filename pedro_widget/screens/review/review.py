"""The story of a game, and the coach's note on each turn."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

import htpy as h

from ...art.html import icon
from ...base.errors import PedroError
from ...base.python import IN_BROWSER
from ...base.slow import slowly, spend
from ...bots.coach.notes import TurnNote, fall_of
from ...bots.coach.story import moments, notes_on
from ...bots.match import Match
from ...engine.events import Fall
from ...game import Game, records
from ...game.names import about, shown_name
from ...game.narration import narrate
from ...page.page import Action, Form, Page, actions
from ...page.session import Session
from ...table.controller import Controller
from ...table.ending import routes
from ...table.layout import Display, Prompt
from ...table.options import Options
from ...table.slots import turned_over
from ...text import Message, tr
from ...tournaments.results.report import Decision
from .chart import chart
from .story import story, tone

IN_VIEW = 40  # turns on the chart. Only those are judged, so a long game opens at once.
_MOVES_A_FILM = 10_000  # at the least, for Pillow and the palette


class ReviewScreen:
    def __init__(
        self,
        session: Session,
        match: Match,
        play_on: Callable[[Match], None],
        back: Action | None = None,
        seat: int | None = None,
        decisions: Sequence[Decision] = (),
    ) -> None:
        """With the `decisions` of a bot in that seat, it shows those in place of the story."""
        self._decisions = decisions
        self._history = history = match.history
        self._turns = [number for number, move in enumerate(history) if move.cards]
        if not self._turns:
            raise PedroError(tr("This game has no turns yet, so there is nothing to look back at."))
        self.session, self.match = session, match
        self.table = Controller(session, match, Options(remarks=False))
        self._play_on, self._back, self._link = play_on, back, ""
        self._notes = cache(self._judged)
        if seat is None:
            # Of several people, the one who fell last has the most to learn.
            fallers = [move.before.faller for move in history if move.taken]
            mine = [faller for faller in fallers if faller in match.people or not match.people]
            seat = mine[-1] if mine else next(iter(match.people), 0)
        self.seat = seat or 0
        # A bot's author wants to know about its fall. For others the story says where to begin.
        falls = [n for n, move in enumerate(self._turns) if fall_of(history[move], self.seat)]
        self._at = (falls[-1] if falls else 0) if decisions else None

    @property
    def at(self) -> int:
        """The turn on show, from 0."""
        if self._at is not None:
            return self._at
        return next(iter(self._story()), 0)

    def show(self, link: str, asked: Mapping[str, str]) -> None:
        """`link` is its game's. `asked` may hold the seat and the turn that it was left at."""
        seat, turn = (re.fullmatch("[0-9]{1,9}", asked.get(key, "")) for key in ("seat", "turn"))
        self._link = link
        self.session.go(self)
        if seat:
            self.seat = min(int(seat[0]), len(self.match.names) - 1)
        self._go(int(turn[0]) - 1 if turn else self._at)

    def draw(self, ui: Page) -> h.Node:
        back = self._back
        tools = [
            ui.button(
                "save",
                tr("Save this game"),
                partial(download, self.session, self.match),
                "quiet",
                inside=tr("Save"),
            ),
            not IN_BROWSER
            and ui.button("gif", tr("Save a GIF"), self._save_film, "quiet", inside="GIF"),
            back and ui.button("back", tr("Back to the game"), back, "quiet", inside=tr("Back")),
        ]
        bar = self.session.bar(ui, tools, title=tr("Review"))
        return [bar, self.table.draw(ui, self._display(ui))]

    def _judged(self, page: int, seat: int) -> dict[int, TurnNote]:
        """By turn. Pages count back from the end, so the first has how the game ended."""
        last = len(self._turns) - page * IN_VIEW
        first = max(last - IN_VIEW, 0)
        moves = range(self._turns[first], self._turns[last - 1] + 1)
        notes = slowly(notes_on, self._history, moves, seat, self.match.faces)
        return dict(enumerate(notes, first))

    def _in_view(self) -> dict[int, TurnNote]:
        return self._notes((len(self._turns) - 1 - self.at) // IN_VIEW, self.seat)

    def _story(self) -> dict[int, TurnNote]:
        told = moments([*self._notes(0, self.seat).values()])
        return {self._turns.index(note.move): note for note in told}

    def _display(self, ui: Page) -> Display:
        note = self._in_view()[self.at]
        move, number = note.turn, note.move
        turn = about(
            move.names[self.seat],
            Message("Turn {n} of {turns}, your card."),
            Message("Turn {n} of {turns}, the card of {name}."),
            n=self.at + 1,
            turns=len(self._turns),
        )
        ui.speech.append(" ".join(narrate(move.events, move.names)))
        watch = partial(self.table.replay, self._history[: number + 1], number)
        names = dict(enumerate(map(shown_name, self.match.names)))
        controls = h.div(".pp-review")[
            self._thoughts() if self._decisions else story(ui, self._story(), self.at, self._go),
            self._timeline(ui),
            actions(
                not self._decisions
                and ui.select("whose", tr("Whose cards"), names, self.seat, self._follow),
                ui.button("watch", tr("Watch"), watch),
                ui.button("play-on", tr("Try this turn"), self._branch, "primary"),
            ),
        ]
        return Display(
            Prompt(f"{turn} {note.headline}", note.reason, tone(note)),
            controls,
            turned_over(move.events),
            self.seat,
            routes(move, self.seat),
            move.before,
        )

    def _thoughts(self) -> h.Node:
        move = self._turns[self.at]
        fatal = [event.card for event in self._history[move].events if isinstance(event, Fall)]
        calls = [call for call in self._decisions if call.move == move]
        return thoughts(sorted(calls, key=lambda call: call.answer not in fatal))

    def _timeline(self, ui: Page) -> h.Node:
        turns, notes = len(self._turns), self._in_view()
        slider = h.input(
            type="range",
            min="0",
            max=str(turns - 1),
            value=str(self.at),
            aria_label=tr("Turn"),
            aria_valuetext=tr("Turn {n}", n=self.at + 1),
            data_act=ui.offer("turn", Form(lambda fields: self._go(int(fields["value"])))),
        )
        back, on = icon("arrow-left", "sign"), icon("arrow-right", "sign")
        return h.div(".pp-timeline")[
            ui.button("previous", tr("Previous"), self._step(-1), "repeat", inside=back),
            h.div(".pp-panel")[chart(notes, self.at, turns), slider],
            ui.button("next", tr("Next"), self._step(1), "repeat", inside=on, focus=True),
        ]

    def _follow(self, seat: int) -> None:
        self.seat = seat
        self._go(self._at)

    def _go(self, at: int | None) -> None:
        self._at = None if at is None else min(max(at, 0), len(self._turns) - 1)
        if self._link:
            turn = "" if self._at is None else f"&turn={self._at + 1}"
            self.session.visit(f"{self._link}&review&seat={self.seat}{turn}")

    def _step(self, by: int) -> Action | None:
        return partial(self._go, self.at + by) if 0 <= self.at + by < len(self._turns) else None

    def _branch(self) -> None:
        self._play_on(self.match.branch(self._turns[self.at], self.seat))

    def _save_film(self) -> None:
        gif = slowly(_film, records.record_of(self.match.game))
        self.session.host.download("piranha-pedro.gif", gif)


def _film(record: records.Record) -> bytes:
    spend(_MOVES_A_FILM)
    count, pieces = records.replay(record, Game).film()
    made: list[bytes] = []
    for piece in pieces:
        made.append(piece)
        spend(done=len(made) / count)
    return b"".join(made)


def download(session: Session, match: Match) -> None:
    session.host.download("piranha-pedro.json", records.dumps(match.record()).encode())


def thoughts(decisions: Sequence[Decision]) -> h.Element:
    """It is written as Python, in the names that the bot's own code uses."""
    label = tr("What the bot saw and printed")
    return h.div(".pp-panel.pp-thoughts", role="group", aria_label=label, tabindex="0")[
        map(_call, decisions)
    ]


def _call(decision: Decision) -> h.Element:
    view = decision.view
    seen = {
        "pedro": view.pedro,
        "stock": view.stock,
        "place": view.place,
        "hand": " ".join(view.hand),
    }
    printed = decision.printed.rstrip()
    return h.div[
        h.p[h.b[tr("It returned {card}. It saw:", card=decision.answer)]],
        h.p[[(h.code[f"view.{name}: {value}"], " ") for name, value in seen.items()]],
        h.p[h.b[tr("It printed:") if printed else tr("It printed nothing.")]],
        printed and h.pre[printed],
    ]
