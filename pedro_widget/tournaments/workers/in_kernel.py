"""Bots in the caller's own Python, for a browser, which has no processes."""

import random
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from random import Random
from time import monotonic
from typing import Self, TypeVar

import numpy as np

from ...bots import failures
from ...bots.asking import Bot
from ...bots.failures import Failure
from ...bots.ladder import ladder_name
from ...bots.time_limit import TimeLimit
from ...engine import View
from ..entrants.entrant import Entrant
from .jobs import Forfeit, Job, JobResult
from .loading import Loaded, Loader
from .referee import LOADING_PATIENCE, Referee
from .sink import Sink

T = TypeVar("T")


class InKernel(Referee):
    """Use it in a `with` block, which puts back all that it changes of the caller's."""

    def __init__(self, entrants: Sequence[Entrant], time_limit: float) -> None:
        super().__init__()
        self._entrants, self._time_limit = entrants, time_limit
        self._sink, self._loader = Sink(), Loader()
        self._bots: dict[int, Loaded] = {}
        self._stuck: dict[int, dict[int, str]] = {}  # by entrant, the statements to leave out

    def __enter__(self) -> Self:
        self._undo = ExitStack()
        self._undo.callback(random.setstate, random.getstate())
        self._undo.callback(np.random.set_state, np.random.get_state())
        self._undo.enter_context(self._loader.at_work())
        return self

    def __exit__(self, *_error: object) -> None:
        self._undo.close()

    def run(
        self, jobs: Iterable[Job], wanted: Callable[[Job], bool] = bool
    ) -> Iterator[tuple[Job, list[JobResult]]]:
        for job in jobs:
            streams = sys.stdout, sys.stderr
            try:
                results = self.play(job, {}) if wanted(job) else []
            finally:
                sys.stdout, sys.stderr = streams
            yield job, results

    def _load(self, entrant: int, rehearsal: bool) -> Failure | None:
        limit = TimeLimit(self._time_limit * LOADING_PATIENCE * (1 if rehearsal else 2))
        stuck, running = self._stuck.setdefault(entrant, {}), None

        def announce(statement: int | None) -> None:
            nonlocal running
            if limit.exceeded and running is not None:
                stuck[running] = failures.TOO_SLOW
            running = statement
            limit.restart()
            self._sink.take_loading()

        try:
            with limit:
                announce(None)
                self._bots[entrant] = self._loader.load(self._entrants[entrant], stuck, announce)
                announce(None)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            return Failure.of(entrant, error)
        finally:
            self._skipped = self._loader.skipped
        return None

    def _ask(
        self, entrant: int, question: Callable[[Bot, View, Random], T], view: View, rng: Random
    ) -> T:
        bot, surroundings = self._bots[entrant]
        overheard, start = entrant == self._overheard, monotonic()
        self._sink.take_move(overheard)
        try:
            surroundings.enter()
            if ladder_name(bot):  # it has no line to stop, and tracing would only slow it
                return question(bot, view, rng)
            with TimeLimit(self._time_limit):
                return question(bot, view, rng)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise Forfeit(Failure.of(entrant, error)) from None
        finally:
            if overheard:
                self._thought += monotonic() - start
                self._printed.append(self._sink.kept)
