"""Endless practice: seeded puzzles with exactly one answer, their links, streaks and runs."""

from collections.abc import Collection
from datetime import date, timedelta
from itertools import count
from random import Random
from typing import NamedTuple

from ...base.codes import LinkCode
from ...base.errors import unknown
from ...engine import DECK, DIRECTIONS
from ...game.names import YOU
from ...text import Message
from ..levels.level import Level
from ..levels.playthrough import Playthrough
from ..proof.solver import Solver, prove

WIDTH, HEIGHT = 9, 7
HAND = 4  # cards
MOVES_TO_PROVE = 500  # far more than any that we deal takes
RIVALS = ("Monkey", "Turtle")
CODE = LinkCode("1", 800, Message("Its puzzle is cut off or damaged. Copy the whole link again."))

_WEEK = ("easy", "medium", "easy", "medium", "easy", "medium", "hard")  # from Monday
LIVES = 3  # in a run
# From so many solved in a run: the difficulty, and the cards to choose from.
_STAGES = {
    0: ("easy", 3),
    2: ("easy", 4),
    4: ("medium", 4),
    7: ("medium", 5),
    10: ("hard", 4),
    13: ("hard", 6),
}


class Difficulty(NamedTuple):
    label: Message
    title: Message
    text: Message
    secret: bool  # the rivals' cards
    before: int  # rivals who walk before you


DIFFICULTIES = {
    "easy": Difficulty(
        Message("Easy"),
        Message("Easy puzzle"),
        Message("Two cards walk before yours, and you can see them both."),
        secret=False,
        before=2,
    ),
    "medium": Difficulty(
        Message("Medium"),
        Message("Medium puzzle"),
        Message("One secret card walks before yours. Only one of yours is safe."),
        secret=True,
        before=1,
    ),
    "hard": Difficulty(
        Message("Hard"),
        Message("Hard puzzle"),
        Message("Two secret cards walk before yours. Only one of yours is safe."),
        secret=True,
        before=2,
    ),
}


class Puzzle(NamedTuple):
    difficulty: str  # a key of DIFFICULTIES
    level: Level
    code: str  # for a link. It holds the position, so it outlives any change to the generator


def puzzle(difficulty: str, seed: int, cards: int = HAND) -> Puzzle:
    """`cards` is how many the player chooses from."""
    if difficulty not in DIFFICULTIES:
        raise unknown("difficulty", difficulty, DIFFICULTIES)
    rng = Random(f"{difficulty}/{seed}")
    while True:
        level = _level(difficulty, _board(rng), _players(DIFFICULTIES[difficulty], cards, rng))
        if _is_worth_solving(level):
            return Puzzle(difficulty, level, CODE.write([difficulty, level.board, level.players]))


def decode(code: str) -> Puzzle:
    """The puzzle keeps this very code, since tries and assignments know it by that."""
    if not code[:1].isdigit():
        raise unknown("puzzle", code, DIFFICULTIES)
    found = CODE.read(code, lambda parts: Puzzle(parts[0], _level(*parts), code))
    prove(found.level, MOVES_TO_PROVE)
    return found


def _level(difficulty: str, board: str, players: str) -> Level:
    return Level(
        DIFFICULTIES[difficulty].text,
        board=board,
        players=players,
        goal="safe in 1 turn",
        title=DIFFICULTIES[difficulty].title,
        hint=Message("First find where Pedro can be on your go. Then try each card from there."),
        moral=Message("Every other card could have made you fall."),
        shows="stones sombrero",
    )


def _is_worth_solving(level: Level) -> bool:
    """One answer, which ignoring the others' cards does not give away."""
    view = level.start.view(level.me)
    if sum(not view.walk(card).fall for card in view.hand) < 2:
        return False
    return len(Solver().solutions(Playthrough(level))) == 1


def _board(rng: Random) -> str:
    x, y = rng.randrange(2, WIDTH - 2), rng.randrange(2, HEIGHT - 2)
    marks = {(x + dx, y + dy): "#" for dx, dy in rng.sample(list(DIRECTIONS.values()), 3)}
    marks[x, y] = "P"
    for _ in range(rng.randint(4, 8)):
        dx, dy = rng.choice(list(DIRECTIONS.values()))
        for _ in range(rng.randint(1, 3)):
            x, y = min(max(x + dx, 1), WIDTH - 2), min(max(y + dy, 1), HEIGHT - 2)
            marks.setdefault((x, y), "o")
    if marks[x, y] == "o":
        marks[x, y] = "@"
    water = [(x, y) for y in range(HEIGHT) for x in range(WIDTH) if (x, y) not in marks]
    marks |= dict.fromkeys(rng.sample(water, rng.randint(3, 5)), "x")
    return "\n".join("".join(marks.get((x, y), ".") for x in range(WIDTH)) for y in range(HEIGHT))


def _players(difficulty: Difficulty, cards: int, rng: Random) -> str:
    def hand(size: int) -> str:
        return " ".join(rng.sample(DECK, size))

    rival = "holds {}" if difficulty.secret else "plays {}"
    lines = [
        f"{name}: {rng.randint(2, 4)} stones, "
        + rival.format(hand(HAND if difficulty.secret else 1))
        for name in RIVALS
    ]
    lines.insert(difficulty.before, f"{YOU}: {rng.randint(1, 3)} stones, holds {hand(cards)}")
    return "\n".join(lines)


def puzzle_of(day: date) -> Puzzle:
    return puzzle(_WEEK[day.weekday()], day.toordinal())


def streak(solved: Collection[date], today: date) -> int:
    """It lives until a whole day has been missed."""
    last = today if today in solved else today - timedelta(1)
    return next(days for days in count() if last - timedelta(days) not in solved)


class Run(NamedTuple):
    """Its puzzles grow harder until three are missed."""

    seed: int
    solved: int = 0
    missed: int = 0

    @property
    def over(self) -> bool:
        return self.missed >= LIVES

    def puzzle(self) -> Puzzle:
        """The one that waits for an answer."""
        difficulty, cards = _STAGES[max(start for start in _STAGES if start <= self.solved)]
        return puzzle(difficulty, self.seed + self.solved + self.missed, cards)

    def after(self, won: bool) -> "Run":
        return Run(self.seed, self.solved + won, self.missed + (not won))
