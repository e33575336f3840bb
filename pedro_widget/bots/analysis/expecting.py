"""What sensible opponents are likely to play."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ...engine import Card, State, View
from .plans import Beliefs, plans, worry

WARMTH = 0.5  # in stones
WHIM = 0.08  # the share of choices that follow no sense

Chances = NDArray[np.float64]
Choice = tuple[Card, ...]  # all of a seat's cards for the turn
Mix = Mapping[Choice, float]


def inclinations(state: State, seat: int) -> Mix:
    """The chance of each choice by a seat that prefers cheap, safe cards, as `careful` does."""
    choices = plans(state.view(seat))
    chances = softly([-worry(plan) for plan in choices], WARMTH)
    return dict(zip([plan.cards for plan in choices], chances.tolist(), strict=True))


def sensible(view: View, known: Mapping[int, Mix] | None = None) -> Beliefs:
    """The chance of each card at each other seat's place: mostly by inclination.

    `known` has inclinations that are already worked out, by seat.
    """
    beliefs: dict[int, Chances] = {}
    for seat in set(view.order) - {view.seat}:
        likely, hand = known[seat] if known else inclinations(view, seat), view.hands[seat]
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


def equilibrium(gains: NDArray[np.floating[Any]]) -> tuple[Chances, Chances]:
    """Mixes of rows and of columns that neither side of a zero-sum game can beat.

    The simplex method, written out because the browser's Python has no SciPy.
    """
    rows, columns = gains.shape
    if rows > columns:  # the tableau has a line for each row
        return equilibrium(-gains.T)[::-1]
    table = np.zeros((rows + 1, columns + rows + 1))
    table[:-1, :columns] = 1 + (gains - gains.min()) / (np.ptp(gains) or 1)
    table[:-1, columns:-1] = np.eye(rows)
    table[:-1, -1] = 1 + 1e-9 * np.sqrt(np.arange(rows))  # uneven, so that no tie makes a cycle
    table[-1, :columns] = -1
    basis = np.arange(columns, columns + rows)
    while table[-1, entering := table[-1, :-1].argmin()] < -1e-10:
        rising = np.flatnonzero(table[:-1, entering] > 1e-10)
        leaving = rising[(table[rising, -1] / table[rising, entering]).argmin()]
        pivot = table[leaving] / table[leaving, entering]
        table -= np.outer(table[:, entering], pivot)
        table[leaving], basis[leaving] = pivot, entering
    used = np.bincount(basis, table[:-1, -1], columns + rows)[:columns]
    mine, theirs = (np.where(side > 1e-7, side, 0) for side in (table[-1, columns:-1], used))
    return mine / mine.sum(), theirs / theirs.sum()
