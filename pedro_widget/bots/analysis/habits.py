"""What the scripted rivals think of each choice. Each plays one with the lowest score."""

from ...engine import Card, View
from .expecting import sensible
from .plans import plans, worry

Scores = dict[tuple[Card, ...], float]


def careful(view: View) -> Scores:
    return {plan.cards: worry(plan) for plan in plans(view)}


def miser(view: View) -> Scores:
    return {plan.cards: worry(plan) + plan.stones + plan.pay_lost for plan in plans(view)}


def trapper(view: View) -> Scores:
    return {plan.cards: worry(plan) for plan in plans(view, sensible(view), watch_next=True)}


HABITS = {"careful": careful, "miser": miser, "trapper": trapper}
