"""Bots in the caller's own Python, for a browser, which has no processes."""

import random
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from time import monotonic
from typing import Self

import numpy as np

from ...bots import failures
from ...bots.analysis import habits, search  # noqa: F401  (now, and not on a bot's clock)
from ...bots.failures import Failure
from ...bots.ladder import ladder_name
from ...bots.time_limit import TimeLimit
from ...engine import Card, Square, State
from ..entrants.entrant import Entrant
from ..entrants.try_outs import StandIns
from .jobs import LOADING_PATIENCE, Forfeit, Job, JobResult, Moves
from .loading import Loader, unloadable
from .referee import play
from .sink import Sink
from .unguarded import Unguarded, seed_modules


class InKernel(ExitStack):
    """Use it in a `with` block, which puts back all that it changes of the caller's."""

    def __init__(self, entrants: Sequence[Entrant], time_limit: float) -> None:
        super().__init__()
        self._stand_ins = StandIns()
        self._lodgers = [Lodger(*one, time_limit, self._stand_ins) for one in enumerate(entrants)]

    def __enter__(self) -> Self:
        self.callback(random.setstate, random.getstate())
        self.callback(np.random.set_state, np.random.get_state())
        self.enter_context(self._stand_ins.installed())
        return self

    def run(
        self, jobs: Iterable[Job], wanted: Callable[[Job], bool] = bool
    ) -> Iterator[tuple[Job, list[JobResult]]]:
        for job in jobs:
            streams, lodgers = (sys.stdout, sys.stderr), {n: self._lodgers[n] for n in job[0].seats}
            try:
                results = play(job, lodgers) if wanted(job) else []
            finally:
                sys.stdout, sys.stderr = streams
            yield job, results


class Lodger:
    """A contestant under the time limit alone."""

    def __init__(self, number: int, entrant: Entrant, seconds: float, stand_ins: StandIns) -> None:
        self.overheard, self.printed, self.thought = False, list[str](), 0.0
        self._number, self._entrant, self._seconds = number, entrant, seconds
        self._stand_ins, self._sink, self._stuck = stand_ins, Sink(), dict[int, str]()

    def load(self, rehearsal: bool) -> tuple[Failure, ...]:
        if isinstance(program := self._entrant.program(), Failure):
            raise self._forfeit(program)
        loader = Loader(program, self._entrant.home, self._stand_ins)
        self._at_home = loader.entered if program.file else nullcontext
        limit, running = TimeLimit(self._seconds * LOADING_PATIENCE * (2 - rehearsal)), None

        def announce(statement: int | None) -> None:
            nonlocal running
            if limit.exceeded and running is not None:
                self._stuck[running] = failures.TOO_SLOW
            running = statement
            limit.restart()
            self._sink.take_loading()

        seed_modules(0)  # a file may shuffle as it loads
        try:
            with self._at_home(), limit:
                announce(None)
                self._seated = Unguarded(loader.load(self._stuck, announce))
                announce(None)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise self._forfeit(unloadable(error, loader.skipped)) from None
        return tuple(loader.skipped)

    def sit(self, state: State, seeds: Mapping[int, int]) -> None:
        self._seated.sit(state, seeds)
        seed_modules(min(seeds.values()))
        self._dice = random.getstate(), np.random.get_state()

    def ask(self, state: State, seat: int, moves: Moves, answers: int) -> None:
        self._seated.ask(state, seat, moves, answers)

    def leave(self) -> None: ...

    def answer(self, seat: int) -> Card | Square:
        start = monotonic()
        self._sink.take_move(self.overheard)
        try:
            if ladder_name(self._seated.bot):  # it has no line to stop, and tracing would slow it
                return self._seated.answer(seat)
            with self._at_home(), self._own_dice(), TimeLimit(self._seconds):
                return self._seated.answer(seat)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise self._forfeit(Failure.of(0, error)) from None
        finally:
            if self.overheard:
                self.thought += monotonic() - start
                self.printed.append(self._sink.kept)

    @contextmanager
    def _own_dice(self) -> Iterator[None]:
        """So that its games are those that a process of its own would play."""
        random.setstate(self._dice[0])
        np.random.set_state(self._dice[1])
        yield
        self._dice = random.getstate(), np.random.get_state()

    def _forfeit(self, failure: Failure) -> Forfeit:
        return Forfeit(failure._replace(culprit=self._number))
