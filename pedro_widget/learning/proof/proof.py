"""For a level's author: can it be solved, in how many ways, and what does it test?"""

from typing import NamedTuple

from ..levels.goals import Survive, Trap
from ..levels.level import Level
from ..levels.misreadings import MISREADINGS, Misreading
from ..levels.playthrough import Playthrough
from .obstacles import obstacles
from .solver import Solver, TooBig, is_solvable
from .warnings import warnings_for

# The search for one solution has the solver's own limit. These are for what is only nice to know.
MOVES_TO_COUNT = 4_000
MOVES_TO_CATCH = 1_000  # for each misreading


class Proof(NamedTuple):
    solvable: bool
    ways: int  # series of choices that win, against the best defence
    catches: tuple[str, ...]  # keys of MISREADINGS that lead to a miss
    warnings: tuple[str, ...]  # in the reader's language
    complete: bool = True  # False if there may be more ways, or more misreadings caught


def prove(level: Level, moves: int | None = None) -> Proof:
    """Refuses a level that is malformed, or too big to prove in that many moves."""
    if not is_solvable(level, moves):
        return Proof(False, 0, (), (*obstacles(level), *warnings_for(level, solvable=False)))
    start, warnings = Playthrough(level), warnings_for(level)
    if question := level.question:
        truth = question.answer(start.played_out())
        wrong = (
            key
            for key, belief in MISREADINGS.items()
            if question.answer(Playthrough(level, belief=belief).played_out()) != truth
        )
        return Proof(True, 1, tuple(wrong), warnings)
    solver, ways, catches, complete = Solver(MOVES_TO_COUNT), 0, [], True
    try:
        for choice in start.choices():
            ways += solver.ways(start, choice)
    except TooBig:
        ways, complete = max(ways, 0 if level.hidden else solver.most_ways), False
    for key, belief in MISREADINGS.items():
        try:
            if _could_matter(belief, level) and _misleads(belief, start):
                catches.append(key)
        except TooBig:
            complete = False
    return Proof(True, max(1, ways), tuple(catches), warnings, complete)


def _could_matter(belief: Misreading, level: Level) -> bool:
    """Most misreadings are of what follows a fall, which many goals never get to."""
    if belief.walks or level.start.faller is not None:
        return True
    only_who_falls = level.by_chance or all(isinstance(g, Survive | Trap) for g in level.goals)
    return len(level.cast) > 1 and not only_who_falls


def _misleads(belief: Misreading, start: Playthrough) -> bool:
    """Whether choices that win under this belief can lose under the rules."""
    believer, seen = Solver(MOVES_TO_CATCH), set()

    def loses(real: Playthrough, imagined: Playthrough) -> bool:
        if real.outcome() is not None or imagined.outcome() is not None:
            return real.outcome() is False
        if (key := (real.key, imagined.key)) in seen:
            return False
        seen.add(key)
        return any(
            loses(real.after(choice, reply), imagined.after(choice, reply))
            for choice in real.choices()
            if believer.wins(imagined, choice)
            for reply in real.replies_to(choice)
        )

    return loses(start, Playthrough(start.level, belief=belief))
