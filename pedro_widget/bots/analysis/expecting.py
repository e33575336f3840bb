"""What sensible opponents are likely to play."""

import numpy as np

from ...engine import Card, State, View
from .mixing import Chances, softly
from .plans import Beliefs, plans, worry

WARMTH = 0.5  # in stones
WHIM = 0.08  # the share of choices that follow no sense


def inclinations(state: State, seat: int) -> dict[tuple[Card, ...], float]:
    """The chance of each choice by a seat that prefers cheap, safe cards, as `careful` does."""
    choices = plans(state.view(seat))
    chances = softly([-worry(plan) for plan in choices], WARMTH)
    return dict(zip([plan.cards for plan in choices], chances.tolist(), strict=True))


def sensible(view: View) -> Beliefs:
    """The chance of each card at each other seat's place: mostly by inclination."""
    beliefs: dict[int, Chances] = {}
    for seat in set(view.order) - {view.seat}:
        likely, hand = inclinations(view, seat), view.hands[seat]
        places = [place for place, owner in enumerate(view.order) if owner == seat]
        for nth, place in enumerate(places):
            cards = [hand.index(choice[nth]) for choice in likely]
            beliefs[place] = (1 - WHIM) * np.bincount(
                cards, list(likely.values()), len(hand)
            ) + WHIM / len(hand)
    return beliefs
