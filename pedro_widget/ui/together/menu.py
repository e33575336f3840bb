"""Choosing what the class does together."""

from functools import partial

import htpy as h

from ...course.file import built_in
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...game import Game
from ..draft import Draft
from ..learn.course import LevelScreen
from ..play.match import Match
from ..play.screen import unfinished_match
from ..shell import Shell
from ..site.home import door
from .teams import TEAMS, TEAMS_LINK, TeamScreen, link_outside_class
from .voting import VotingTable

STEPS = [step for step in built_in().quick_path if step in built_in().levels]


class TogetherMenu:
    def __init__(self, shell: Shell) -> None:
        self.shell, self._unfinished = shell, unfinished_match(shell, TEAMS_LINK)

    def draw(self, ui: Draft) -> h.Node:
        unfinished = self._unfinished
        body = h.div(".pp-entrance.pp-grand")[
            h.h1["All together"],
            h.p["For a class with one big screen, and no devices."],
            door(ui, "Learn", "Think, show hands, and watch", "pedro", partial(self.learn, 0)),
            h.p["Then play one game, with this many teams:"],
            h.div(".pp-switch")[
                [
                    ui.button(f"{n} teams", partial(self._new_game, n), inside=str(n))
                    for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)
                ]
            ],
            unfinished is not None
            and ui.button("Carry on with the last game", self._table(unfinished).show),
        ]
        return [self.shell.bar(ui), body]

    def show(self) -> None:
        self.shell.go(TogetherMenu(self.shell), link_outside_class(self.shell, TEAMS_LINK))

    def learn(self, at: int) -> None:
        onward = partial(self.learn, at + 1) if at + 1 < len(STEPS) else self.show
        table = VotingTable(self.shell, built_in().levels[STEPS[at]])
        tools = {"Back": partial(self.learn, at - 1) if at else None, "Pass": onward}
        screen = LevelScreen(table, ("Next", onward), tools, f"{at + 1}/{len(STEPS)}")
        self.shell.go(screen, link_outside_class(self.shell, f"together={STEPS[at]}"))

    def _new_game(self, teams: int) -> None:
        self._table(Match(Game(TEAMS[:teams]), [None] * teams)).begin()

    def _table(self, match: Match) -> TeamScreen:
        return TeamScreen(self.shell, match, self.show)
