"""Calling a pupil's function, which may print, raise, or never return.

It runs in the notebook's own process, unlike a tournament's bot: that is quicker than a worker's
start, and it may use whatever the cells above defined.
"""

import builtins
import dis
import io
import linecache
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from functools import lru_cache, update_wrapper
from time import monotonic
from types import CodeType, FrameType
from typing import Any, NoReturn

from ...base.python import LIBRARIES
from ...text import tr
from ...tournaments import failures
from ...tournaments.failures import Failure, Misconduct

CALL_LIMIT, TOTAL_LIMIT = 3.0, 60.0  # seconds
_KEPT = 1500  # characters that one call prints


class Stumble(BaseException):
    """A call failed. Not an Exception, so that it gets out through a judge and a match."""

    def __init__(self, error: BaseException, arguments: tuple[Any, ...]) -> None:
        failure = Failure.of(0, error)
        self.reason, self.arguments = failure.reason, arguments
        self.lines = tuple(dict.fromkeys(failure.frames))


class Guarded:
    """The function, to be called as itself. It keeps what its latest call printed."""

    def __init__(self, function: Callable[..., Any]) -> None:
        update_wrapper(self, function, updated=())
        self._function, self._spent, self._deadline = function, 0.0, 0.0
        self.printed = ""
        self.last_printed = ""  # by the latest call that printed anything

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        output, began, tracer, ask = _Page(), monotonic(), sys.gettrace(), builtins.input
        self._deadline = began + min(CALL_LIMIT, TOTAL_LIMIT - self._spent)
        try:
            with redirect_stdout(output), redirect_stderr(output):
                vars(builtins)["input"] = _no_input
                sys.settrace(self._enter)
                try:
                    return self._function(*arguments, **named)
                finally:
                    sys.settrace(tracer)
                    vars(builtins)["input"] = ask
        except (Exception, SystemExit, Misconduct) as error:
            raise Stumble(error, arguments) from None
        finally:
            self._spent += monotonic() - began
            self.printed = output.getvalue()
            self.last_printed = self.printed or self.last_printed

    def _enter(self, frame: FrameType, _event: str, _value: object) -> Any:
        """Only the pupil's own lines are timed. A signal would not do: Windows has no alarm."""
        if frame.f_code.co_filename.startswith(LIBRARIES):
            return None
        frame.f_trace_opcodes = _spins_in_place(frame.f_code)
        return self._step

    def _step(self, _frame: FrameType, event: str, _value: object) -> Any:
        if event in ("line", "opcode") and monotonic() > self._deadline:
            raise Misconduct(tr(failures.TOO_SLOW))
        return self._step


@lru_cache
def _spins_in_place(code: CodeType) -> bool:
    """`while True: pass` is a jump onto itself, for which Python 3.11 reports no line."""
    steps = dis.get_instructions(code)
    return any(step.opcode in dis.hasjrel and step.argval == step.offset for step in steps)


def line_of(file: str, number: int) -> str:
    return linecache.getline(file, number).strip()


class _Page(io.StringIO):
    def write(self, text: str) -> int:
        if (room := _KEPT - self.tell()) > 0:
            super().write(text if len(text) < room else f"{text[:room]}…")
        return len(text)


def _no_input(*_prompt: object) -> NoReturn:
    raise Misconduct(tr(failures.ASKED_FOR_INPUT))
