"""The best choice against these rivals, with the reason in a sentence or two."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine import Card, View
from ...game.names import shown_name
from ...game.narration import named
from ...text import Message, tr
from ..analysis.plans import Plan, plans
from ..analysis.study import Prospect, Rivals, Study, study
from .review import LIKELY


class Suggestion(NamedTuple):
    cards: tuple[Card, ...]
    reason: str
    guesses: dict[int, Card]  # the likeliest card at each other place


def hint(view: View, names: Sequence[str], rivals: Rivals) -> Suggestion:
    return suggest(study(view, rivals), names)


def suggest(found: Study, names: Sequence[str]) -> Suggestion:
    view, best = found.view, found.best
    at_random = plans(view)
    plan = next(one for one in at_random if one.cards == best.cards)
    advice = tr(_safety(best, plan, at_random), cards=named(best.cards))
    likeliest = {seat: iter(found.likeliest(seat)) for seat in found.expected}
    guesses = {n: next(likeliest[seat]) for n, seat in enumerate(view.order) if seat in likeliest}
    reason = f"{advice} {_gain(found, plan, view, names)}".strip()
    return Suggestion(best.cards, reason, guesses)


def _safety(best: Prospect, plan: Plan, at_random: Sequence[Plan]) -> Message:
    """A plan is against random cards, so its risk is 0 or 1 only if no card can change that."""
    if plan.risk == 0:
        return Message("Try {cards}: it cannot make you fall.")
    if all(one.risk == 1 for one in at_random):
        return Message("Try {cards}: it falls like any other.")
    if best.risk == 0:
        return Message("Try {cards}: it is safe if I have guessed right.")
    if best.risk >= LIKELY:
        return Message("Try {cards}: you may fall, but nothing is better.")
    return Message("Try {cards}: it is worth the risk.")


def _gain(found: Study, plan: Plan, view: View, names: Sequence[str]) -> str:
    rival = (view.seat + 1) % view.players
    name = shown_name(names[rival])
    if found.best.trap > LIKELY:
        return tr("{name} will probably fall.", name=name)
    if view.players == 2 and found.expected[rival][guess := found.likeliest(rival)] >= LIKELY:
        return tr("I guess that {name} plays {cards}.", name=name, cards=named(guess))
    if plan.stones == plan.risk == 0:
        return tr("It needs no stone.")
    return tr("It keeps the cards that pay.") if plan.pay_lost == 0 else ""
