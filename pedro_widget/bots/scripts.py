"""Bots that are short enough to read."""

from random import Random

from ..engine import Card, View
from .plans import Plan, plans


def reckless(view: View, rng: Random) -> Card:
    """Plays any card."""
    return rng.choice(view.hand)


def careful(view: View, rng: Random) -> Card:
    """Plays the best card for this turn, if the others choose at random."""
    choices = plans(view)
    rng.shuffle(choices)  # so that a tie goes any way
    return min(choices, key=worry).card


def worry(plan: Plan) -> float:
    """How bad a plan looks, in stones. A fall counts as ten."""
    mine = 10 * plan.risk + plan.stones + plan.pay_lost / 2
    theirs = 10 * plan.rival_risk + plan.rival_stones
    return mine - theirs
