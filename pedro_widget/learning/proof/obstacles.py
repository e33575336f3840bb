"""Plain reasons why a goal cannot be met. They spare the solver its longest searches."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import lru_cache
from math import inf

from ...base.errors import problem
from ...base.slow import spend
from ...engine import DECK, Board, Square, State
from ...text import tr, tr_n
from ..levels.goals import Earn, InOrder, Keep, Reach, Trap
from ..levels.level import Level
from ..levels.playthrough import Playthrough

_STEPS = [card for card in DECK if card.steps == 1]
_SQUARES_A_MOVE = 100  # looking at so many takes as long as playing a turn


def obstacles(level: Level) -> Iterator[str]:
    """Each is certain, and names its fix."""
    state, goals = level.start, level.goals
    if len({goal.square for goal in goals if isinstance(goal, Reach)}) > 1:
        yield tr("Pedro cannot stop on two squares at once. Write 'reach B1 then C2' for a route.")
    for goal in goals:
        if isinstance(goal, InOrder) and len(goal.squares) > level.turns:
            yield problem(
                "too-few-turns",
                "Each flag takes a turn. End the goal with 'in {turns} turns', or more.",
                turns=len(goal.squares),
            )
    if state.faller is not None:
        return  # taking a piranha changes the river, the stocks and the hands
    for square in dict.fromkeys(level.flagged):
        yield from _out_of_reach(square, state, level.turns)
    alone = state.players == 1
    for goal in goals:
        earns = isinstance(goal, Earn) and goal.stones > 0
        if alone and (earns or isinstance(goal, Trap)):
            yield tr("This goal needs somebody else to fall. Add a rival.")
        elif earns and "bites" not in level.counters:
            yield problem(
                "no-bites", "Without 'bites' in shows, the level stops before the pay-out. Add it."
            )
        elif alone and isinstance(goal, Keep) and goal.stones > state.stocks[0]:
            yield tr("You cannot keep more stones than you have. Give more, or keep fewer.")


def short_of_stones(now: Playthrough, charge: Callable[[int], object]) -> bool:
    """Whether the stones that may be spent can no longer bridge the way to some flag.

    `charge` hears how many moves that took to find out.
    """
    level, state = now.level, now.state
    if now.belief or state.faller is not None:
        return False  # a misreading may know a cheaper way
    kept = [goal.stones for goal in level.goals if isinstance(goal, Keep) and state.players == 1]
    spare = sum(state.stocks) - max(kept, default=0)
    ahead = level.flagged[level.route.reached(now) if level.route else 0 :]
    if spare < 0:
        return True
    if not (doubtful := {flag for flag in ahead if not _plainly_within(spare, flag, state)}):
        return False
    costs = _stones_to(doubtful, state, spare)
    charge(len(costs) // _SQUARES_A_MOVE)
    return not doubtful <= costs.keys()


def _plainly_within(stones: int, flag: Square, state: State) -> bool:
    (left, right), (top, low) = sorted([flag.x, state.pedro.x]), sorted([flag.y, state.pedro.y])
    in_the_way = (left <= fish.x <= right and top <= fish.y <= low for fish in state.piranhas)
    return right - left + low - top <= stones and not any(in_the_way)


def _out_of_reach(square: Square, state: State, turns: int) -> Iterator[str]:
    steps = abs(square.x - state.pedro.x) + abs(square.y - state.pedro.y)
    if square in state.piranhas:
        yield tr("There is a piranha on {square}. Move it, or the flag.", square=square)
    elif (stones := _stones_to({square}, state).get(square)) is None:
        yield tr("Piranhas block every way to {square}. Take one away.", square=square)
    elif stones > sum(state.stocks):
        yield tr_n(
            "The way to {square} takes at least {n} stone. Give more stones, or add island.",
            "The way to {square} takes at least {n} stones. Give more stones, or add island.",
            stones,
            square=square,
        )
    elif steps > 3 * len(state.order) * turns:
        yield tr("{square} is too far away. Allow more turns, or move the flag.", square=square)


def _stones_to(flags: set[Square], state: State, most: float = inf) -> dict[Square, int]:
    """By the cheapest way, whatever the cards: for the flags, and the squares met on the way."""
    costs, queue, missing = {state.pedro: 0}, deque([state.pedro]), flags - {state.pedro}
    neighbours, dry, piranhas = _neighbours(state.board), state.dry, set(state.piranhas)
    while queue and missing:
        for there in neighbours[here := queue.popleft()]:
            if there not in costs and there not in piranhas:
                free = there in dry
                if (cost := costs[here] + (not free)) <= most:
                    costs[there] = cost
                    missing.discard(there)
                    (queue.appendleft if free else queue.append)(there)
    spend(len(costs) // _SQUARES_A_MOVE)
    return costs


@lru_cache(maxsize=4)
def _neighbours(board: Board) -> dict[Square, list[Square]]:
    return {
        here: [there for step in _STEPS for there in board.ray(here, step) if there]
        for here in board.squares
    }
