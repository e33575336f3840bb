"""What a learner must achieve with their own cards. Their own fall is a failure."""

import re
from dataclasses import dataclass

from ...base.errors import PedroError, quoted
from ...engine import Square
from ...engine.events import Pay
from ...text import Message, listed, tr, tr_n
from .situation import Situation

MAX_FLAGS = 9
_FORMS = ("reach E2", "reach B1 then C2", "safe", "safest", "trap", "keep 2", "earn 3")
_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}
_LIMIT = re.compile(r" (?:in |for |within )?([0-9]+) (?:turn|move)s?\b")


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
class InOrder:
    squares: tuple[Square, ...]
    cheer = Message("What a journey!")

    def task(self, turns: int) -> str:
        return tr("Make Pedro stop on each flag, in order from 1 to {n}.", n=len(self.squares))

    def reached(self, now: Situation) -> int:
        """Stops on other squares, or on a flag out of its turn, neither count nor harm."""
        stops = iter(now.stops)
        return sum(square in stops for square in self.squares)

    def met(self, now: Situation) -> bool:
        return self.reached(now) == len(self.squares)

    def lack(self, now: Situation) -> str:
        done = self.reached(now)
        if self.squares[done] in now.stops:
            return tr("Pedro stopped on flag {n} too early.", n=done + 1)
        return tr("Pedro never stopped on flag {n}.", n=done + 1)


@dataclass(frozen=True)
class Safest:
    """The choice is judged, and not its luck."""

    cheer = Message("Well judged! No card is safer.")

    def task(self, turns: int) -> str:
        return tr("Secret cards are random. Which card is least likely to make you fall?")

    def met(self, now: Situation) -> bool:
        return now.risks[now.my_cards] == min(now.risks.values())

    def lack(self, now: Situation) -> str:
        return tr("Splash! Another card falls less often.")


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


Goal = Reach | InOrder | Safest | Survive | Trap | Keep | Earn


def read_goals(text: str) -> tuple[tuple[Goal, ...], int | None]:
    """The goals, and the number of turns if the text gives one."""
    words = re.sub(r"[,;&]", " , ", text.lower()).strip(" .!\n").split()
    plain = " ".join(_NUMBERS.get(word, word) for word in words)
    limits = [found[1] for found in _LIMIT.finditer(plain)]
    if len(limits) > 1 or not all(re.fullmatch("[1-9][0-9]?", limit) for limit in limits):
        raise PedroError(tr("A goal takes one limit, from 'in 1 turn' to 'in 99 turns'."))
    # A comma or an "and" joins two goals, unless the next flag of a route follows.
    route = re.sub(r"(?: ,| and)* (?:then|→|->|>)(?: reach)? | , (?=[a-z][0-9])", " then ", plain)
    parts = re.split(r"(?: ,| and\b)+", _LIMIT.sub("", route))
    goals = tuple(_goal(part.strip()) for part in [*filter(None, parts)] or [""])
    turns = int(limits[0]) if limits else None
    if Safest() in goals and (len(goals) > 1 or turns not in (None, 1)):
        raise PedroError(tr("'safest' lasts one turn and stands alone. Remove the rest."))
    if sum(isinstance(goal, InOrder) for goal in goals) > 1:
        raise PedroError(tr("A level has one route. Join all its squares with 'then'."))
    return goals, turns


def _paid(now: Situation) -> int:
    return sum(
        event.paid for event in now.events if isinstance(event, Pay) and event.seat == now.me
    )


def _goal(text: str) -> Goal:
    match text.split(maxsplit=1):
        case ["reach", squares] if re.search(r"[0-9] \w", squares):
            return _route(squares)
        case ["reach", square]:
            return Reach(Square.parse(square))
        case ["safe" | "survive"]:
            return Survive()
        case ["safest"] | ["safest", "card"]:
            return Safest()
        case ["trap"]:
            return Trap()
        case ["keep" | "earn" as verb, n] if found := re.fullmatch("([0-9]{1,3})( stones?)?", n):
            return (Keep if verb == "keep" else Earn)(int(found[1]))
    raise PedroError(
        tr(
            "{goal} is not a goal. Write {goals}, joined by 'and' and followed by 'in 2 turns' if "
            "you like; or a question such as 'predict square'.",
            goal=quoted(text),
            goals=listed(map(repr, _FORMS), "or"),
        )
    )


def _route(text: str) -> InOrder:
    squares = [word for word in text.removesuffix(" in order").split() if word != "then"]
    if len(squares) > MAX_FLAGS:
        raise PedroError(tr("A route has at most {n} flags. Remove some.", n=MAX_FLAGS))
    return InOrder(tuple(map(Square.parse, squares)))
