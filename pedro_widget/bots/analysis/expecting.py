"""What sensible opponents are likely to play."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ...engine import Card, State, View
from .plans import Beliefs, plans, worry

WARMTH = 0.5  # in stones
WHIM = 0.08  # the share of choices that follow no sense


Chances = NDArray[np.float64]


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


def softly(scores: ArrayLike, warmth: float) -> Chances:
    """Chances that favour high scores: each `warmth` below the best divides a chance by e."""
    values = np.asarray(scores, np.float64)
    weights = np.exp(np.maximum((values - values.max()) / warmth, -200))
    return np.asarray(weights / weights.sum())


def equilibrium(gains: NDArray[np.float64], rounds: int = 80) -> tuple[Chances, Chances]:
    """Mixes of rows and of columns that neither side of a zero-sum game can beat.

    Regret matching plus, with alternating updates and later rounds weighted more.
    """
    sides = (gains, -gains.T)
    regrets = [np.full(len(side), 1e-9) for side in sides]
    mixes = [regret / regret.sum() for regret in regrets]
    totals = [np.zeros(len(side)) for side in sides]
    for round_ in range(1, rounds + 1):
        for me, side in enumerate(sides):
            earned = side @ mixes[1 - me]
            regrets[me] = np.maximum(regrets[me] + earned - earned @ mixes[me], 1e-12)
            mixes[me] = regrets[me] / regrets[me].sum()
            totals[me] += round_**2 * mixes[me]
    return totals[0] / totals[0].sum(), totals[1] / totals[1].sum()
