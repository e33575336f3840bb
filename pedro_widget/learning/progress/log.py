"""The one record of what a learner did: a log of tries. Everything else is read from it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

PUZZLE, EXERCISE = "puzzle=", "exercise="  # begin the names of questions outside any course
MAX_TRIES = 2_000  # in one hand-in
MAX_ANSWER = 1_000  # letters
HANDED = 7  # a hand-in holds so many of a try's fields
_LATEST = 2**32  # seconds since 1970


class Try(NamedTuple):
    """It is noted again at each hint and move. Once `right` is decided, it never changes."""

    id: str
    question: str  # as its assignment names it
    answer: str  # an option's id, moves as `written` gives them, or what was typed
    right: bool | None  # None: only hints or first moves so far
    hints: int
    seconds: int
    at: float  # seconds since 1970; 0 where that is not known
    misreading: str = ""  # a key of MISREADINGS
    shown: bool = False  # it ended with the solution, in place of an answer
    key: str = ""  # the question's name in progress, if it counts there: see `Course.key`
    stars: int = 0  # that it won
    handed_in: bool = False  # it reached a class from outside, and was not made there


class Log(ABC):
    """One learner's tries. The assignment "" is all work outside any assignment."""

    @abstractmethod
    def add(self, assignment_id: str, try_: Try) -> None:
        """One with the same id is replaced. It raises if the try cannot be stored."""

    @abstractmethod
    def tries(self, assignment_id: str) -> Sequence[Try]: ...

    @abstractmethod
    def history(self) -> Sequence[Try]:
        """All that counts for progress, in an assignment or not."""

    @abstractmethod
    def reset(self, course_id: str = "") -> None:
        """Take a course out of the history. Exercises go with ours. No assignment loses a try."""

    def set_aside_if_damaged(self) -> str:
        """Call it on opening. Returns what to tell the learner, or "" if all is well."""
        return ""

    def standing(self, key: str) -> "Effort":
        return Effort(oldest_first(one for one in self.history() if one.key == key))

    def stars(self) -> dict[str, int]:
        return best_stars(self.history())

    def steps_done(self) -> Collection[str]:
        """The keys that a lesson may skip."""
        return self.stars()

    def exercises_done(self) -> set[str]:
        won = (one.key for one in self.history() if one.right)
        return {key.removeprefix(EXERCISE) for key in won if key.startswith(EXERCISE)}


class Effort(NamedTuple):
    """How one question stands. A go at it is a run of tries, which a win ends."""

    tries: Sequence[Try]  # oldest first

    @property
    def first(self) -> Try | None:
        """The first that was decided."""
        return next((one for one in self.tries if one.right is not None), None)

    @property
    def solved(self) -> bool:
        return any(one.right for one in self.tries)

    @property
    def first_try(self) -> bool:
        """Right at once, with no hint."""
        first = next((one for one in self.tries if one.hints or one.right is not None), None)
        return bool(first and first.right and not first.hints)

    @property
    def first_go(self) -> "Effort":
        return self.goes()[0]

    @property
    def open_go(self) -> "Effort":
        """Since the latest win."""
        return self.goes()[-1]

    @property
    def latest_go(self) -> "Effort":
        """The open one, or if that has not begun, the one before."""
        return next((go for go in reversed(self.goes()) if go.slips or go.first), self.open_go)

    @property
    def hints(self) -> int:
        return sum(one.hints for one in self.tries)

    @property
    def misses(self) -> int:
        """Wrong answers."""
        return sum(one.right is False and not one.shown for one in self.tries)

    @property
    def slips(self) -> int:
        return self.hints + self.misses

    @property
    def shown(self) -> bool:
        return any(one.shown for one in self.tries)

    @property
    def misreadings(self) -> list[str]:
        return sorted({one.misreading for one in self.tries if one.misreading})

    def goes(self) -> list["Effort"]:
        ends = [n + 1 for n, one in enumerate(self.tries) if one.right]
        spans = zip([0, *ends], [*ends, None], strict=True)
        return [Effort(self.tries[start:end]) for start, end in spans]


def stars_for(slips: int) -> int:
    return 3 if slips == 0 else 2 if slips <= 2 else 1


def in_a_course(key: str) -> bool:
    """Only a course's steps earn stars."""
    return bool(key) and not key.startswith((PUZZLE, EXERCISE))


def best_stars(tries: Iterable[Try]) -> dict[str, int]:
    best: dict[str, int] = {}
    for one in tries:
        if one.stars > best.get(one.key, 0):
            best[one.key] = one.stars
    return best


def oldest_first(tries: Iterable[Try]) -> list[Try]:
    return sorted(tries, key=attrgetter("at"))


def in_order(question: str, tries: Iterable[Try]) -> list[Try]:
    return oldest_first(one for one in tries if one.question == question)


def row_of(try_: Try) -> list[object]:
    """As JSON holds it. Only a class knows what was handed in."""
    return list(try_[:-1])


def read_tries(rows: object) -> tuple[Try, ...] | None:
    """From JSON that anybody may have written. None if any part of it is not as we write it."""
    if not isinstance(rows, list) or len(rows) > MAX_TRIES:
        return None
    tries = tuple(filter(None, map(_read_try, rows)))
    return tries if len(tries) == len(rows) else None


def _read_try(row: object) -> Try | None:
    if isinstance(row, list) and len(row) == HANDED:  # there, a miss with no answer was shown it
        row = [*row, "", row[3] is False and not row[2], "", 0]
    match row:
        case [
            str(id_),
            str(question),
            str(answer),
            bool() | None as right,
            int(hints),
            int(seconds),
            int() | float() as at,
            str(misreading),
            bool(shown),
            str(key),
            int(stars),
        ] if (
            0 < len(id_) <= 64
            and max(map(len, (question, answer, misreading, key))) <= MAX_ANSWER
            and f"{id_}{question}{answer}{misreading}{key}".isprintable()
            and 0 <= hints <= 1_000
            and 0 <= seconds < _LATEST
            and 0 <= at < _LATEST
            and 0 <= stars <= 3
        ):
            made = id_, question, answer, right, int(hints), int(seconds), at
            return Try(*made, misreading, shown, key, int(stars))
    return None
