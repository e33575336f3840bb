"""What a learner must achieve with their own cards. In every goal, their own fall is a failure."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..engine import PedroError, Square, State
from ..engine.errors import quoted
from ..engine.events import Event, Fall, Pay
from ..game.narration import count

_FORMS = (
    "'reach E2', 'safe', 'survive', 'trap', 'keep 2' or 'earn 3', joined by 'and' and followed by "
    "'in 2 turns' if you like; or a question such as 'predict square'"
)


@dataclass(frozen=True)
class Sofar:
    """How things stand after a move."""

    state: State
    events: Sequence[Event]  # since the latest cards
    me: int
    over: bool  # no turn is left


@dataclass(frozen=True)
class Reach:
    square: Square

    def task(self, turns: int) -> str:
        return "Make Pedro stop on the flag."

    def lack(self, now: Sofar) -> str | None:
        """What is missing, or None once the goal is met."""
        there = now.state.pedro == self.square
        return None if there else f"Pedro stopped on {now.state.pedro}, not on the flag."


@dataclass(frozen=True)
class Survive:
    def task(self, turns: int) -> str:
        if turns == 1:
            return "Pick a card that cannot make Pedro fall."
        return f"Get through {turns} turns without making Pedro fall."

    def lack(self, now: Sofar) -> str | None:
        return None if now.over else "There are turns still to play."


@dataclass(frozen=True)
class Trap:
    def task(self, turns: int) -> str:
        return "Make somebody else drop Pedro."

    def lack(self, now: Sofar) -> str | None:
        fell = any(isinstance(event, Fall) for event in now.events)
        return None if fell else "Nobody fell."


@dataclass(frozen=True)
class Keep:
    stones: int

    def task(self, turns: int) -> str:
        return f"Keep at least {count(self.stones, 'stone')}."

    def lack(self, now: Sofar) -> str | None:
        left = now.state.stocks[now.me]
        return (
            None if left >= self.stones else f"You kept {count(left, 'stone')}, not {self.stones}."
        )


@dataclass(frozen=True)
class Earn:
    stones: int

    def task(self, turns: int) -> str:
        return f"Be paid {count(self.stones, 'stone')} after the fall."

    def lack(self, now: Sofar) -> str | None:
        paid = sum(e.paid for e in now.events if isinstance(e, Pay) and e.seat == now.me)
        return (
            None if paid >= self.stones else f"You got {count(paid, 'stone')}, not {self.stones}."
        )


Goal = Reach | Survive | Trap | Keep | Earn


def read_goals(text: str) -> tuple[tuple[Goal, ...], int | None]:
    """The goals, and the number of turns if the text gives one."""
    plain = " ".join(text.lower().split())
    limit = re.search(r" (?:in |for )?([1-9][0-9]?) turns?$", plain)
    parts = plain[: limit.start() if limit else None].split(" and ")
    return tuple(map(_goal, parts)), int(limit[1]) if limit else None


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
