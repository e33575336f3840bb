"""What a learner must achieve with their own cards. In every goal, their own fall is a failure."""

import re
from dataclasses import dataclass

from ..engine import PedroError, Square
from ..engine.errors import quoted
from ..engine.events import Pay
from ..text import Message, tr, tr_n
from .situation import Situation

_FORMS = (
    "'reach E2', 'safe', 'survive', 'trap', 'keep 2' or 'earn 3', joined by 'and' and followed by "
    "'in 2 turns' if you like; or a question such as 'predict square'"
)


@dataclass(frozen=True)
class Reach:
    square: Square
    cheer = Message("Hooray!")

    def task(self, turns: int) -> str:
        return tr("Make Pedro stop on the flag.")

    def met(self, now: Situation) -> bool:
        return now.state.pedro == self.square

    def lack(self, now: Situation) -> str:
        """What is missing, while the goal is not met."""
        return tr("Pedro stopped on {square}, not on the flag.", square=now.state.pedro)


@dataclass(frozen=True)
class Survive:
    cheer = Message("Phew!")

    def task(self, turns: int) -> str:
        if turns == 1:
            return tr("Pick a card that cannot make Pedro fall.")
        return tr_n(
            "Get through {n} turn without making Pedro fall.",
            "Get through {n} turns without making Pedro fall.",
            turns,
        )

    def met(self, now: Situation) -> bool:
        return now.over

    def lack(self, now: Situation) -> str:
        return tr("There are turns still to play.")


@dataclass(frozen=True)
class Trap:
    cheer = Message("Gotcha!")

    def task(self, turns: int) -> str:
        return tr("Make somebody else drop Pedro.")

    def met(self, now: Situation) -> bool:
        return now.fall is not None

    def lack(self, now: Situation) -> str:
        return tr("Still dry! Nobody fell.")


@dataclass(frozen=True)
class Keep:
    stones: int
    cheer = Message("Hooray!")

    def task(self, turns: int) -> str:
        return tr_n("Keep at least {n} stone.", "Keep at least {n} stones.", self.stones)

    def met(self, now: Situation) -> bool:
        return now.state.stocks[now.me] >= self.stones

    def lack(self, now: Situation) -> str:
        return tr_n(
            "You kept {n} stone, not {goal}.",
            "You kept {n} stones, not {goal}.",
            now.state.stocks[now.me],
            goal=self.stones,
        )


@dataclass(frozen=True)
class Earn:
    stones: int
    cheer = Message("Rich!")

    def task(self, turns: int) -> str:
        return tr_n(
            "Be paid {n} stone after the fall.", "Be paid {n} stones after the fall.", self.stones
        )

    def met(self, now: Situation) -> bool:
        return _paid(now) >= self.stones

    def lack(self, now: Situation) -> str:
        return tr_n(
            "You got {n} stone, not {goal}.",
            "You got {n} stones, not {goal}.",
            _paid(now),
            goal=self.stones,
        )


Goal = Reach | Survive | Trap | Keep | Earn


def read_goals(text: str) -> tuple[tuple[Goal, ...], int | None]:
    """The goals, and the number of turns if the text gives one."""
    plain = " ".join(text.lower().split())
    limit = re.search(r" (?:in |for )?([1-9][0-9]?) turns?$", plain)
    parts = plain[: limit.start() if limit else None].split(" and ")
    return tuple(map(_goal, parts)), int(limit[1]) if limit else None


def _paid(now: Situation) -> int:
    return sum(
        event.paid for event in now.events if isinstance(event, Pay) and event.seat == now.me
    )


def _goal(text: str) -> Goal:
    match text.split(maxsplit=1):
        case ["reach", square]:
            return Reach(Square.parse(square))
        case ["safe" | "survive"]:
            return Survive()
        case ["trap"]:
            return Trap()
        case ["keep" | "earn" as verb, n] if found := re.fullmatch("([0-9]{1,3})( stones?)?", n):
            return (Keep if verb == "keep" else Earn)(int(found[1]))
    raise PedroError(f"{quoted(text)} is not a goal. Write {_FORMS}.")
