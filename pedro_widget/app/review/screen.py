"""Stepping through a game, with the coach's note on each turn."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ...art.marks import Route
from ...coach.review import review
from ...engine import PedroError
from ...engine.walking import walk
from ...game.names import shown_name
from ...game.narration import narrate
from ...match.match import Match
from ...table.layout import Display, Prompt
from ...table.options import Options
from ...table.page import Action, Form, Page, actions
from ...table.seats import turned_over
from ...text import tr
from ..session import Session
from .chart import chart


class ReviewScreen:
    def __init__(
        self,
        session: Session,
        match: Match,
        play_on: Callable[[Match], None],
        back: Action | None = None,
        seat: int | None = None,
    ) -> None:
        if not any(move.cards for move in match.history):
            raise PedroError(tr("This game has no turns yet, so there is nothing to look back at."))
        self.session, self.match, self.table = session, match, session.table(match, Options())
        self._play_on, self._back, self._filming = play_on, back, False
        self._follow(next(iter(match.people), 0) if seat is None else seat)
        # Somebody who has just played wants to know about their fall; a record starts at its start.
        falls = [n for n, note in enumerate(self.notes) if note.fell and back]
        self.at = falls[-1] if falls else 0

    def draw(self, ui: Page) -> h.Node:
        label = tr("Making the GIF…") if self._filming else tr("Save a GIF")
        tools = [
            ui.button("gif", label, partial(setattr, self, "_filming", True), "quiet"),
            self._filming and ui.soon("film", self._save_gif),  # it takes a moment, so say so first
            self._back
            and ui.button("back", tr("Back to the game"), self._back, "quiet", inside=tr("Back")),
        ]
        bar = self.session.bar(ui, tools, title=tr("Review"))
        return [bar, self.table.draw(ui, self._display(ui))]

    def _display(self, ui: Page) -> Display:
        note, history = self.notes[self.at], self.match.history
        move = history[note.move]
        legs = walk(move.before, zip(move.before.order, move.cards, strict=True)).legs
        turn = tr("Turn {n} of {turns}.", n=self.at + 1, turns=len(self.notes))
        ui.speech.append(" ".join(narrate(move.events, move.names)))
        watch = partial(self.table.replay, history[: note.move + 1], note.move)
        controls = [
            self._timeline(ui),
            actions(
                ui.button("previous", tr("Previous"), self._step(-1), "repeat"),
                ui.button("watch", tr("Watch"), watch),
                ui.button("next", tr("Next"), self._step(1), "repeat primary", focus=True),
            ),
            ui.button("play-on", tr("Play on from here"), self._branch),
        ]
        return Display(
            Prompt(f"{turn} {note.verdict}", note.reason, "bad" if note.fell else ""),
            controls,
            turned_over(move.events),
            self.seat,
            [Route(leg, supposed=leg.seat != self.seat) for leg in legs],
            move.before,
        )

    def _timeline(self, ui: Page) -> h.Node:
        names, turns = dict(enumerate(map(shown_name, self.match.names))), len(self.notes)
        legend = [
            tr("Risk against random cards."),
            h.br,
            h.b["! "],
            tr("A safer card was in hand."),
        ]
        return h.div(".pp-panel.pp-timeline")[
            h.div[
                ui.select("whose", tr("Whose risk"), names, self.seat, self._follow),
                h.p(".pp-legend")[legend],
            ],
            chart(self.notes, self.at),
            h.input(
                type="range",
                min="0",
                max=str(turns - 1),
                value=str(self.at),
                aria_label=tr("Turn"),
                aria_valuetext=tr("Turn {n}", n=self.at + 1),
                style=f"--turns:{turns}",
                data_act=ui.offer("turn", Form(lambda fields: self._go(int(fields["value"])))),
            ),
        ]

    def _follow(self, seat: int) -> None:
        self.seat, self.notes = seat, review(self.match.history, seat)

    def _go(self, at: int) -> None:
        self.at = min(max(at, 0), len(self.notes) - 1)

    def _step(self, by: int) -> Action | None:
        return partial(self._go, self.at + by) if 0 <= self.at + by < len(self.notes) else None

    def _branch(self) -> None:
        self._play_on(self.match.branch(self.notes[self.at].move, self.seat))

    def _save_gif(self) -> None:
        self._filming = False
        self.session.host.download("piranha-pedro.gif", self.match.game.gif())
