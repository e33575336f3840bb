"""One entrant's process. It catches the accidents that can be caught from inside.

It is sent pickles. It answers in lines of text, so that the referee runs nothing of a pupil's:
a card or a square; `@N` when statement N begins, or an import; `@` when that import is over; or
a `Reply` as JSON.
"""

import errno
import importlib
import json
import os
import pickle
import shutil
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NamedTuple, NoReturn

from ...bots import failures
from ...bots.asking import Bot
from ...bots.failures import Excess, Failure
from ...engine import State
from ..entrants.program import Program
from ..entrants.try_outs import StandIns
from .confinement import WROTE_TOO_MUCH, Confinement, library_path
from .jobs import LOADING_PATIENCE
from .loading import Loader, Stuck, unloadable
from .sink import Sink
from .unguarded import Unguarded, seed_modules, seed_numpy
from .views import Following, Position

OWN, TEMPORARY = "own", "temporary"  # the two parts of its folder
NO_STATEMENT = -1
WORTH_TELLING = 0.0003  # seconds; a quicker move cannot have taken much memory
MARK_EVERY = 0.002  # seconds; the processor's clock is too slow to read before every quick move
WORTH_PACKING = 0.05  # seconds; a file that runs quicker is just run again

_KEPT_VARIABLES = ("LANG", "LC_", "OMP_", "OPENBLAS_", "PATH", "PYTHON", "SYSTEMROOT", "TZ")
_NOT_COPIED = "A bot gets a copy of the files beside it whose names are written in its code."


class Briefing(NamedTuple):
    program: Program
    home: Path
    belongings: tuple[Path, ...]
    folder: Path  # its own, and empty
    path: list[str]  # the caller's sys.path
    time_limit: float


class Reply(NamedTuple):
    answer: str = ""
    seconds: float = 0
    printed: str = ""
    failure: Any = None  # a Failure's fields
    skipped: Any = ()  # those of several


class OwnTime:
    """What a bot computes and what it sleeps, but not what its first imports take."""

    def __init__(self, worker: "Worker") -> None:
        self._worker, self._seen, self._importing = worker, set[str](), False
        self._marked = self._computed = self._start = self._slept = self._limit = 0.0
        self._sleep, vars(time)["sleep"] = time.sleep, self._charged_sleep
        # Every import of a new module passes through here, and nothing public does.
        machinery = vars(importlib._bootstrap)
        self._import, machinery["_find_and_load"] = machinery["_find_and_load"], self._free_import

    def begin(self, limit: float) -> None:
        self._start, self._slept, self._limit = time.perf_counter(), 0, limit
        if self._start > self._marked + MARK_EVERY:
            self._marked, self._computed = self._start, time.process_time()

    def spent(self) -> float:
        if (passed := time.perf_counter() - self._start) < WORTH_TELLING and not self._slept:
            return 0
        return min(time.process_time() - self._computed, passed) + self._slept

    def _charged_sleep(self, seconds: float) -> None:
        """Only Linux shows from outside that a process sleeps."""
        if threading.current_thread() is threading.main_thread():
            self._slept += seconds
            if self._slept > self._limit:
                raise Excess(failures.TOO_SLOW)
        self._sleep(seconds)

    def _free_import(self, name: str, how: object) -> object:
        first = name not in self._seen and name not in sys.modules
        self._seen.add(name)
        outermost = first and not self._importing
        if not (outermost and threading.current_thread() is threading.main_thread()):
            return self._seeded(name, how) if first else self._import(name, how)
        self._importing, before, limit = True, time.process_time(), self._limit
        self._limit = max(limit, self._worker.loading_limit)
        self._worker.tell_of_import(over=False)
        try:
            return self._seeded(name, how)
        finally:
            self._importing, self._limit = False, limit
            self._computed += time.process_time() - before
            self._worker.tell_of_import(over=True)

    def _seeded(self, name: str, how: object) -> object:
        module = self._import(name, how)
        if name == "numpy.random":
            seed_numpy(self._worker.seed)
        return module


class Worker:
    def __init__(self, briefing: Briefing, outbox: IO[bytes]) -> None:
        self._briefing, self._outbox, self._sink = briefing, outbox, Sink()
        self.seed, self.loading_limit = 0, briefing.time_limit * LOADING_PATIENCE
        self._loading, self._told, self._packed = False, 0.0, b""
        self._overheard = False
        self._first: State
        folder, program = briefing.folder, briefing.program
        for name in [name for name in os.environ if not name.startswith(_KEPT_VARIABLES)]:
            del os.environ[name]  # one may hold the teacher's password
        places = ("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP")
        os.environ.update(dict.fromkeys(places, str(folder / TEMPORARY)))
        tempfile.tempdir, sys.path = None, briefing.path
        self._path = library_path() if program.file else briefing.path
        (stand_ins := StandIns()).install()
        self._loader = Loader(program, folder / OWN, stand_ins)
        # A function is the caller's own code, and may import from wherever the caller does.
        self._confinement = Confinement(folder, briefing.belongings if program.file else None)
        self._time = OwnTime(self)

    def load(self, rehearsal: bool, stuck: Stuck) -> None:
        def announce(statement: int) -> None:
            if rehearsal or time.perf_counter() > self._told + self._briefing.time_limit:
                self._tell(f"@{statement}")
            self._sink.take_loading()
            self._statements += self._time.spent()
            self._time.begin(self.loading_limit)

        self._tidy()
        self._loading, self._statements, self._told = True, 0.0, time.perf_counter()
        self._time.begin(self.loading_limit)
        try:
            announce(NO_STATEMENT)
            self._seed(0)  # a file may shuffle as it loads
            if self._packed:
                self._seated = Unguarded(pickle.loads(self._packed))
            else:
                self._seated = Unguarded(self._loader.load(stuck, announce))
                self._pack(self._seated.bot, self._statements + self._time.spent())
            reply = Reply(skipped=self._loader.skipped if rehearsal else ())
        except BaseException as error:
            reply = Reply(failure=unloadable(error, self._loader.skipped))
        self._loading = False
        self._tell(json.dumps(reply) if reply.failure or reply.skipped else "")

    def sit(self, state: State | None, seeds: Mapping[int, int], overheard: bool) -> None:
        """With no state, the game begins as the last one did."""
        self._first = state or self._first
        self._game, self._seeds, self._overheard = Following(self._first), seeds, overheard

    def move(self, sent: Position, moves: bytes, seat: int, answers: int) -> None:
        """A line for each answer, until one fails."""
        for number in range(answers):
            self._sink.take_move(self._overheard)
            self._time.begin(self._briefing.time_limit)
            answer, failure = "", None
            try:
                if not number:
                    self._seated.ask(self._state(sent, moves), seat, moves, answers)
                answer = self._seated.answer(seat)
            except BaseException as error:
                failure = _failure(error)
            if (seconds := self._time.spent()) or failure or self._overheard:
                answer = json.dumps(Reply(answer, seconds, self._sink.kept, failure))
            self._outbox.write(f"{answer}\n".encode())
            if failure:
                break
            if seconds > MARK_EVERY:  # so that the next is timed apart
                self._outbox.flush()
        self._outbox.flush()

    def _state(self, sent: Position, moves: bytes) -> State:
        if self._seeds:
            self._seated.sit(self._first, self._seeds)
            self._seed(min(self._seeds.values()))
            self._seeds = {}
        return self._game.state(sent, moves)

    def tell_of_import(self, over: bool) -> None:
        if not self._loading:
            self._tell("@" if over else f"@{NO_STATEMENT}")

    def _tell(self, line: str) -> None:
        self._outbox.write(f"{line}\n".encode())
        self._outbox.flush()
        self._told = time.perf_counter()

    def _seed(self, seed: int) -> None:
        self.seed = seed
        seed_modules(seed)

    def _tidy(self) -> None:
        """Leave nothing of the last batch: no module of its own, and no file that it wrote."""
        briefing, confinement = self._briefing, self._confinement
        self._loader.forget_modules()
        vars(self).pop("_seated", None)  # which closes its files
        if confinement.written or not confinement.counting:  # it counts once there is a copy
            confinement.counting = False
            os.chdir(briefing.folder)
            for part in (briefing.folder / OWN, briefing.folder / TEMPORARY):
                shutil.rmtree(part, ignore_errors=True)  # Windows keeps a file that is open
                part.mkdir(exist_ok=True)
            for original in briefing.belongings:
                copy = briefing.folder / OWN / original.relative_to(briefing.home)
                copy.parent.mkdir(parents=True, exist_ok=True)
                with suppress(OSError):  # if the bot needs it, the bot will say so
                    shutil.copyfile(original, copy)
            importlib.invalidate_caches()
            confinement.count_afresh()
        sys.path = self._path
        self._loader.enter()

    def _pack(self, bot: Bot, seconds: float) -> None:
        """A copy is as fresh as a new run, if that run left nothing outside the bot."""
        program, modules = self._briefing.program, self._loader.own_modules()
        untouched = modules == ["pupil"] and not self._confinement.written
        if seconds > WORTH_PACKING and untouched and not program.looks_up_names:
            from ..entrants.packing import packed

            with suppress(Exception):  # it holds an open file, say, so it must be run again
                pickle.loads(pickled := packed(bot)[0])
                self._packed = pickled


def _failure(error: BaseException) -> Failure:
    failure = Failure.of(0, error)
    if isinstance(error, OSError) and error.errno == errno.EFBIG:
        return failure._replace(reason=WROTE_TOO_MUCH, costly=True)
    if isinstance(error, FileNotFoundError):
        return failure._replace(reason=f"{failure.reason}\n{_NOT_COPIED}")
    return failure


def _die_with_parent(lifeline: int) -> None:
    with suppress(OSError):
        os.read(lifeline, 1)
    os._exit(1)


def main() -> NoReturn:
    """Standard error is a pipe that the parent holds open, and never writes to."""
    try:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what an interrupt means
        # The pipes move out of the bot's way, and the standard streams lead nowhere.
        inbox, outbox, lifeline = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"), os.dup(2)
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in (0, 1, 2):
            os.dup2(nowhere, stream)
        sys.dont_write_bytecode = True
        try:
            worker = Worker(Briefing(*pickle.load(inbox)), outbox)
            threading.Thread(target=_die_with_parent, args=[lifeline], daemon=True).start()
            greeting = str(os.getpid())
        except Exception as error:
            greeting = ascii(error)
        outbox.write(f"{greeting}\n".encode())
        outbox.flush()
        while True:
            request, *arguments = pickle.load(inbox)
            getattr(worker, request)(*arguments)
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
