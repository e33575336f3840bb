"""Stand-ins for what a pupil's try-outs call, so that running them does no harm."""

import builtins
import os
import sys
import webbrowser
from collections.abc import Callable
from functools import partial
from traceback import walk_stack
from typing import NoReturn

from .. import failures
from ..failures import Failure, Misconduct, own_frames

# Each would wait for a person, start processes that load the same file again, or earn the
# teacher a pupil's marks.
IDLE = ("check", "check_bot", "tournament", "play", "replay", "learn", "lesson")


class _NoShell:
    """What a notebook's magics and `!` lines call."""

    def __getattr__(self, name: str) -> Callable[..., None]:
        if name.startswith("_"):
            raise AttributeError(name)
        return lambda *_arguments, **_options: None


NOTEBOOK_NAMES = {"get_ipython": _NoShell, "display": _NoShell().display}


class StandIns:
    def __init__(self) -> None:
        self.on_skip: Callable[[Failure], object] | None = None  # set while a file loads

    def install(self) -> None:
        os.environ.update(MPLBACKEND="agg", PYTHONBREAKPOINT="0")
        vars(builtins)["input"] = self._input
        vars(webbrowser)["open"] = partial(self._nothing, "webbrowser.open")
        for name in IDLE:
            setattr(sys.modules["pedro_widget"], name, partial(self._nothing, f"pedro.{name}"))

    def _input(self, *_prompt: object) -> NoReturn:
        if self.on_skip:
            raise EOFError("nobody is there to answer input()")  # the file may catch this
        raise Misconduct(failures.ASKED_FOR_INPUT)

    def _nothing(self, name: str, /, *_arguments: object, **_options: object) -> None:
        if self.on_skip:
            frames = own_frames(reversed([*walk_stack(sys._getframe())]))
            self.on_skip(Failure(0, f"Here {name}() does nothing, and returns None.", frames))
