"""Work that can take long, marked so that whoever runs it can move it, watch it and stop it.

`slowly(function, *args)` is that call, and outside a session nothing more. In a session, a call
that proves long raises `Pending`. The session then has the job done, and runs the same action or
drawing again, in which the call gives its result at once. So change nothing before such a call.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar, TypeVarTuple

from ..text import speaking, tr
from ..text.language import language
from .errors import PedroError

MAX_SECONDS = 60  # for one job
PULSE = 0.2  # seconds between two signs of life

T = TypeVar("T")
P = ParamSpec("P")
Args = TypeVarTuple("Args")

Pulse = Callable[[float | None], object]  # hears what share is done, where that is known


class Abandoned(BaseException):
    """Ends a job from outside. No `except` for the job's own errors may catch it."""


class Unfinished(PedroError):
    """A job ran out of time or lost its process, which says nothing of what it was given."""


class JobOutcome(NamedTuple):
    """What a job returned or raised."""

    value: Any = None
    error: Exception | None = None

    def get(self) -> Any:
        if self.error:
            raise self.error.with_traceback(None)
        return self.value


class Job(NamedTuple):
    """A call that changes nothing. It and its result can be pickled."""

    function: Callable[..., object]
    args: tuple[object, ...]
    language: str

    def within(self, budget: "Budget") -> JobOutcome | None:
        try:
            return self._run(budget.spend)
        except Abandoned:
            return None

    def run(self, pulse: Pulse) -> JobOutcome:
        """To its end, or to the time limit."""
        began = pulsed = time.monotonic()
        share: float | None = None

        def watch(_moves: int, done: float | None) -> None:
            nonlocal pulsed, share
            now, share = time.monotonic(), share if done is None else done
            if now - began > MAX_SECONDS:
                raise Abandoned
            if now - pulsed > PULSE:
                pulse(share)
                pulsed = time.monotonic()

        try:
            return self._run(watch)
        except Abandoned:
            with speaking(self.language):
                late = tr("This took too long, and was stopped. Try it with something smaller.")
            return JobOutcome(error=Unfinished(late))

    def _run(self, meter: "_Meter") -> JobOutcome:
        try:
            with _scope(None, meter), speaking(self.language):
                return JobOutcome(self.function(*self.args))
        except PedroError as error:
            error.__context__ = error.__cause__ = None  # or it would keep the whole search alive
            return JobOutcome(error=error.with_traceback(None))
        except Exception as error:
            return JobOutcome(error=error)


class Budget:
    def __init__(self, moves: int) -> None:
        self._left = moves

    def spend(self, moves: int, _done: float | None) -> None:
        self._left -= moves
        if self._left < 0:
            raise Abandoned


class Pending(BaseException):
    """A job has yet to be done. This is no error, and only a session catches it."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.again: Callable[[], object] | None = None  # if not the whole action


_Meter = Callable[[int, float | None], object]


class _Now(threading.local):
    """Not a context variable, which a timer or a task would carry off."""

    ask: Callable[[Job], JobOutcome] | None = None
    meter: _Meter | None = None


_now = _Now()


def slowly(function: Callable[[*Args], T], *args: *Args) -> T:
    if _now.ask is None:
        return function(*args)
    result: T = _now.ask(Job(function, args, language())).get()
    return result


def spend(moves: int = 1, done: float | None = None) -> None:
    """Slow work calls this before each piece. A move is about as much work as playing a turn."""
    if _now.meter:
        _now.meter(moves, done)


def resumes(function: Callable[P, None]) -> Callable[P, None]:
    """For an action's last step. After a wait only that is run again, and not what led to it."""

    @wraps(function)
    def resuming(*args: P.args, **named: P.kwargs) -> None:
        try:
            function(*args, **named)
        except Pending as pending:
            pending.again = pending.again or partial(resuming, *args, **named)
            raise

    return resuming


@contextmanager
def answered_by(ask: Callable[[Job], JobOutcome] | None) -> Iterator[None]:
    """For a while, `slowly` asks here."""
    with _scope(ask, None):
        yield


@contextmanager
def _scope(ask: Callable[[Job], JobOutcome] | None, meter: _Meter | None) -> Iterator[None]:
    before, (_now.ask, _now.meter) = (_now.ask, _now.meter), (ask, meter)
    try:
        yield
    finally:
        _now.ask, _now.meter = before
