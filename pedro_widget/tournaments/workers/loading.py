"""Loading bots. A file runs as an import would run it, a statement at a time."""

import ast
import io
import pickle
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from types import CodeType, ModuleType
from typing import NamedTuple

import cloudpickle

from ...base.errors import PedroError
from ...bots.asking import Bot
from ...bots.failures import Failure
from ..entrants.entrant import CACHED, Entrant
from ..entrants.try_outs import NOTEBOOK_NAMES, StandIns
from ..surroundings import Surroundings

WORTH_KEEPING = 0.005  # seconds; a file that runs quicker is just run again

# No bot can be trusted after one of these has failed.
_ESSENTIAL = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_NO_BOT = "No bot was found in the file. Start one with `def my_bot(view, rng):`."
_NAME_REUSED = "It uses the name {} for something else. The earlier one plays."

Stuck = Mapping[int, str]  # by their number, the statements that cost a worker its life, and how


class Loaded(NamedTuple):
    bot: Bot
    surroundings: Surroundings


class Loader:
    def __init__(self) -> None:
        self.skipped: list[Failure] = []  # in the latest file that was run
        self._stand_ins = StandIns()
        self._callers = Surroundings(str(Path.cwd()), [str(Path(p).absolute()) for p in sys.path])
        self._homes: dict[Entrant, Surroundings] = {}
        self._kept: dict[Entrant, tuple[Loaded, int]] = {}

    @contextmanager
    def at_work(self) -> Iterator[None]:
        """Bots are loaded and asked in this block. Afterwards, Python is as it was."""
        with self._stand_ins.installed(), self._callers.kept():
            yield

    def load(self, entrant: Entrant, stuck: Stuck, announce: Callable[[int], object]) -> Loaded:
        """A bot that remembers nothing of earlier games. `announce` hears of each statement."""
        self.skipped = []
        self._callers.enter()
        if entrant.unfit:
            raise PedroError(entrant.unfit)
        if not entrant.file:
            return Loaded(pickle.loads(entrant.pickled), self._callers)
        if (kept := self._kept.get(entrant)) and _fingerprint(kept[0]) == kept[1]:
            return kept[0]
        self._kept.pop(entrant, None)
        if entrant not in self._homes:
            self._homes[entrant] = self._callers.for_file(entrant.file, entrant.script.strings)
        surroundings, start = self._homes[entrant].fresh(), time.perf_counter()
        module = surroundings.modules["pupil"] = ModuleType("pupil")
        module.__file__ = str(entrant.file)
        surroundings.enter()
        if entrant.cells:
            vars(module).update(NOTEBOOK_NAMES)
        self._stand_ins.on_skip = self._skip
        try:
            loaded = Loaded(self._run(entrant, vars(module), stuck, announce), surroundings)
        finally:
            self._stand_ins.on_skip = None
            surroundings.folder = str(Path.cwd())
            self._callers.enter()
        if time.perf_counter() - start > WORTH_KEEPING and (mark := _fingerprint(loaded)):
            self._kept[entrant] = loaded, mark
        return loaded

    def _run(
        self,
        entrant: Entrant,
        names: dict[str, object],
        stuck: Stuck,
        announce: Callable[[int], object],
    ) -> Bot:
        script, found = entrant.script, dict[str, Bot]()
        if not script.bot:
            raise PedroError(_NO_BOT)
        for error in script.unreadable.values():
            self._skip(Failure.of(0, error))
        essential = _ESSENTIAL if script.strict else ()
        starters = dict.fromkeys(threading.enumerate(), -1)  # by thread, the statement's number
        for number, statement in enumerate(script.statements):
            line = (script.line(statement),)
            if number in stuck:
                self._skip(Failure(0, stuck[number], line))
                if isinstance(statement, essential):
                    raise PedroError(stuck[number])
                continue
            announce(number)
            before = {name: names.get(name) for name in (script.bot, "take")}
            try:
                exec(script.compiled(statement), names)
            except BaseException as error:
                if isinstance(statement, essential):
                    raise
                _, reason, frames, _ = Failure.of(0, error)
                self._skip(Failure(0, reason.partition("\n")[0], line + frames))
            for thread in threading.enumerate():
                starters.setdefault(thread, number)
            for name, earlier in before.items():
                if (now := names.get(name)) is earlier:
                    continue
                if callable(now) and not _loops_over(statement, name):
                    found[name] = now
                elif name in found:
                    self._skip(Failure(0, _NAME_REUSED.format(name), line))
        for thread, number in starters.items():
            # As Python does at the end of a script. Left running, it would slow everybody's bot.
            if number >= 0 and not thread.daemon and not thread.name.startswith("ThreadPool"):
                announce(number)
                thread.join()
        if script.bot not in found:
            raise PedroError(_NO_BOT)
        bot = found[script.bot]
        if script.has_take and "take" in found and not hasattr(bot, "take"):
            bot = partial(bot)  # a copy, since it may be a built-in bot that others use too
            vars(bot)["take"] = found["take"]
        return bot

    def _skip(self, note: Failure) -> None:
        if note not in self.skipped:
            self.skipped.append(note)


def _loops_over(statement: ast.stmt, name: str) -> bool:
    """As in `for bot in (bot, careful):`, which leaves somebody else's bot under the name."""
    if isinstance(statement, _ESSENTIAL):
        return False
    targets = (loop.target for loop in ast.walk(statement) if isinstance(loop, ast.For))
    return any(getattr(node, "id", None) == name for one in targets for node in ast.walk(one))


class _Fingerprinter(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, thing: object) -> object:
        if isinstance(thing, CodeType) or (isinstance(thing, io.IOBase) and thing.closed):
            return int, (id(thing),)
        if isinstance(thing, CACHED) and not thing.__module__.startswith("pedro_widget"):
            return slice, (thing.__wrapped__, thing.cache_info().currsize)
        return super().reducer_override(thing)


def _fingerprint(loaded: Loaded) -> int | None:
    """It changes with anything that the bot can reach. None if there is no telling."""
    imported = [module for name, module in loaded.surroundings.modules.items() if name != "pupil"]
    with suppress(Exception):
        _Fingerprinter(packed := io.BytesIO()).dump((loaded.bot, imported))
        return hash(packed.getvalue())
    return None
