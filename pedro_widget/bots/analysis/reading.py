"""What Owl expects of a player: every style, weighed by how well it explains their past cards."""

from functools import lru_cache

import numpy as np

from ...engine import State
from .expecting import Chances, Choice, Mix
from .styles import Echo, echo, sizing

FADING = 0.95  # a turn counts this much as the next, since people change their ways
_MEMORY = 24, 40  # the most turns that are remembered: of one rival, and of all together


def reading(state: State, seat: int) -> Mix:
    """The chance of each of this seat's choices, from the history alone."""
    now = sizing(state._as_state(), seat, echo(state, seat))
    remembered = min(_MEMORY[0], _MEMORY[1] // (state.players - 1))
    fit = np.zeros(len(prior := now.prior()))
    for turn in state.history[-remembered:]:
        before = turn.before
        fit = FADING * fit + _evidence(before, seat, echo(before, seat), turn.cards_of(seat))
    belief = prior * np.exp(fit - fit.max())
    firsts = now.chances() * (belief / belief.sum())[:, None]
    if state.order.count(seat) == 1:
        return dict(zip([(card,) for card in now.hand], firsts.sum(0).tolist(), strict=True))
    return {
        (first, second): chance
        for n, first in enumerate(now.hand)
        for second, chance in zip(now.hand, (firsts[:, n] @ now.chances(n)).tolist(), strict=True)
        if second != first
    }


def guess(state: State, seat: int) -> Choice:
    """The choice that Owl thinks likeliest."""
    mix = reading(state, seat)
    return max(mix, key=lambda cards: round(mix[cards], 9))


@lru_cache(1024)
def _evidence(state: State, seat: int, heard: Echo, cards: Choice) -> Chances:
    """For each style, the logarithm of the chance of these cards."""
    then = sizing(state, seat, heard)
    first, *second = map(then.hand.index, cards)
    chances = then.chances()[:, first]
    return np.log(chances * then.chances(first)[:, second[0]] if second else chances)
