"""Stepping through a game, with the coach's note on each turn."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ...art.marks import Route
from ...art.scene import Scene
from ...coach.review import Note, review
from ...engine import PedroError
from ...engine.walking import walk
from ...game.narration import describe, narrate
from ..draft import Action, Draft
from ..play.match import Match
from ..shell import Shell
from ..table.layout import Prompt, actions, table
from ..table.playback import Playback
from ..table.seats import face_up, seats
from .chart import chart


class ReviewScreen:
    def __init__(
        self,
        shell: Shell,
        match: Match,
        play_on: Callable[[Match], None],
        back: Action | None = None,
    ) -> None:
        if not match.game.history:
            raise PedroError("This game has no turns yet, so there is nothing to look back at.")
        self.shell, self.match, self.game = shell, match, match.game
        self._play_on, self._back, self._filming = play_on, back, False
        self._follow(match.people[0] if match.people else 0)
        # Somebody who has just played wants to know about their fall; a record starts at its start.
        falls = [n for n, note in enumerate(self.notes) if note.fell and back]
        self._go(falls[-1] if falls else 0)

    def draw(self, ui: Draft) -> h.Node:
        tools = [
            self._gif_button(ui),
            self._back and ui.button("Back to the game", self._back, "quiet", inside="Back"),
        ]
        return [self.shell.bar(ui, tools, title="Review"), self._table(ui)]

    def _table(self, ui: Draft) -> h.Node:
        note, company = self.notes[self.at], self.match.company
        move = self.game.history[note.move]
        if self._playback and not self._playback.done:
            beat = self._playback.beat
            side = [
                seats(ui, beat.state, company, beat.slots, beat.seat),
                self._playback.controls(ui),
            ]
            return table(ui, beat.prompt, beat.scene, describe(beat.state, move.names), side)
        legs = walk(move.before, zip(move.before.order, move.cards, strict=True)).legs
        scene = Scene.of(move.before, [Route(leg, supposed=leg.seat != self.seat) for leg in legs])
        prompt = self._prompt(note)
        ui.say = " ".join([*prompt[:2], *narrate(move.events, move.names)])
        side = [
            seats(ui, move.before, company, face_up(move.events), self.seat),
            self._timeline(ui),
            actions(
                ui.button("Previous", self._step(-1), "repeat"),
                ui.button("Watch", self._watch),
                ui.button("Next", self._step(1), "repeat primary", focus=True),
            ),
            ui.button("Play on from here", self._branch),
        ]
        return table(ui, prompt, scene, describe(move.before, move.names), side)

    def _prompt(self, note: Note) -> Prompt:
        line = f"Turn {self.at + 1} of {len(self.notes)}. {note.verdict}"
        return Prompt(line, note.reason, "bad" if note.fell else "")

    def _timeline(self, ui: Draft) -> h.Node:
        def chosen(most: int) -> int:
            return min(max(int(self.shell.fields["value"]), 0), most)

        names, last = self.game.names, len(self.notes) - 1
        follow = ui.offer("Whose risk", lambda: self._follow(chosen(len(names) - 1)))
        return h.div(".pp-panel.pp-timeline")[
            h.div[
                h.select(aria_label="Whose risk", data_act=follow)[
                    [h.option(value=n, selected=n == self.seat)[who] for n, who in enumerate(names)]
                ],
                h.p(".pp-legend")[
                    "Risk against random cards.", h.br, h.b["!"], " A safer card was in hand."
                ],
            ],
            chart(self.notes, self.at),
            h.input(
                type="range",
                min="0",
                max=str(last),
                value=str(self.at),
                aria_label="Turn",
                aria_valuetext=f"Turn {self.at + 1}",
                style=f"--turns:{last + 1}",
                data_act=ui.offer("Turn", lambda: self._go(chosen(last))),
            ),
        ]

    def _follow(self, seat: int) -> None:
        self.seat, self.notes = seat, review(self.game.history, seat)

    def _go(self, at: int) -> None:
        self.at = at
        self._playback: Playback | None = None

    def _step(self, by: int) -> Action | None:
        return partial(self._go, self.at + by) if 0 <= self.at + by < len(self.notes) else None

    def _watch(self) -> None:
        move = self.game.history[self.notes[self.at].move]
        self._playback = Playback(self.shell, move.before, move.events, move.names)

    def _branch(self) -> None:
        self._play_on(self.match.branch(self.notes[self.at].move, self.seat))

    def _gif_button(self, ui: Draft) -> h.Node:
        """A GIF takes a second or two, so the button says so first."""
        label = "Making the GIF…" if self._filming else "Save a GIF"
        button = ui.button(label, self._ask_for_gif, "quiet", key="Save a GIF")
        return [button, self._filming and ui.after(0, "gif", self._save_gif)]

    def _ask_for_gif(self) -> None:
        self._filming = True

    def _save_gif(self) -> None:
        self._filming = False
        self.shell.download("piranha-pedro.gif", self.game.gif())
