"""The five players. A plan is a choice of cards, with its average outcome: see plans.py.

Each imports what it thinks with, so that naming a bot loads no NumPy.
"""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING

from ..engine import Card, View

if TYPE_CHECKING:
    from .analysis.plans import Plan


def reckless(view: View, rng: Random) -> Card:
    """Plays any card."""
    return rng.choice(view.hand)


def careful(view: View, rng: Random) -> Card:
    """Plays the best card for this turn, if the others choose at random."""
    from .analysis.plans import plans, worry

    return lowest(worry, plans(view), rng)


def miser(view: View, rng: Random) -> Card:
    """Like careful, but hates to part with a stone, or with a card that pays."""
    from .analysis.plans import Plan, plans, worry

    def pain(plan: Plan) -> float:
        return worry(plan) + plan.stones + plan.pay_lost

    return lowest(pain, plans(view), rng)


def trapper(view: View, rng: Random) -> Card:
    """Expects sensible cards from the others, and leaves the next player badly placed."""
    from .analysis.expecting import sensible
    from .analysis.plans import plans, worry

    return lowest(worry, plans(view, sensible(view), watch_next=True), rng)


def shark(view: View, rng: Random) -> Card:
    """Weighs what the turn leads to, and mixes its cards so that nobody can read it."""
    from .analysis.search import strategy

    choices, chances, _ = strategy(view, rng)
    done = len(view.chosen)
    fitting = [n for n, cards in enumerate(choices) if cards[:done] == view.chosen]
    return choices[rng.choices(fitting, chances[fitting].tolist())[0]][done]


def lowest(score: Callable[["Plan"], float], choices: list["Plan"], rng: Random) -> Card:
    rng.shuffle(choices)  # so that a tie goes any way
    return min(choices, key=score).card
