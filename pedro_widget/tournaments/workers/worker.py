"""A worker process: runs jobs, and catches the accidents that can be caught from inside."""

import io
import os
import pickle
import signal
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeVar

import psutil

from ...bots.analysis import habits, search  # noqa: F401  (now, and not on a bot's clock)
from ...bots.asking import Bot
from ...engine import View
from .. import failures
from ..entrants.entrant import Entrant
from ..failures import Excess, Failure, Misconduct
from .jobs import STRIKES, Forfeit, Job, JobResult, Probe, seed_modules
from .loading import Loaded, Loader, Stuck
from .status_file import NO_STATEMENT, NOBODY, StatusFile

MAX_OUTPUT = 100_000  # characters in one move
KEPT_OUTPUT = 2_000  # of those, for a bot that is overheard
MAX_LOADING_OUTPUT = 10_000_000  # in one statement of a file, which may print whole games
LOADING_PATIENCE = 8  # times the limit for a move: a statement may import something heavy
MAX_GROWTH = 300_000_000  # bytes that one bot may add to its worker in one job
WORTH_WEIGHING = 0.0003  # seconds; a quicker move cannot have taken much memory
MARK_EVERY = 0.002  # seconds; the processor's clock is too slow to read before every quick move

T = TypeVar("T")


class Sink(io.TextIOBase):
    """Swallows stray prints, up to a point. It keeps the first `keep` characters."""

    room = keep = 0
    kept = ""
    encoding = "utf-8"

    def reconfigure(self, **_options: object) -> None:
        """Scripts from Windows often begin with this."""

    def close(self) -> None:
        """It serves every bot."""

    def write(self, text: str) -> int:
        if self.keep > 0:
            self.kept += text[: self.keep] + "…" * (len(text) >= self.keep)
            self.keep -= len(text)
        self.room -= len(text)
        if self.room < 0:
            raise Misconduct(failures.FLOODED)
        return len(text)


class Referee:
    def __init__(
        self, entrants: Sequence[Entrant], status_file: StatusFile, time_limit: float
    ) -> None:
        self._entrants, self._status_file, self._time_limit = entrants, status_file, time_limit
        self._process, self._sink, self._loader = psutil.Process(), Sink(), Loader()
        self._bots: dict[int, Loaded] = {}
        self._marked = self._computed = 0.0

    def run(
        self, job: Job, known: Mapping[int, Failure], stuck: Mapping[int, Stuck]
    ) -> list[JobResult]:
        """`known` are the tasks that killed an earlier worker. Stops early once a bot is out."""
        self._bots.clear()
        self._growth, self._size = Counter[int](), self._process.memory_info().rss
        results, strikes = [], Counter[int]()
        for self._task, task in enumerate(job):
            if not self._task or not isinstance(task, Probe):  # probes are timed as one game
                self._clocks = dict.fromkeys(task.seats, self._time_limit)
            rehearsal = isinstance(task, Probe) and not task.view
            self._loader.skipped = []
            self._overheard, self._printed, self._thought = task.overheard, list[str](), 0.0
            failure = known.get(self._task) or self._load(task.seats, stuck, rehearsal)
            result = JobResult(failure=failure) if failure else task.run(self._ask)
            if rehearsal:
                result = result._replace(skipped=tuple(self._loader.skipped))
            if self._printed:
                result = result._replace(printed=tuple(self._printed), thought=self._thought)
            results.append(result)
            if result.failure and result.failure.costly:
                strikes[culprit := result.failure.culprit] += 1
                self._bots.pop(culprit, None)
                self._growth[culprit], self._size = 0, self._process.memory_info().rss
            if STRIKES in strikes.values() or (result.failure and isinstance(task, Probe)):
                break
        return results

    def _load(
        self, entrants: Sequence[int], stuck: Mapping[int, Stuck], rehearsal: bool
    ) -> Failure | None:
        for entrant in entrants:
            if entrant not in self._bots:
                announce = partial(self._announce, entrant, rehearsal)
                announce(NO_STATEMENT)
                seed_modules(entrant)  # a file may shuffle as it loads
                try:
                    self._bots[entrant] = self._loader.load(
                        self._entrants[entrant], stuck.get(entrant, {}), announce
                    )
                except BaseException as error:
                    return Failure.of(entrant, error)
                finally:
                    self._status_file.write(self._task, NOBODY)
                self._size = self._process.memory_info().rss
        return None

    def _announce(self, entrant: int, rehearsal: bool, statement: int) -> None:
        """Only the rehearsal leaves statements out. One that just passed it must pass again."""
        if rehearsal:
            self._status_file.write(self._task, entrant, LOADING_PATIENCE, statement)
        else:
            self._status_file.write(self._task, entrant, 2 * LOADING_PATIENCE)
        self._muffle(MAX_LOADING_OUTPUT)

    def _ask(
        self, entrant: int, question: Callable[[Bot, View, Random], T], view: View, rng: Random
    ) -> T:
        self._status_file.begin_move(self._task, entrant)
        overheard = entrant == self._overheard
        self._muffle(MAX_OUTPUT, KEPT_OUTPUT * overheard)
        bot, surroundings = self._bots[entrant]
        start = time.perf_counter()
        if start > self._marked + MARK_EVERY:
            self._marked, self._computed = start, time.thread_time()
        try:
            surroundings.enter()
            answer = question(bot, view, rng)
            if (passed := time.perf_counter() - start) > WORTH_WEIGHING:
                own = time.thread_time() - self._computed + self._status_file.read_sleep()
                self._thought += overheard * min(own, passed)
                self._weigh(entrant, min(own, passed))
        except BaseException as error:
            raise Forfeit(Failure.of(entrant, error)) from None
        finally:
            self._status_file.end_move()
            if overheard:  # half of a surrogate pair could not be shown
                self._printed.append(self._sink.kept.encode(errors="replace").decode())
        return answer

    def _muffle(self, room: int, keep: int = 0) -> None:
        self._sink.room, self._sink.keep, self._sink.kept = room, keep, ""
        sys.stdout = sys.stderr = self._sink  # each time, in case a bot replaced them

    def _weigh(self, entrant: int, spent: float) -> None:
        """As on a chess clock, a bot that is slow on every move runs out too."""
        limit = self._time_limit
        self._clocks[entrant] = min(limit, self._clocks[entrant] + limit / 4) - spent
        if self._clocks[entrant] < 0:
            raise Excess(failures.SLOW_ON_AVERAGE.format(limit / 4))
        before, self._size = self._size, self._process.memory_info().rss
        self._growth[entrant] += self._size - before
        if self._growth[entrant] > MAX_GROWTH:
            raise Excess(failures.TOO_BIG)


def _die_with(parent: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(1)
    os._exit(1)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what an interrupt means
    # The pipes move out of the bots' way, and the standard streams lead nowhere.
    inbox, outbox = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    sys.dont_write_bytecode = True  # in the pupils' folders

    parent, sys.path[:], entrants, status_file, time_limit = pickle.load(inbox)
    threading.Thread(target=_die_with, args=[psutil.Process(parent)], daemon=True).start()
    referee = Referee(entrants, StatusFile(Path(status_file)), time_limit)
    while inbox.peek(1):
        pickle.dump(referee.run(*pickle.load(inbox)), outbox)
        outbox.flush()


if __name__ == "__main__":
    main()
