"""A worker process: runs jobs, and catches the accidents that can be caught from inside."""

import io
import os
import pickle
import signal
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import BinaryIO, TypeVar

import psutil

from ...bots import failures
from ...bots.asking import Bot
from ...bots.failures import Excess, Failure
from ...engine import View
from ..entrants.entrant import Entrant
from .jobs import Bout, Forfeit, Probe
from .loading import Loaded, Loader
from .referee import LOADING_PATIENCE, Referee
from .sink import Sink
from .status_file import NO_STATEMENT, NOBODY, StatusFile

MAX_GROWTH = 300_000_000  # bytes that one bot may add to its worker in one job
WORTH_WEIGHING = 0.0003  # seconds; a quicker move cannot have taken much memory
MARK_EVERY = 0.002  # seconds; the processor's clock is too slow to read before every quick move

T = TypeVar("T")


class InWorker(Referee):
    def __init__(
        self, entrants: Sequence[Entrant], status_file: StatusFile, time_limit: float
    ) -> None:
        super().__init__()
        self._entrants, self._status_file, self._time_limit = entrants, status_file, time_limit
        self._process, self._sink, self._loader = psutil.Process(), Sink(), Loader()
        self._bots: dict[int, Loaded] = {}
        self._marked = self._computed = 0.0

    def serve(self, inbox: io.BufferedReader, outbox: BinaryIO) -> None:
        with self._loader.at_work():
            while inbox.peek(1):
                job, known, self._stuck = pickle.load(inbox)
                self._bots.clear()
                self._growth, self._size = Counter[int](), self._process.memory_info().rss
                pickle.dump(self.play(job, known), outbox)
                outbox.flush()

    def _begin(self, number: int, task: Bout | Probe) -> None:
        super()._begin(number, task)
        self._task = number
        if not number or not isinstance(task, Probe):  # probes are timed as one game
            self._clocks = dict.fromkeys(task.seats, self._time_limit)

    def _load(self, entrant: int, rehearsal: bool) -> Failure | None:
        announce = partial(self._announce, entrant, rehearsal)
        announce(NO_STATEMENT)
        try:
            self._bots[entrant] = self._loader.load(
                self._entrants[entrant], self._stuck.get(entrant, {}), announce
            )
        except BaseException as error:
            return Failure.of(entrant, error)
        finally:
            self._status_file.write(self._task, NOBODY)
            self._skipped = self._loader.skipped
        self._size = self._process.memory_info().rss
        return None

    def _unload(self, entrant: int) -> None:
        super()._unload(entrant)
        self._bots.pop(entrant, None)
        self._growth[entrant], self._size = 0, self._process.memory_info().rss

    def _announce(self, entrant: int, rehearsal: bool, statement: int) -> None:
        if rehearsal:
            self._status_file.write(self._task, entrant, LOADING_PATIENCE, statement)
        else:
            self._status_file.write(self._task, entrant, 2 * LOADING_PATIENCE)
        self._sink.take_loading()

    def _ask(
        self, entrant: int, question: Callable[[Bot, View, Random], T], view: View, rng: Random
    ) -> T:
        self._status_file.begin_move(self._task, entrant)
        overheard = entrant == self._overheard
        self._sink.take_move(overheard)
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
            if overheard:
                self._printed.append(self._sink.kept)
        return answer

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
    InWorker(entrants, StatusFile(Path(status_file)), time_limit).serve(inbox, outbox)


if __name__ == "__main__":
    main()
