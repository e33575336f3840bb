"""One go at one question, and where such goes are kept."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from ...base.errors import PedroError
from ...engine import Card, Square
from ...game.narration import named
from ...text import tr
from ..levels.level import Level
from ..levels.playthrough import Choice

MAX_TRIES = 2_000  # in one hand-in
_LATEST = 2**32  # seconds since 1970


class Try(NamedTuple):
    """It is noted again at each hint and move. Once `right` is decided, it never changes."""

    id: str
    question: str
    answer: str  # an option's id, or moves as `written` gives them. A miss with none was shown it.
    right: bool | None  # None: only hints or first moves so far
    hints: int
    seconds: int
    at: float  # seconds since 1970; 0 where a notebook does not say


class Log(Protocol):
    """One pupil's tries. The assignment "" is all work outside any assignment."""

    def tries(self, assignment_id: str) -> Sequence[Try]: ...

    def add(self, assignment_id: str, try_: Try) -> None:
        """One with the same id is replaced."""


def read_tries(rows: object) -> tuple[Try, ...] | None:
    """From JSON that anybody may have written. None if any part of it is not as we write it."""
    if not isinstance(rows, list) or len(rows) > MAX_TRIES:
        return None
    tries = tuple(filter(None, map(_read_try, rows)))
    return tries if len(tries) == len(rows) else None


def _read_try(row: object) -> Try | None:
    match row:
        case [
            str(id_),
            str(question),
            str(answer),
            bool() | None as right,
            int(hints),
            int(seconds),
            int() | float() as at,
        ] if (
            0 < len(id_) <= 64
            and max(len(question), len(answer)) <= 1_000
            and f"{id_}{question}{answer}".isprintable()
            and 0 <= hints <= 1_000
            and 0 <= seconds < _LATEST
            and 0 <= at < _LATEST
        ):
            return Try(id_, question, answer, right, int(hints), int(seconds), at)
    return None


def written(moves: Iterable[Choice]) -> str:
    """ "E3, U1 R2": a piranha taken, and then two cards in one turn."""
    return ", ".join(move if isinstance(move, Square) else " ".join(move) for move in moves)


def read_moves(answer: str, level: Level) -> list[Choice]:
    """Only a level's first move can be a piranha, whose square may look like a card."""
    moves = answer.split(", ") if answer else []
    taken: list[Choice] = [Square(moves.pop(0))] if moves and level.start.faller is not None else []
    return taken + [tuple(map(Card, move.split())) for move in moves]


def answer_in_words(level: Level, answer: str) -> str:
    """One that does not fit the level, as after an edit, stays as it was written."""
    if not answer:
        return tr("No answer")
    if level.question:
        return level.question.label(answer)
    with suppress(PedroError):
        return ", ".join(
            tr("Take {square}", square=move) if isinstance(move, Square) else named(move)
            for move in read_moves(answer, level)
        )
    return answer
