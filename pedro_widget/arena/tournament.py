"""Running a tournament."""

import os
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest
from random import Random
from threading import RLock

from tqdm import tqdm

from ..engine import PedroError, Rules, State
from ..engine.board import RIVER
from ..engine.errors import quoted, whole_number
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS, read_rules
from .check import in_notebook
from .entrants import Entrant, Entries, read_entrants
from .failures import BotError, Failure
from .jobs import STRIKES, Job, Probe, Result
from .results import Results
from .schedule import Schedule
from .worker_pool import TIME_LIMIT, WorkerPool


def tournament(
    bots: Entries,
    games: int = 20,
    seed: int | None = None,
    *,
    seats: int = 2,
    rules: Rules | str = "standard",
    turn_limit: int = 200,
    time_limit: float = TIME_LIMIT,
    workers: int | None = None,
    progress: bool = True,
) -> Results:
    """Play `games` games for each pair of bots, or for each table of `seats`.

    `bots` are functions, names of built-in bots, .py files or a folder of them. A bot that fails
    forfeits that game, and the rest go on. Interrupt it to get the results so far.
    """
    entrants = read_entrants(bots)
    whole_number("seats", seats, MIN_PLAYERS, MAX_PLAYERS)
    if len(entrants) < seats:
        raise BotError(
            f"Tables of {seats} need at least {seats} bots, not {len(entrants)}.\n"
            "Put them all in one list, such as [my_bot, 'careful']."
        )
    if not isinstance(time_limit, int | float) or not time_limit > 0:
        raise PedroError(f"time_limit is the seconds for one move, not {quoted(time_limit)}.")
    schedule = Schedule(
        len(entrants),
        seats,
        whole_number("games", games, 1, 1_000_000),
        Random().randrange(10**6) if seed is None else whole_number("seed", seed, -(2**63), 2**63),
        State.opening(seats, read_rules(rules), RIVER).rules,
        whole_number("turn_limit", turn_limit, 1, 100_000),
    )
    size = (os.cpu_count() or 1) if workers is None else whole_number("workers", workers, 1, 256)
    judge = Judge(entrants, Results([entrant.name for entrant in entrants], schedule))
    # A notebook paints stderr red, as if the bar were an error.
    stream = sys.stdout if in_notebook() else sys.stderr
    with (
        ProgressBar(
            total=len(schedule), unit=" games", disable=not progress, leave=False, file=stream
        ) as bar,
        WorkerPool(entrants, size, time_limit) as pool,
        suppress(KeyboardInterrupt),
    ):
        for _, (loaded,) in pool.run([Probe((n,))] for n in range(len(entrants))):
            if loaded.failure:
                judge.bar(loaded.failure)
        for job, results in pool.run(schedule.jobs(), judge.wants):
            for bout, result in zip_longest(job, results):
                judge.record(bout.seats, result)
            bar.update(len(job))
    return judge.results


class ProgressBar(tqdm):  # type: ignore[type-arg]  # generic only in its stubs
    # Except where processes fork, tqdm's own lock starts a helper process that stays behind.
    _lock = RLock()


class Judge:
    """Takes games strictly in the schedule's order, so that the workers' pace changes nothing."""

    def __init__(self, entrants: Sequence[Entrant], results: Results) -> None:
        self.results, self._entrants = results, entrants
        self._retired: set[int] = set()
        self._strikes = Counter[int]()

    def wants(self, job: Job) -> bool:
        return self._retired.isdisjoint(job[0].seats)

    def bar(self, failure: Failure) -> None:
        self._retired.add(failure.culprit)
        self._note(failure, "It could not be loaded, so it forfeits every game.")

    def record(self, seats: Sequence[int], result: Result | None) -> None:
        if absent := self._retired.intersection(seats):
            self.results._record(seats, b"", absent, forfeit=True)
            return
        assert result, "A job stops short only when one of its bots has been retired."
        if not (failure := result.failure):
            losers = () if result.loser is None else (seats[result.loser],)
            self.results._record(seats, result.moves, losers, forfeit=False)
            return
        self._strikes[failure.culprit] += failure.costly
        if self._strikes[failure.culprit] == STRIKES:
            self._retired.add(failure.culprit)
            self._note(
                failure,
                f"It was retired after {STRIKES} failures like this, and forfeits the rest.",
            )
        elif self._entrants[failure.culprit].name not in self.results.problems:
            self._note(failure, f"Its first forfeit was game {len(self.results)}.")
        self.results._record(seats, result.moves, (failure.culprit,), forfeit=True)

    def _note(self, failure: Failure, outcome: str) -> None:
        entrant = self._entrants[failure.culprit]
        self.results.problems[entrant.name] = f"{outcome}\n{failure.explained(entrant.line_of)}"
