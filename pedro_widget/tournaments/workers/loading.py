"""Loading a bot. A file runs as an import would run it, a statement at a time."""

import marshal
import os
import pickle
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from types import ModuleType

from ...base.errors import PedroError
from ...bots.asking import Bot
from ...bots.failures import Failure
from ..entrants.program import Program
from ..entrants.try_outs import NOTEBOOK_NAMES, StandIns

_NAME_REUSED = "It uses the name {} for something else. The earlier one plays."

Stuck = Mapping[int, str]  # by their number, the statements that had to be stopped, and why


class Loader:
    def __init__(self, program: Program, home: Path, stand_ins: StandIns) -> None:
        self.skipped: list[Failure] = []  # in the latest run
        self._program, self._home, self._stand_ins = program, home, stand_ins
        self._libraries = set[str]()

    def enter(self) -> None:
        """As if Python were started beside the file. Libraries come before a pupil's random.py."""
        os.chdir(folder := os.path.dirname(self._home / (self._program.file or "x")))  # noqa: PTH120
        sys.path = [*sys.path, folder]

    @contextmanager
    def entered(self) -> Iterator[None]:
        """Afterwards, Python knows nothing of the bot's folder."""
        folder, path = Path.cwd(), sys.path
        self.enter()
        try:
            yield
        finally:
            os.chdir(folder)
            sys.path = path
            self.forget_modules()

    def own_modules(self) -> list[str]:
        own = []
        for name in sys.modules.keys() - self._libraries if self._program.file else ():
            about = getattr(sys.modules[name], "__dict__", {})
            place = about.get("__file__") or next(iter(about.get("__path__", ())), "")
            if Path(str(place)).is_relative_to(self._home):
                own.append(name)
            else:
                self._libraries.add(name)
        return own

    def forget_modules(self) -> None:
        for name in self.own_modules():
            del sys.modules[name]

    def load(self, stuck: Stuck, announce: Callable[[int], object]) -> Bot:
        """A bot that remembers nothing of earlier games. `announce` hears of each statement."""
        program = self._program
        self.skipped = [*program.unreadable]
        if not program.file:
            bot: Bot = pickle.loads(program.pickled)
            return bot
        module = sys.modules["pupil"] = ModuleType("pupil")
        vars(module).update(NOTEBOOK_NAMES, __file__=str(self._home / program.file))
        self._stand_ins.on_skip = self._skip
        try:
            found = self._run(vars(module), stuck, announce)
        finally:
            self._stand_ins.on_skip = None
        if program.bot not in found:
            raise PedroError(f"Its {program.bot} is no function, once the file has run.")
        bot = found[program.bot]
        if program.has_take and "take" in found and not hasattr(bot, "take"):
            bot = partial(bot)  # a copy, since it may be a built-in bot
            vars(bot)["take"] = found["take"]
        return bot

    def _run(
        self, names: dict[str, object], stuck: Stuck, announce: Callable[[int], object]
    ) -> dict[str, Bot]:
        found: dict[str, Bot] = {}
        starters = dict.fromkeys(threading.enumerate(), -1)  # by thread, the statement's number
        for number, (code, line, loops_over) in enumerate(self._program.statements):
            if number in stuck:
                self._skip(Failure(0, stuck[number], (line,)))
                continue
            announce(number)
            before = {name: names.get(name) for name in (self._program.bot, "take")}
            try:
                exec(marshal.loads(code), names)
            except BaseException as error:
                _, reason, frames, _ = Failure.of(0, error)
                # Other advice is meant for a bot's move.
                told = reason if isinstance(error, ImportError) else reason.partition("\n")[0]
                self._skip(Failure(0, told, (line, *frames)))
            for thread in threading.enumerate():
                starters.setdefault(thread, number)
            for name, earlier in before.items():
                if (now := names.get(name)) is earlier:
                    continue
                if callable(now) and name not in loops_over:
                    found[name] = now
                elif name in found:
                    self._skip(Failure(0, _NAME_REUSED.format(name), (line,)))
        for thread, number in starters.items():
            # As Python does at the end of a script.
            if number >= 0 and not thread.daemon and not thread.name.startswith("ThreadPool"):
                announce(number)
                thread.join()
        return found

    def _skip(self, note: Failure) -> None:
        if note not in self.skipped:
            self.skipped.append(note)


def unloadable(error: BaseException, skipped: list[Failure]) -> Failure:
    """If a file left no bot, the last line that was skipped is the likeliest cause."""
    return skipped[-1] if isinstance(error, PedroError) and skipped else Failure.of(0, error)
