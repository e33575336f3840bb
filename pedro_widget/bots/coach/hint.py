"""A good card, with the reason in a sentence or two."""

from collections.abc import Sequence
from random import Random

from ...engine import Card, View
from ...game.names import shown_name
from ...game.narration import named
from ...text import Message, tr
from ..analysis.expecting import sensible
from ..analysis.plans import Plan, plans
from ..analysis.search import strategy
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
    advice = tr(_safety(plan, likely, least), cards=named(cards))
    return cards, f"{advice} {_gain(plan, likely, view, names)}".strip()


def _safety(plan: Plan, likely: Plan, least_risk: float) -> Message:
    if plan.risk == 0:
        return Message("Try {cards}: it cannot make you fall.")
    if least_risk == 1:
        return Message("Try {cards}: it falls like any other.")
    if plan.risk == least_risk:
        return Message("Try {cards}: it is your safest choice.")
    if likely.risk < 0.05:
        return Message("Try {cards}: it is almost safe against sensible cards.")
    return Message("Try {cards}: it is worth the risk.")


def _gain(plan: Plan, likely: Plan, view: View, names: Sequence[str]) -> str:
    if likely.rival_risk >= 0.2:
        rival = names[(view.seat + 1) % view.players]
        return tr("It leaves {name} in danger.", name=shown_name(rival))
    if plan.stones == 0 and plan.risk < 1:
        return tr("It needs no stone.")
    if likely.stones < 0.5 and plan.risk < 1:
        return tr("It will probably need no stone.")
    return tr("It keeps the cards that pay.") if plan.pay_lost == 0 else ""
