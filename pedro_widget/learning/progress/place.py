"""Where the tries at one question go, and how an attempt writes them."""

import secrets
import time
from collections.abc import Callable
from typing import NamedTuple

from ...base.storage import Storage
from .log import MAX_ANSWER, Effort, Log, Try, in_a_course, in_order, stars_for
from .progress import Progress


class Place(NamedTuple):
    log: Log
    assignment: str  # its id, or ""
    question: str  # as the assignment names it
    quiz: bool = False
    key: str = ""  # its name in progress, if it counts there
    withheld: Callable[[], bool] = lambda: False  # whether verdicts have to wait just now

    @classmethod
    def of(cls, log: Log, key: str) -> "Place":
        """Outside any assignment. A question with no name leaves no trace."""
        return cls(log if key else Progress(Storage()), "", key, key=key)

    def tries(self) -> list[Try]:
        """Those in its assignment."""
        return in_order(self.question, self.log.tries(self.assignment))

    def standing(self) -> Effort:
        """Read afresh, since another tab may have added to it. A quiz stands by itself."""
        if self.quiz or not self.key:
            return Effort(self.tries())
        return self.log.standing(self.key)

    def slips(self) -> int:
        """Since the latest win. A reset of progress takes none back from an assignment."""
        set_work = Effort(self.tries() if self.assignment else ())
        return max(self.standing().open_go.slips, set_work.open_go.slips)


class Pen:
    """Writes one screen's tries. Each call raises unless it has stored, so call it first.

    No other screen writes under its ids, so no tab overwrites another's.
    """

    def __init__(self, place: Place) -> None:
        self.place = place
        self.begin()

    def begin(self) -> None:
        """What follows is a new try. That is so by itself once a try is decided."""
        self._id, self._since, self._hints = secrets.token_hex(6), time.time(), 0

    def moved(self, so_far: str) -> None:
        self._write(so_far, None)

    def hinted(self, so_far: str = "") -> None:
        self._write(so_far, None, hints=1)

    def shown(self, *, by_a_hint: bool = False) -> None:
        """The solution was given away. To a teacher, that is a miss."""
        self._write("", False, hints=by_a_hint, shown=True)

    def answered(self, answer: str, right: bool, misreading: str | None = None) -> Try:
        return self._write(answer, right, misreading=misreading or "")

    def finished(self, *, won: bool) -> None:
        """A whole game. To play it out is the task, so a loss still earns one star."""
        self._write("", True, stars=0 if won else 1)

    def _write(
        self,
        answer: str,
        right: bool | None,
        hints: int = 0,
        misreading: str = "",
        shown: bool = False,
        stars: int = 0,  # in place of those that the slips leave
    ) -> Try:
        place, now, hints = self.place, time.time(), self._hints + hints
        others = (one for one in (*place.tries(), *place.standing().tries) if one.id != self._id)
        key = "" if place.withheld() else place.key  # or the map's stars would tell the verdict
        try_ = Try(
            self._id,
            place.question,
            "".join(letter if letter.isprintable() else " " for letter in answer[:MAX_ANSWER]),
            right,
            hints,
            seconds=max(0, round(now - self._since)),
            # Whole seconds keep a code short, unless they would muddle the order.
            at=max([int(now), *(one.at + 0.125 for one in others)]),
            misreading=misreading,
            shown=shown,
            key=key,
            stars=(stars or stars_for(place.slips())) if right and in_a_course(key) else 0,
        )
        place.log.add(place.assignment, try_)
        self._hints = hints
        if right is not None:
            self.begin()
        return try_
