"""A process for each entrant, and a thread for each table that is being played.

Each entrant plays its jobs in the order given, and its process begins and ends at points that
follow from that order alone. So the number of tables changes nothing.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Self

from ..entrants.entrant import Entrant
from ..interrupts import uninterrupted
from .jobs import Job, JobResult
from .referee import play
from .remote import Dossier, Remote
from .starter import Starter

POLL = 0.05  # seconds
RESIDENTS = 22  # processes kept, of those last used: a block of the schedule and two visitors
AHEAD = 1000  # jobs that may finish before an earlier one does


@dataclass(eq=False)
class Errand:
    job: Job
    remotes: dict[int, Remote]
    wanted: Callable[[Job], bool]
    results: list[JobResult] | None = None


class WorkerPool:
    """Use it in a `with` block, which leaves no process behind."""

    def __init__(self, entrants: Sequence[Entrant], tables: int, time_limit: float) -> None:
        # A worker cannot cache what it compiles, and uv installs no compiled files.
        import numpy.random  # noqa: F401

        from ...bots.analysis import odds, study  # noqa: F401

        self._dossiers = [Dossier(n, one, one.program()) for n, one in enumerate(entrants)]
        self._tables, self._time_limit = tables, time_limit
        self._residents: dict[int, Remote] = {}  # by entrant, the least lately used first
        self._queues: dict[Remote, deque[Errand]] = {}  # of those, and of those that are leaving
        self._done = SimpleQueue[tuple[Errand, list[JobResult] | BaseException]]()
        self._polls, self._polled = count(), monotonic()

    @uninterrupted()
    def __enter__(self) -> Self:
        self._folder = TemporaryDirectory(prefix="pedro-", ignore_cleanup_errors=True)
        self._starter, self._threads = Starter(), ThreadPoolExecutor(self._tables)
        return self

    @uninterrupted()
    def __exit__(self, *_error: object) -> None:
        for remote in self._queues:
            remote.dismiss()
        self._threads.shutdown(cancel_futures=True)
        for remote in self._queues:
            remote.stop()
        self._starter.close()
        self._folder.cleanup()

    def run(
        self, jobs: Iterable[Job], wanted: Callable[[Job], bool] = bool
    ) -> Iterator[tuple[Job, list[JobResult]]]:
        coming, errands = iter(jobs), deque[Errand]()
        while True:
            while (
                len(errands) < AHEAD
                and len(self._queues) < RESIDENTS + max(self._tables // 2, 2)
                and (job := next(coming, None))
            ):
                errands.append(self._queued(job, wanted))
            if not errands:
                return
            self._wait()
            while errands and (results := errands[0].results) is not None:
                yield errands.popleft().job, results

    def _queued(self, job: Job, wanted: Callable[[Job], bool]) -> Errand:
        errand = Errand(job, {n: self._resident(n) for n in dict.fromkeys(job[0].seats)}, wanted)
        for remote in errand.remotes.values():
            self._queues[remote].append(errand)
        while len(self._residents) > RESIDENTS:
            self._let_go(self._residents.pop(next(iter(self._residents))))
        self._begin(errand)
        return errand

    def _resident(self, entrant: int) -> Remote:
        if not (remote := self._residents.pop(entrant, None)):
            folder = Path(self._folder.name).resolve()
            remote = Remote(self._dossiers[entrant], self._starter, folder, self._time_limit)
            self._queues[remote] = deque()
        self._residents[entrant] = remote
        return remote

    def _let_go(self, remote: Remote) -> None:
        if not self._queues[remote] and remote not in self._residents.values():
            remote.stop()
            del self._queues[remote]

    def _begin(self, errand: Errand) -> None:
        if all(self._queues[remote][0] is errand for remote in errand.remotes.values()):
            self._threads.submit(self._play, errand)

    def _play(self, errand: Errand) -> None:
        try:
            results = play(errand.job, errand.remotes) if errand.wanted(errand.job) else []
        except BaseException as error:
            self._done.put((errand, error))
        else:
            self._done.put((errand, results))

    def _wait(self) -> None:
        """Take in one finished job, and look the processes over."""
        with suppress(Empty):
            errand, results = self._done.get(timeout=POLL)
            if isinstance(results, BaseException):
                raise results
            errand.results, queues = results, [self._queues[r] for r in errand.remotes.values()]
            for queue in queues:
                queue.popleft()
            for following in dict.fromkeys(queue[0] for queue in queues if queue):
                self._begin(following)
            for remote in errand.remotes.values():
                self._let_go(remote)
        if monotonic() - self._polled >= POLL:
            self._polled, thoroughly = monotonic(), next(self._polls) % 10 == 0
            for remote in self._queues:
                remote.watch(thoroughly)
