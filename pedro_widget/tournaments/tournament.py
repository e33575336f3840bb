"""Running a tournament."""

import os
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest
from random import Random

from ..base.errors import PedroError, quoted, whole_number
from ..base.progress_bar import ProgressBar
from ..bots.failures import BotError, Failure
from ..engine import Rules, State
from ..engine.board import RIVER
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS, read_rules
from .arena import TIME_LIMIT, open_arena
from .check import in_notebook
from .entrants.entrant import Entrant
from .entrants.entries import Entries, built_in
from .entrants.intake import Intake
from .interrupts import uninterrupted
from .participants import enrol
from .results.results import Results
from .schedule import Schedule
from .workers.jobs import STRIKES, TURN_LIMIT, Bout, Job, JobResult, Probe

TRIALS = 3  # games for a bot that has won only by forfeits, of which it must finish most


def tournament(
    bots: Entries,
    games: int = 20,
    seed: int | None = None,
    *,
    seats: int = 2,
    rules: Rules | str = "standard",
    turn_limit: int = TURN_LIMIT,
    time_limit: float = TIME_LIMIT,
    workers: int | None = None,
    progress: bool = True,
) -> Results:
    """Play `games` games for each pair of bots, or for each table of `seats`.

    `bots` are functions, names of built-in bots, .py files, notebooks, folders or zips. A bot that
    fails forfeits that game, and the rest go on. Interrupt it to get the results so far.
    """
    with Intake() as intake:
        return Tournament(
            bots, intake, games, seed, seats, rules, time_limit, workers, turn_limit
        ).play(progress)


class Tournament:
    """Once made, it knows its entrants and its games, and has played none."""

    def __init__(
        self,
        bots: Entries,
        intake: Intake,
        games: int,
        seed: int | None,
        seats: int,
        rules: Rules | str,
        time_limit: float,
        workers: int | None,
        turn_limit: int = TURN_LIMIT,
    ) -> None:
        if not isinstance(time_limit, int | float) or not time_limit > 0:
            raise PedroError(f"time_limit is the seconds for one move, not {quoted(time_limit)}.")
        self._time_limit = time_limit
        self.participants = enrol(bots, intake, time_limit)
        entrants = len(self.participants.entrants)
        if entrants < whole_number("seats", seats, MIN_PLAYERS, MAX_PLAYERS):
            absent = "\n".join(f"{one.name}: {one.absent}" for one in self.participants.absent)
            raise BotError(
                f"Tables of {seats} need at least {seats} bots, not {entrants}.\n"
                + (absent or "Put them all in one list, such as [my_bot, 'careful'].")
            )
        seed = Random().randrange(10**6) if seed is None else seed
        self.schedule = Schedule(
            entrants,
            seats,
            whole_number("games", games, 1, 1_000_000),
            whole_number("seed", seed, -(2**63), 2**63),
            State.opening(seats, read_rules(rules), RIVER).rules,
            whole_number("turn_limit", turn_limit, 1, 100_000),
        )
        enough = 2 * (os.cpu_count() or 1)  # a table often waits
        self._workers = enough if workers is None else whole_number("workers", workers, 1, 256)

    def play(self, progress: bool = True) -> Results:
        entrants, schedule = self.participants.entrants, self.schedule
        judge = Judge(entrants, Results(self.participants, schedule))
        # A notebook paints stderr red, as if the bar were an error.
        stream = sys.stdout if in_notebook() else sys.stderr
        with (
            suppress(KeyboardInterrupt),
            open_arena([*entrants, built_in("reckless")], self._workers, self._time_limit) as arena,
            ProgressBar(
                total=len(schedule), unit=" games", disable=not progress, leave=False, file=stream
            ) as bar,
        ):
            for (probe,), (loaded,) in arena.run([Probe((n,))] for n in range(len(entrants))):
                judge.admit(number := probe.seats[0], loaded)
                bar.set_postfix_str(f"{number + 1} of {len(entrants)} bots loaded")
            bar.set_postfix_str("", refresh=False)
            for job, results in arena.run(schedule.jobs(), judge.wants):
                with uninterrupted():
                    for bout, result in zip_longest(job, results):
                        judge.record(bout.seats, result)
                bar.update(len(job))
            for job, results in arena.run(map(self._trial, judge.unproven()), judge.wants):
                judge.hear_trial(job[0].seats[0], results)
        judge.close()
        return judge.results

    def _trial(self, entrant: int) -> list[Bout]:
        """Games against `reckless`, which the arena has after the last entrant."""
        schedule = self.schedule
        seats = (entrant, *[schedule.entrants] * (schedule.seats - 1))
        return [Bout(seats, seed, schedule.rules, schedule.turn_limit) for seed in range(TRIALS)]


class Judge:
    """Takes games strictly in the schedule's order, so that the workers' pace changes nothing."""

    def __init__(self, entrants: Sequence[Entrant], results: Results) -> None:
        self.results, self._entrants = results, entrants
        self._retired: set[int] = set()
        self._strikes = Counter[int]()
        self._proven: set[int] = set()

    def wants(self, job: Job) -> bool:
        return self._retired.isdisjoint(job[0].seats)

    def admit(self, number: int, loaded: JobResult) -> None:
        entrant = self._entrants[number]
        if remarks := entrant.remarks(loaded.skipped):
            self.results.skipped[entrant.name] = remarks
        if loaded.failure:
            self._retired.add(number)
            self._note(loaded.failure, "It could not be loaded, so it forfeits every game.")

    def record(self, seats: Sequence[int], result: JobResult | None) -> None:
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
            self._note(failure, f"It first failed in game {len(self.results)}.")
        self.results._record(seats, result.moves, (failure.culprit,), forfeit=True)

    def unproven(self) -> list[int]:
        return [n for n in self.results._tally.unproven() if n not in self._proven]

    def hear_trial(self, number: int, results: Sequence[JobResult]) -> None:
        """A bot whose rivals always failed first has yet to show that it would not have."""
        failures = [result.failure for result in results if result.failure]
        if len(failures) < len(results) / 2:
            self._proven.add(number)
        elif failures and self._entrants[number].name not in self.results.problems:
            self._note(failures[0], "It failed in a trial game against reckless.")

    def close(self) -> None:
        """A bot that fails, and cannot finish a game, gains nothing by others failing sooner."""
        problems = self.results.problems
        failing = [n for n in self.unproven() if self._entrants[n].name in problems]
        self.results._tally.forfeit_wins(failing)
        for number in failing:
            problems[self._entrants[number].name] += (
                "\nIt finished no game, so it forfeits those in which a rival failed first too."
            )

    def _note(self, failure: Failure, outcome: str) -> None:
        entrant = self._entrants[failure.culprit]
        # A line that was skipped is often the cause.
        why, skipped = failure.explained(entrant.line_of), self.results.skipped.get(entrant.name)
        self.results.problems[entrant.name] = "\n".join(filter(None, [outcome, why, skipped]))
