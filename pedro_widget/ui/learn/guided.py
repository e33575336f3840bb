"""The first game, which explains each rule when it first comes up."""

import htpy as h

from ...course.guide import TIPS, topics
from ..draft import Action, Draft
from ..play.match import Match
from ..play.screen import GameScreen, unfinished_match
from ..shell import Shell
from ..table.layout import actions


class GuidedGame(GameScreen):
    def __init__(
        self, shell: Shell, link: str, on_end: Action, onward: Action, show_map: Action
    ) -> None:
        super().__init__(shell, unfinished_match(shell, link) or Match.against(), link)
        self._on_end, self._onward, self._show_map = on_end, onward, show_map
        self._told: set[str] = set()
        self._telling: tuple[str, object] | None = None  # the topic, and the moment that raised it

    def draw(self, ui: Draft) -> h.Node:
        state, moment = self.match.game.state, self.table.moment()
        if state.loser is not None:
            self._on_end()
        if self._telling and self._telling[1] != (moment, state):
            self._got_it()
        waiting = moment is None and self.match.chooser is None
        fresh = [topic for topic in topics(moment, state, 0) if topic not in self._told]
        if fresh and not waiting:
            self._telling = fresh[0], (moment, state)
            ui.paused = True
            label = "Go on" if moment else "Got it"  # during a move, the game waits for this
            ui.notes += [TIPS[fresh[0]], "Press “Go on”." if moment else ""]
            got_it = ui.button(label, self._got_it, "primary beckon", key="Got it", focus=True)
            ui.callout = h.div(".pp-tip")[h.p[TIPS[fresh[0]]], got_it]
        return super().draw(ui)

    def _got_it(self) -> None:
        if self._telling:
            self._told.add(self._telling[0])
        self._telling = None

    def _tools(self, ui: Draft) -> h.Node:
        rules = ui.button("Rules", self.table.show_rules, "quiet")
        return [rules, ui.button("All levels", self._show_map, "quiet")]

    def _afterwards(self, ui: Draft) -> h.Node:
        return actions(
            ui.button("Rematch", lambda: self.start(self.match.rematch(), "play=reckless,careful")),
            ui.button("Next", self._onward, "primary", focus=True),
        )
