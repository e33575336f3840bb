"""Calling a pupil's function, which may print, raise, or never return.

It runs in the notebook's own process, unlike a tournament's bot: that is quicker than a worker's
start, and it may use whatever the cells above defined.
"""

import io
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from functools import update_wrapper
from time import monotonic
from typing import Any

from ...bots.failures import Failure, Misconduct, cell_lines
from ...bots.time_limit import TimeLimit, no_input

CALL_LIMIT, TOTAL_LIMIT = 3.0, 60.0  # seconds
_KEPT = 1500  # characters that one call prints


class Stumble(BaseException):
    """A call failed. Not an Exception, so that it gets out through a judge and a match."""

    def __init__(self, error: BaseException, arguments: tuple[Any, ...]) -> None:
        failure = Failure.of(0, error)
        self.reason, self.arguments = failure.reason, arguments
        self.lines = cell_lines(failure.frames)


class Guarded:
    """The function, to be called as itself. It keeps what its latest call printed."""

    def __init__(self, function: Callable[..., Any]) -> None:
        update_wrapper(self, function, updated=())
        self._function, self._spent = function, 0.0
        self.printed = ""
        self.last_printed = ""  # by the latest call that printed anything

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        output, began = _Page(), monotonic()
        limit = TimeLimit(min(CALL_LIMIT, TOTAL_LIMIT - self._spent))
        try:
            with redirect_stdout(output), redirect_stderr(output), no_input(), limit:
                return self._function(*arguments, **named)
        except (Exception, SystemExit, Misconduct) as error:
            raise Stumble(error, arguments) from None
        finally:
            self._spent += monotonic() - began
            self.printed = output.getvalue()
            self.last_printed = self.printed or self.last_printed


class _Page(io.StringIO):
    def write(self, text: str) -> int:
        if (room := _KEPT - self.tell()) > 0:
            super().write(text if len(text) < room else f"{text[:room]}…")
        return len(text)
