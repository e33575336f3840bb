"""Stopping somebody's own code from inside the process that runs it.

It is done by tracing their lines: Windows has no alarm, and a browser no signals or threads.
So one long call into a library, such as a sleep, is noticed only when it ends.
"""

import builtins
import dis
import sys
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from time import monotonic
from types import CodeType, FrameType
from typing import Any, NoReturn, Self

from ..base.errors import PedroError
from ..text import tr
from . import failures
from .failures import Excess, Failure, Misconduct, cell_lines, is_own

MOVE_LIMIT = 5.0  # seconds, outside a tournament


class TimeLimit:
    """In its `with` block, a line of theirs raises `Excess` once the seconds have passed."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._import_began: float | None = None
        self._dropped: weakref.ref[Excess] | None = None
        self.exceeded = False

    def __enter__(self) -> Self:
        self._tracer = sys.gettrace()
        self.restart()
        return self

    def __exit__(self, *_error: object) -> None:
        self._dropped = None
        sys.settrace(self._tracer)

    def restart(self) -> None:
        self._deadline, self.exceeded = monotonic() + self._seconds, False
        self._import_began = None
        sys.settrace(self._enter)

    def _enter(self, frame: FrameType, _event: str, _value: object) -> Any:
        if is_own(frame):
            frame.f_trace_opcodes = _spins_in_place(frame.f_code)
            return self._step
        if frame.f_code.co_name == "_find_and_load" and self._import_began is None:
            self._import_began = monotonic()
            return self._importing
        return None

    def _importing(self, _frame: FrameType, event: str, _value: object) -> Any:
        """An import is free, since NumPy's takes seconds in a browser."""
        if event == "return" and self._import_began is not None:
            self._deadline += monotonic() - self._import_began
            self._import_began = None
        return self._importing

    def _step(self, frame: FrameType, event: str, _value: object) -> Any:
        if event != "exception" and monotonic() > self._deadline:
            raise self._excess(frame)
        return self._step

    def _excess(self, frame: FrameType) -> Excess:
        """Python ends a trace that raises. If a bare `except:` drops the error, it begins again."""
        self.exceeded, error = True, Excess(tr(failures.TOO_SLOW))
        self._dropped = weakref.ref(error, lambda _: self._trace_again(frame))
        return error

    def _trace_again(self, frame: FrameType) -> None:
        frame.f_trace = self._step
        sys.settrace(self._enter)


@lru_cache
def _spins_in_place(code: CodeType) -> bool:
    """`while True: pass` is a jump onto itself, for which Python 3.11 reports no line."""
    steps = dis.get_instructions(code)
    return any(step.opcode in dis.hasjrel and step.argval == step.offset for step in steps)


@contextmanager
def own_move() -> Iterator[None]:
    """Whatever goes wrong as somebody's own bot moves is a refusal, which names their lines."""
    try:
        with no_input(), TimeLimit(MOVE_LIMIT):
            yield
    except (Exception, SystemExit, Misconduct) as error:
        failure = Failure.of(0, error)
        raise PedroError("\n".join([failure.reason, *cell_lines(failure.frames)])) from error


@contextmanager
def no_input() -> Iterator[None]:
    """Waiting for an answer is beyond the time limit's reach."""
    usual, vars(builtins)["input"] = builtins.input, _refuse
    try:
        yield
    finally:
        vars(builtins)["input"] = usual


def _refuse(*_prompt: object) -> NoReturn:
    raise Misconduct(tr(failures.ASKED_FOR_INPUT))
