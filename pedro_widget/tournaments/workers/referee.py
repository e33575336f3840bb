"""Running a job, wherever its bots are."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TypeVar

from ...bots.analysis import habits, search  # noqa: F401  (now, and not on a bot's clock)
from ...bots.asking import Bot
from ...bots.failures import Failure
from ...engine import View
from .jobs import STRIKES, Bout, Job, JobResult, Probe, seed_modules

LOADING_PATIENCE = 8  # times the limit for a move: a statement may import something heavy

T = TypeVar("T")


class Referee(ABC):
    """A subclass says how one bot is loaded and asked, and guards that."""

    def __init__(self) -> None:
        self._loaded: set[int] = set()
        self._overheard: int | None = None
        # Of the task in hand. A subclass adds to these.
        self._skipped: list[Failure] = []
        self._printed: list[str] = []
        self._thought = 0.0

    def play(self, job: Job, known: Mapping[int, Failure]) -> list[JobResult]:
        """`known` are the tasks that have failed already. Stops early once a bot is out."""
        self._loaded.clear()
        results, strikes = [], Counter[int]()
        for number, task in enumerate(job):
            self._begin(number, task)
            rehearsal = isinstance(task, Probe) and not task.view
            failure = known.get(number) or self._load_all(task.seats, rehearsal)
            result = JobResult(failure=failure) if failure else task.run(self._ask)
            if rehearsal:
                result = result._replace(skipped=tuple(self._skipped))
            if self._printed:
                result = result._replace(printed=tuple(self._printed), thought=self._thought)
            results.append(result)
            if result.failure and result.failure.costly:
                strikes[result.failure.culprit] += 1
                self._unload(result.failure.culprit)
            if STRIKES in strikes.values() or (result.failure and isinstance(task, Probe)):
                break
        return results

    def _begin(self, number: int, task: Bout | Probe) -> None:
        self._overheard, self._skipped, self._printed, self._thought = task.overheard, [], [], 0.0

    def _load_all(self, entrants: Sequence[int], rehearsal: bool) -> Failure | None:
        for entrant in entrants:
            if entrant not in self._loaded:
                seed_modules(entrant)  # a file may shuffle as it loads
                if failure := self._load(entrant, rehearsal):
                    return failure
                self._loaded.add(entrant)
        return None

    def _unload(self, entrant: int) -> None:
        self._loaded.discard(entrant)

    @abstractmethod
    def _load(self, entrant: int, rehearsal: bool) -> Failure | None:
        """Only the rehearsal leaves statements out. One that just passed it must pass again."""

    @abstractmethod
    def _ask(
        self, entrant: int, question: Callable[[Bot, View, Random], T], view: View, rng: Random
    ) -> T:
        """Raises `Forfeit` in place of an answer."""
