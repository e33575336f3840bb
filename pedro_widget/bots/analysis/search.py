"""The shark's thinking: one turn searched in full, and a fitted value for what follows.

A duel turn is a zero-sum matrix game. It is solved against an opponent who mostly finds the best
reply and sometimes just plays a cheap, safe card (a restricted Nash response). At larger tables the
shark answers what sensible opponents would play. Either way the result is a mix.
"""

from itertools import permutations
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...base.slow import spend
from ...engine import Card, View, rulebook
from ...engine.rules import MAX_PLAYERS
from .expecting import Chances, equilibrium, inclinations, sensible, softly
from .plans import Beliefs, plans
from .value import Network, fitted, outcomes, stake

TABLES_TRIED = 130  # ways for the others to play, when there are too many to try them all
WARMTH = 0.015  # at a larger table, cards this close in value share the play. A fall is 1.
TRUST = 0.1  # how often a duellist is taken to follow habit, and not to find the best reply
MOVES, _MOVES_AT_SIX = 80, 200  # a search takes as long as playing so many turns


class Strategy(NamedTuple):
    choices: list[tuple[Card, ...]]  # all of this seat's cards for the turn
    chances: Chances
    values: Chances


class Duel(NamedTuple):
    """A turn as a table, with a row for each of a seat's choices and a column for each reply."""

    choices: list[tuple[Card, ...]]
    replies: list[tuple[Card, ...]]
    gains: Chances
    fallers: NDArray[np.int8]


def strategy(
    view: View, rng: Random, network: Network | None = None, trust: float = TRUST
) -> Strategy:
    rulebook.expect_cards(view)
    spend(_MOVES_AT_SIX if view.players == MAX_PLAYERS else MOVES)
    network = network or fitted(view.players == 2)
    if view.players == 2:
        return _in_a_duel(view, network, trust)
    return at_a_table(view, sensible(view), rng, network)


def at_a_table(view: View, beliefs: Beliefs, rng: Random, network: Network) -> Strategy:
    earned = values_at_table(view, beliefs, rng, network)
    chances = softly(earned, WARMTH * stake(view, view.seat))
    return Strategy([(card,) for card in view.hand], chances, earned)


def duel_of(view: View, network: Network) -> Duel:
    holder, other = view.hands[view.order[0]], view.hands[view.order[1]]
    picks = list(permutations(range(len(holder)), view.order.count(view.sombrero)))
    hands = [view.hands[seat] for seat in view.order]

    def table(each: NDArray[Any]) -> NDArray[Any]:
        """With a row for each of the sombrero's picks, and a column for each card of the other."""
        return np.array([each[p[1], :, p[0]] if p[1:] else each[:, p[0]] for p in picks])

    values, faller = outcomes(view, view.seat, hands, network)
    gains, fallers = table(values).astype(float), table(faller)
    pairs = [tuple(holder[n] for n in pick) for pick in picks]
    singles: list[tuple[Card, ...]] = [(card,) for card in other]
    if view.seat == view.sombrero:
        return Duel(pairs, singles, gains, fallers)
    return Duel(singles, pairs, gains.T, fallers.T)


def _in_a_duel(view: View, network: Network, trust: float) -> Strategy:
    choices, replies, gains, _ = duel_of(view, network)
    inclined = inclinations(view, 1 - view.seat)
    against_habit = gains @ np.array([inclined[reply] for reply in replies])
    mine, theirs = equilibrium((1 - trust) * gains + trust * against_habit[:, None])
    return Strategy(choices, mine, gains @ theirs)


def values_at_table(view: View, beliefs: Beliefs, rng: Random, network: Network) -> Chances:
    """Of each card in hand, with three players or more."""
    each = int(TABLES_TRIED ** (1 / len(beliefs)) + 0.5)
    options = [
        spread(view.hands[seat], beliefs[place], each, rng) if place in beliefs else view.hand
        for place, seat in enumerate(view.order)
    ]
    values, faller = outcomes(view, view.seat, options, network)
    my_axis = len(options) - 1 - view.place
    others = tuple(axis for axis in range(len(options)) if axis != my_axis)
    # A few samples judge what follows well enough, but my own fall is rare and must be exact.
    risk = np.array([plan.risk for plan in plans(view, beliefs)])
    fell, price = faller == view.seat, stake(view, view.seat)
    if_unhurt = np.where(fell, values + price, values).mean(others)
    last_bite = view.bites[view.seat] + 1 == view.bites_to_lose
    return np.where(last_bite & (risk > 1 - 1e-9), 0, (if_unhurt - price * risk).clip(0, 1))


def spread(hand: tuple[Card, ...], chances: Chances, number: int, rng: Random) -> tuple[Card, ...]:
    """Cards drawn at even intervals of chance, which varies less than drawing each afresh."""
    marks = (np.arange(number) + rng.random()) / number
    return tuple(hand[min(n, len(hand) - 1)] for n in np.searchsorted(chances.cumsum(), marks))
