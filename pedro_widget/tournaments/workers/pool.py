"""Worker processes, watched from outside for the accidents that a process cannot survive.

A process pool can time out a task, but cannot say which bot of a game was at fault, and a spawned
one imports the caller's script again. So these are plain subprocesses, alike on every system.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread
from time import monotonic

import psutil

from ...base.errors import PedroError
from ...bots import failures
from ...bots.failures import Failure
from ..entrants.entrant import Entrant
from ..interrupts import uninterrupted
from .jobs import Job, JobResult
from .status_file import NO_STATEMENT, NOBODY, Status, StatusFile

POLL = 0.05  # seconds
MAX_MEMORY = 2_000_000_000
AHEAD = 200  # jobs that may finish before an earlier one does

_ENVIRONMENT = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


_HELD_UP = (psutil.STATUS_RUNNING, psutil.STATUS_STOPPED, psutil.STATUS_TRACING_STOP)
LONGEST_GAP = 0.15  # seconds; after a longer one, this process itself was held up
LEAST_SHARE = 0.01  # of the time that passes is always charged, so that no call lasts for ever


class Stopwatch:
    """Times the call that a worker is in, by looking at the worker now and then."""

    def __init__(self) -> None:
        self.spent = self.slept = 0.0
        self._call, self._looked = -1, monotonic()
        self._computed: float | None = None

    def look(self, call: int, worker: psutil.Process) -> None:
        gap, self._looked = min(monotonic() - self._looked, LONGEST_GAP), monotonic()
        if call != self._call:  # nearly every call is too quick to be seen twice
            self._call, self._computed, self.spent, self.slept = call, None, 0, 0
            return
        status, computed = worker.status(), sum(worker.cpu_times()[:2])
        if self._computed is None:
            gained, gap = None, 2 * gap  # this look stands for the first one too
        else:
            gained = computed - self._computed
        # Only Linux tells a sleeping process from one that waits for a core.
        idle = gained == 0 and status != psutil.STATUS_STOPPED
        slept = gap * (status not in _HELD_UP if psutil.LINUX else idle)
        self._computed = computed
        self.spent += max(gained or 0, slept, LEAST_SHARE * gap)
        self.slept += slept


@dataclass
class Errand:
    job: Job
    known: dict[int, Failure] = field(default_factory=dict)
    results: list[JobResult] | None = None
    mishaps: int = 0  # workers lost while no bot was running


Failing = tuple[Status, str]  # who was running when a worker was given up, and why
Mail = SimpleQueue[tuple["Worker", list[JobResult] | None]]  # None when the worker has died


class Worker:
    def __init__(self, status_file: Path, briefing: tuple[object, ...], mail: Mail) -> None:
        self.status_file = StatusFile(status_file, create=True)
        self.assignment: Errand | None = None
        places = filter(None, [str(Path(__file__).parents[3]), os.environ.get("PYTHONPATH")])
        self._process = psutil.Popen(
            [sys.executable, "-P", "-m", "pedro_widget.tournaments.workers.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # Ctrl+C reaches it too, maybe before it can ignore that
            env={**os.environ, **_ENVIRONMENT, "PYTHONPATH": os.pathsep.join(places)},
        )
        self._stopwatch = Stopwatch()
        self._reader = Thread(target=self._read, args=[mail], daemon=True)
        self._reader.start()
        self._send(briefing)

    def start(self, assignment: Errand, stuck: Mapping[int, Mapping[int, str]]) -> None:
        self.assignment = assignment
        self._send((assignment.job, assignment.known, stuck))

    def trouble(self, time_limit: float) -> Failing | None:
        """Called once a poll."""
        status = self.status_file.read()
        if status.entrant == NOBODY:
            return None
        with suppress(psutil.NoSuchProcess):
            # In a virtual environment on Windows, the process that we started is only a launcher.
            process = psutil.Process(status.pid)
            self._stopwatch.look(status.call, process)
            self.status_file.write_sleep(status.call, self._stopwatch.slept)
            if self._stopwatch.spent > time_limit * status.patience:
                return status, failures.TOO_SLOW
            if process.memory_info().rss > MAX_MEMORY:
                return status, failures.TOO_BIG
        return None

    def stop(self) -> None:
        with suppress(psutil.NoSuchProcess):
            for process in [*self._process.children(recursive=True), self._process]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        self._process.wait()
        with suppress(OSError):
            self._process.stdin.close()
        self.status_file.close()

    def _send(self, message: object) -> None:
        with suppress(OSError):  # it has died, and its reader will say so
            self._process.stdin.write(pickle.dumps(message))
            self._process.stdin.flush()

    def _read(self, mail: Mail) -> None:
        with self._process.stdout as pipe, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                mail.put((self, pickle.load(pipe)))
        mail.put((self, None))


class WorkerPool:
    """Use it in a `with` block, which leaves no process behind."""

    def __init__(self, entrants: Sequence[Entrant], size: int, time_limit: float) -> None:
        self._entrants, self._size, self._time_limit = entrants, size, time_limit
        self._workers: list[Worker] = []
        self._mail: Mail = SimpleQueue()
        self._stuck: dict[int, dict[int, str]] = {}  # by entrant, the statements to leave out
        self._numbers = count()
        self._polled = monotonic()

    def __enter__(self) -> "WorkerPool":
        self._folder = TemporaryDirectory(prefix="pedro-", ignore_cleanup_errors=True)
        return self

    @uninterrupted()
    def __exit__(self, *_error: object) -> None:
        for worker in self._workers:
            worker.stop()
        self._folder.cleanup()

    def run(
        self, jobs: Iterable[Job], wanted: Callable[[Job], bool] = bool
    ) -> Iterator[tuple[Job, list[JobResult]]]:
        coming, assignments = iter(jobs), list[Errand]()
        retries: list[Errand] = []
        while True:
            while sum(bool(worker.assignment) for worker in self._workers) < self._size:
                if retries:
                    assignment = retries.pop()
                elif len(assignments) < AHEAD and (job := next(coming, None)):
                    assignments.append(assignment := Errand(job))
                else:
                    break
                if wanted(assignment.job):
                    self._idle_worker().start(assignment, self._stuck)
                else:
                    assignment.results = []
            if not assignments:
                return
            if assignments[0].results is None:
                retries += self._wait()
            while assignments and (results := assignments[0].results) is not None:
                yield assignments.pop(0).job, results

    def _idle_worker(self) -> Worker:
        if idle := [worker for worker in self._workers if not worker.assignment]:
            return idle[0]
        status_file = Path(self._folder.name, f"status-{next(self._numbers)}")
        briefing = os.getpid(), sys.path, self._entrants, str(status_file), self._time_limit
        with uninterrupted():
            self._workers.append(Worker(status_file, briefing, self._mail))
        return self._workers[-1]

    def _wait(self) -> list[Errand]:
        """Take in one message, look the workers over, and return the assignments to run again."""
        failed: dict[Worker, Failing] = {}
        with suppress(Empty):
            worker, results = self._mail.get(timeout=POLL)
            if results is None and worker in self._workers:
                failed[worker] = worker.status_file.read(), failures.CRASHED
            elif worker.assignment:
                worker.assignment.results, worker.assignment = results, None
        if monotonic() - self._polled >= POLL:
            self._polled = monotonic()
            troubles = {worker: worker.trouble(self._time_limit) for worker in self._workers}
            failed = {w: why for w, why in troubles.items() if why} | failed
        return [
            assignment
            for worker, why in failed.items()
            if (assignment := self._discard(worker, *why))
        ]

    @uninterrupted()
    def _discard(self, worker: Worker, status: Status, reason: str) -> Errand | None:
        assignment = worker.assignment
        self._workers.remove(worker)
        worker.assignment = None
        worker.stop()
        if status.statement != NO_STATEMENT:
            self._stuck.setdefault(status.entrant, {})[status.statement] = reason
        elif assignment and status.entrant != NOBODY:
            assignment.known[status.task] = Failure(status.entrant, reason, costly=True)
        elif assignment:
            assignment.mishaps += 1
            if assignment.mishaps > 2:
                raise PedroError(
                    "A worker process keeps stopping, and no bot is to blame. "
                    "The computer may be short of memory: try fewer workers."
                )
        return assignment
