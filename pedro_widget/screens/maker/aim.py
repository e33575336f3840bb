"""A level's goal, taken apart for the buttons that change it."""

import re
from dataclasses import replace
from typing import NamedTuple

from ...engine import Square
from ...learning.levels.goals import Earn, Keep, Reach, Safest, Survive, Trap, read_goals
from ...learning.levels.level import Level
from ...learning.levels.predictions import QUESTIONS

FLAGS, PREDICT = "reach", "predict"
ON_THE_FLAG = "chance of {square}"  # a question
_VERBS = {Survive: "safe", Safest: "safest", Trap: "trap", Keep: "keep", Earn: "earn"}


class Aim(NamedTuple):
    parts: dict[str, str]  # by its first word, the rest of each goal: {"keep": "2"}
    turns: int = 0  # 0 leaves that to the cards

    @staticmethod
    def of(level: Level) -> "Aim":
        if question := level.question:
            names = (name for name, known in QUESTIONS.items() if known is question)
            return Aim({PREDICT: next(names, ON_THE_FLAG.format(square=question.event))})
        goals, turns = read_goals(level.goal)
        route = [*(level.route.squares if level.route else ())]
        route += [goal.square for goal in goals if isinstance(goal, Reach)]
        parts = {
            _VERBS[type(goal)]: str(getattr(goal, "stones", ""))
            for goal in goals
            if type(goal) in _VERBS
        }
        return Aim(({FLAGS: " then ".join(route)} if route else {}) | parts, turns or 0)

    def set_for(self, level: Level) -> Level:
        goal = " and ".join(f"{verb} {rest}".strip() for verb, rest in self.parts.items()) or "safe"
        limit = f" in {self.turns} turn{'s' * (self.turns > 1)}" if self.turns else ""
        return replace(level, goal=goal + limit)

    @property
    def flags(self) -> list[Square]:
        return [Square(name) for name in re.findall(r"[A-Z]\d+", " ".join(self.parts.values()))]

    def flagged(self, squares: list[Square]) -> "Aim":
        """A goal that has no flag gives way to reaching one."""
        if PREDICT in self.parts and self.flags:
            return Aim({PREDICT: ON_THE_FLAG.format(square=squares[-1])})
        return (self if self.flags else self.only(FLAGS)).having(FLAGS, " then ".join(squares))

    def number(self, verb: str) -> int:
        return int(self.parts.get(verb, 0))

    def having(self, verb: str, rest: str | None) -> "Aim":
        """With None for `rest`, without that goal."""
        parts = {**self.parts, verb: rest}
        return self._replace(parts={v: said for v, said in parts.items() if said is not None})

    def only(self, verb: str, rest: str = "") -> "Aim":
        """Stones to keep and a limit go with any goal that is played out."""
        if verb in (PREDICT, "safest"):
            return Aim({verb: rest})
        return Aim({verb: rest}, self.turns).having("keep", self.parts.get("keep"))
