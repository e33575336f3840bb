"""An entrant's process, from the referee's side. It is watched for what it cannot survive."""

import json
import os
import pickle
import shutil
import sys
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp
from threading import Lock

import psutil

from ...base.errors import PedroError
from ...bots import failures
from ...bots.failures import Failure
from ...engine import State, View
from ..entrants.entrant import Entrant
from ..entrants.program import Program
from .confinement import MAX_WRITTEN, WROTE_TOO_MUCH, size_of
from .jobs import LOADING_PATIENCE, Forfeit, Moves
from .starter import Pipes, Starter
from .stopwatch import Stopwatch
from .views import position
from .worker import NO_STATEMENT, OWN, Briefing, Reply

MAX_MEMORY = 500_000_000
SWELLING = 10_000_000  # bytes a second; a call that gained so much was no mere loop
LONGEST_LINE = 1_000_000


@dataclass
class Dossier:
    """What outlasts an entrant's processes."""

    number: int
    entrant: Entrant
    program: Program | Failure
    stuck: dict[int, str] = field(default_factory=dict)  # the statements to leave out


class Dismissed(Exception):
    """The tournament is over."""


class Remote:
    """One thread at a time plays with it, while another may watch it or close it."""

    def __init__(self, dossier: Dossier, starter: Starter, folder: Path, time_limit: float) -> None:
        self.overheard, self.printed, self.thought = False, list[str](), 0.0
        self._dossier, self._starter, self._root, self._limit = dossier, starter, folder, time_limit
        self._pipes: Pipes | None = None
        self._process: psutil.Process | None = None
        self._owed = deque[int]()  # answers, by request
        self._legal: dict[int, list[str]] = {}  # by seat
        self._first: State | None = None  # of its latest game
        self._lock, self._dismissed, self._stopwatch = Lock(), False, Stopwatch()
        self._call, self._patience = 0, 0  # which is 0 unless an answer is awaited
        self._statement, self._stopped_for = NO_STATEMENT, ""

    # As a contestant

    def load(self, rehearsal: bool) -> tuple[Failure, ...]:
        dossier, self._clock = self._dossier, self._limit
        if isinstance(dossier.program, Failure):
            raise Forfeit(dossier.program._replace(culprit=dossier.number))
        while True:
            if not self._pipes:
                self._start(dossier.program)
            try:
                self._send(("load", rehearsal, dossier.stuck))
                reply = self._receive(LOADING_PATIENCE * (2 - rehearsal))
            except Forfeit as forfeit:
                if self._pipes or not rehearsal or self._statement == NO_STATEMENT:
                    raise
                dossier.stuck[self._statement] = forfeit.failure.reason
            else:
                return tuple(map(self._failure, reply.skipped))

    def sit(self, state: State, seeds: Mapping[int, int]) -> None:
        if not self._pipes:  # it was lost over an answer that no game needed
            self.load(rehearsal=False)
        request = "sit", None if state is self._first else state, seeds, self.overheard
        self._send(request, flush=False)
        self._first, self._told = state, 0
        if not isinstance(state, View):  # probes are timed as one game
            self._clock = self._limit

    def ask(self, state: State, seat: int, moves: Moves, answers: int) -> None:
        news, self._told = bytes(moves[self._told :]), len(moves)
        self._send(("move", position(state), news, seat, answers))
        self._owed.append(answers)
        self._legal[seat] = [*(state.hands[seat] if state.faller is None else state.piranhas)]

    def answer(self, seat: int) -> str:
        text, seconds, *_ = self._next()
        # As on a chess clock, a bot that is slow on every move runs out too.
        self._clock = min(self._limit, self._clock + self._limit / 4) - seconds
        if seconds:
            self._weigh(seconds)
        if text not in (legal := self._legal[seat]):  # it has changed its copy of the rules
            raise self._lost(f"It played {text[:20]!r}, which the rules do not allow.")
        return legal.pop(legal.index(text))

    def leave(self) -> None:
        while self._owed:
            with suppress(Forfeit):
                self._next()

    def _next(self) -> Reply:
        """A failure ends the answers to that request."""
        left = self._owed.popleft() - 1
        reply = self._receive(1)
        if left:
            self._owed.appendleft(left)
        return reply

    def _weigh(self, seconds: float) -> None:
        if self._memory() > MAX_MEMORY:
            raise self._lost(failures.TOO_BIG)
        if seconds > self._limit:
            raise self._lost(failures.TOO_SLOW)
        if self._clock < 0:
            raise self._lost(failures.SLOW_ON_AVERAGE.format(self._limit / 4))

    # The conversation

    def _send(self, request: object, flush: bool = True) -> None:
        assert self._pipes
        with suppress(OSError):  # it has died, and the next answer will show that
            self._pipes.to_worker.write(pickle.dumps(request))
            if flush:
                self._pipes.to_worker.flush()

    def _receive(self, patience: int) -> Reply:
        assert self._pipes
        self._statement = NO_STATEMENT
        self._call += 1
        self._patience = patience
        try:
            while (line := self._pipes.from_worker.readline(LONGEST_LINE)).startswith(b"@"):
                self._call += 1
                self._patience = max(patience, LOADING_PATIENCE) if line[2:] else patience
                self._statement = int(line[1:]) if line[2:] else NO_STATEMENT
            if 0 < len(line) <= 4:
                return Reply(line.decode().strip())
            reply = Reply(*json.loads(line))
            failure = reply.failure and self._failure(reply.failure)
            reply = reply._replace(answer=str(reply.answer), seconds=float(reply.seconds))
        except (OSError, ValueError, TypeError):
            raise self._lost(self._stopped_for or failures.CRASHED) from None
        finally:
            self._patience = 0
        if self.overheard and patience == 1:
            self.printed.append(str(reply.printed))
            self.thought += reply.seconds
        if failure:
            if failure.costly:
                self.stop()
            raise Forfeit(failure)
        return reply

    def _failure(self, fields: tuple[int, str, list[tuple[str, int]], bool]) -> Failure:
        """It speaks of the originals, since the copies will be gone."""
        _, reason, frames, costly = fields
        copy, home = f"{self._folder / OWN}{os.sep}", f"{self._dossier.entrant.home}{os.sep}"
        lines = tuple((str(file).replace(copy, home), int(line)) for file, line in frames)
        return Failure(self._dossier.number, str(reason).replace(copy, ""), lines, bool(costly))

    def _lost(self, reason: str) -> Forfeit:
        self.stop()
        return Forfeit(Failure(self._dossier.number, reason, costly=True))

    # The process

    def _start(self, program: Program) -> None:
        entrant, path = self._dossier.entrant, [str(Path(entry).absolute()) for entry in sys.path]
        with self._lock:
            if self._dismissed:
                raise Dismissed
            self._folder, self._pipes = Path(mkdtemp(dir=self._root)), self._starter.start()
        self._first, self._stopped_for = None, ""
        briefing = Briefing(
            program, entrant.home, entrant.belongings, self._folder, path, self._limit
        )
        self._send(tuple(briefing))
        if not (greeting := self._pipes.from_worker.readline().decode().strip()).isdigit():
            cause = greeting or "The computer may be short of memory: try fewer workers."
            raise PedroError(f"A process for {entrant.name} could not be started. {cause}")
        with self._lock:
            # In a virtual environment on Windows, the process that we started is only a launcher.
            self._process = psutil.Process(int(greeting))
            if self._dismissed:
                raise Dismissed

    def watch(self, thoroughly: bool) -> None:
        """Called once a poll. A thread of the bot's may be at work between its moves."""
        call, patience, process = self._call, self._patience, self._process
        if self._stopped_for or not (process and (patience or thoroughly)):
            return
        with suppress(psutil.NoSuchProcess):
            memory, slow = self._memory(), False
            if patience:
                self._stopwatch.look(call, process)
                if not self._stopwatch.spent:
                    self._memory_before = memory
                slow = self._stopwatch.spent > self._limit * patience and call == self._call
            if memory > MAX_MEMORY:
                self._stopped_for = failures.TOO_BIG
            elif slow and memory - self._memory_before > SWELLING * self._stopwatch.spent:
                self._stopped_for = failures.SWELLING
            elif size_of(self._folder) > MAX_WRITTEN * (1 if slow else 3):  # its copy counts too
                self._stopped_for = WROTE_TOO_MUCH
            elif slow:
                self._stopped_for = failures.TOO_SLOW
            else:
                return
            process.kill()

    def _memory(self) -> int:
        with suppress(psutil.NoSuchProcess):
            return process.memory_info().rss if (process := self._process) else 0
        return 0

    def dismiss(self) -> None:
        """From another thread: whoever plays with it is set free, and starts no other."""
        with self._lock, suppress(psutil.NoSuchProcess):
            self._dismissed = True
            if process := self._process:
                process.kill()

    def stop(self) -> None:
        with self._lock:
            pipes, process, self._pipes, self._process = self._pipes, self._process, None, None
        self._owed.clear()
        if not pipes:
            return
        if process:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        for pipe in (pipes.lifeline, pipes.to_worker, pipes.from_worker):
            with suppress(OSError):
                pipe.close()
        if pipes.child:
            pipes.child.wait()
        shutil.rmtree(self._folder, ignore_errors=True)
