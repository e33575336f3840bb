"""Turning scores into chances."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Chances = NDArray[np.float64]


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
