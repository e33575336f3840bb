"""Running a job, wherever its bots are."""

from collections import Counter
from collections.abc import Mapping
from typing import Protocol

from ...bots.failures import Failure
from .jobs import STRIKES, Forfeit, Job, JobResult, Probe, Sitter


class Contestant(Sitter, Protocol):
    """An entrant, with the guards round it."""

    overheard: bool  # then it adds to the next two
    printed: list[str]
    thought: float

    def load(self, rehearsal: bool) -> tuple[Failure, ...]:
        """Start afresh, and give what was skipped. Only a rehearsal leaves out a stuck line."""

    def leave(self) -> None:
        """A game has ended, perhaps before all its answers were heard."""


def play(job: Job, contestants: Mapping[int, Contestant]) -> list[JobResult]:
    """Stops early once a bot is out."""
    results, strikes, loaded = [], Counter[int](), set[int]()
    for task in job:
        rehearsal, skipped = isinstance(task, Probe) and not task.view, tuple[Failure, ...]()
        for entrant, one in contestants.items():
            one.overheard, one.printed, one.thought = entrant == task.overheard, [], 0.0
        try:
            for entrant in task.seats:
                if entrant not in loaded:
                    skipped = contestants[entrant].load(rehearsal)
                    loaded.add(entrant)
            result = task.run(contestants)
        except Forfeit as forfeit:
            result = JobResult(failure=forfeit.failure)
        if rehearsal:
            result = result._replace(skipped=skipped)
        if task.overheard is not None:
            heard = contestants[task.overheard]
            result = result._replace(printed=tuple(heard.printed), thought=heard.thought)
        results.append(result)
        for one in contestants.values():
            one.leave()
        if result.failure and result.failure.costly:
            strikes[result.failure.culprit] += 1
            loaded.discard(result.failure.culprit)
        if STRIKES in strikes.values() or (result.failure and isinstance(task, Probe)):
            break
    return results
