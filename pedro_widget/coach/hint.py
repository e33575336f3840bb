"""A good card, with the reason in one sentence."""

from collections.abc import Sequence
from random import Random

from ..bots.expecting import sensible
from ..bots.plans import Plan, plans
from ..bots.search import strategy
from ..engine import Card, View
from ..game.narration import named
from ..text import listed
from .review import CLEARLY

CLOSE = 0.03  # in falls


def hint(view: View, names: Sequence[str]) -> tuple[tuple[Card, ...], str]:
    """The cards that the shark likes best here, and why."""
    choices, _, values = strategy(view, Random(0))
    value, at_random = dict(zip(choices, values, strict=True)), plans(view)
    # Never a choice that the review would mark.
    least = min(plan.risk for plan in at_random)
    sound = [plan for plan in at_random if plan.risk - least < CLEARLY]
    # Of choices that are about as good, the one that the odds on the cards also favour.
    best = max(value[plan.cards] for plan in sound)
    plan = min((p for p in sound if value[p.cards] > best - CLOSE), key=lambda p: p.risk)
    cards = plan.cards
    likely = next(p for p in plans(view, sensible(view), watch_next=True) if p.cards == cards)
    reasons = [_safety(plan, likely, least), _gain(plan, likely, view, names)]
    return cards, f"Try {named(cards)}: it {listed(filter(None, reasons))}."


def _safety(plan: Plan, likely: Plan, least_risk: float) -> str:
    if plan.risk == 0:
        return "cannot make you fall"
    if least_risk == 1:
        return "falls like any other"
    if plan.risk == least_risk:
        return "is your safest choice"
    return "is almost safe against sensible cards" if likely.risk < 0.05 else "is worth the risk"


def _gain(plan: Plan, likely: Plan, view: View, names: Sequence[str]) -> str:
    if likely.rival_risk >= 0.2:
        return f"leaves {names[(view.seat + 1) % view.players]} in danger"
    if plan.stones == 0 and plan.risk < 1:
        return "needs no stone"
    if likely.stones < 0.5 and plan.risk < 1:
        return "will probably need no stone"
    return "keeps the cards that pay" if plan.pay_lost == 0 else ""
