"""Stand-ins for what a pupil's try-outs call, so that running them does no harm."""

import builtins
import os
import sys
import webbrowser
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import ExitStack, contextmanager
from functools import partial
from traceback import walk_stack
from typing import Any, NoReturn

from ...bots import failures
from ...bots.failures import Failure, Misconduct, own_frames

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


@contextmanager
def _put(place: MutableMapping[str, Any], **values: object) -> Iterator[None]:
    before = {name: place[name] for name in values if name in place}
    place.update(values)
    try:
        yield
    finally:
        for name in values:
            place.pop(name, None)
        place.update(before)


class StandIns:
    def __init__(self) -> None:
        self.on_skip: Callable[[Failure], object] | None = None  # set while a file loads

    def install(self) -> None:
        """For good."""
        self._kept = ExitStack()
        self._kept.enter_context(self.installed())

    @contextmanager
    def installed(self) -> Iterator[None]:
        idle = {name: partial(self._nothing, f"pedro.{name}") for name in IDLE}
        with (
            _put(os.environ, MPLBACKEND="agg", PYTHONBREAKPOINT="0"),
            _put(vars(builtins), input=self._input),
            _put(vars(webbrowser), open=partial(self._nothing, "webbrowser.open")),
            _put(vars(sys.modules["pedro_widget"]), **idle),
        ):
            yield

    def _input(self, *_prompt: object) -> NoReturn:
        if self.on_skip:
            raise EOFError("nobody is there to answer input()")  # the file may catch this
        raise Misconduct(failures.ASKED_FOR_INPUT)

    def _nothing(self, name: str, /, *_arguments: object, **_options: object) -> None:
        if self.on_skip:
            frames = own_frames(reversed([*walk_stack(sys._getframe())]))
            self.on_skip(Failure(0, f"Here {name}() does nothing, and returns None.", frames))
