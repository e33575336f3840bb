"""Where bots play: in worker processes, or where there are none, in the caller's own Python."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from ..base.python import IN_BROWSER
from .entrants.entrant import Entrant
from .workers.jobs import Job, JobResult

TIME_LIMIT = 1  # seconds for a move, unless a tournament sets its own


class Arena(Protocol):
    def run(
        self, jobs: Iterable[Job], wanted: Callable[[Job], bool] = bool
    ) -> Iterator[tuple[Job, list[JobResult]]]:
        """Each job with its results, in the order given. An unwanted job gets none."""


def open_arena(
    entrants: Sequence[Entrant], workers: int, time_limit: float
) -> AbstractContextManager[Arena]:
    if IN_BROWSER:
        from .workers.in_kernel import InKernel

        return InKernel(entrants, time_limit)
    from .workers.pool import WorkerPool  # it needs psutil

    return WorkerPool(entrants, workers, time_limit)
