"""A good card, with the reason in one sentence."""

from collections.abc import Sequence
from random import Random

from ..bots.expecting import sensible
from ..bots.plans import Plan, plans
from ..bots.search import strategy
from ..engine import Card, View
from ..engine.errors import listed

CLOSE = 0.03  # in falls


def percent(chance: float) -> str:
    """Never rounds to 0% or 100%, which promise certainty."""
    if 1e-9 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 - 1e-9 else f"{chance:.0%}"


def named(cards: Sequence[Card]) -> str:
    return " then ".join(card.label for card in cards)


def hint(view: View, names: Sequence[str]) -> tuple[tuple[Card, ...], str]:
    """The cards that the shark likes best here, and why."""
    choices, _, values = strategy(view, Random(0))
    at_random = plans(view)
    # Of choices that are about as good, the one that the odds on the cards also favour.
    good = [
        cards for cards, value in zip(choices, values, strict=True) if value > values.max() - CLOSE
    ]
    cards = min(
        (plan for plan in at_random if plan.cards in good), key=lambda plan: plan.risk
    ).cards
    plan = next(plan for plan in at_random if plan.cards == cards)
    likely = next(p for p in plans(view, sensible(view), watch_next=True) if p.cards == cards)
    reasons = [_safety(plan, likely, at_random), _gain(plan, likely, view, names)]
    return cards, f"Try {named(cards)}: it {listed(filter(None, reasons))}."


def _safety(plan: Plan, likely: Plan, all_plans: Sequence[Plan]) -> str:
    if plan.risk == 0:
        return "cannot make you fall"
    if plan.risk == 1 and min(other.risk for other in all_plans) == 1:
        return "falls like any other"
    if plan.risk == min(other.risk for other in all_plans):
        return "is your safest choice"
    return f"is {'almost safe' if likely.risk < 0.05 else 'worth the risk'}"


def _gain(plan: Plan, likely: Plan, view: View, names: Sequence[str]) -> str:
    if likely.rival_risk >= 0.2:
        return f"leaves {names[(view.seat + 1) % view.players]} in danger"
    if plan.stones == 0 and plan.risk < 1:
        return "needs no stone"
    if likely.stones < 0.5 and plan.risk < 1:
        return "will probably need no stone"
    return "keeps the cards that pay" if plan.pay_lost == 0 else ""
