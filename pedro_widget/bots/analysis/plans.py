"""What each choice of cards is likely to do this turn."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine import Card, View, rulebook
from .futures import Futures

# For each place in the walking order, the chance of each card in its owner's hand.
Beliefs = Mapping[int, NDArray[np.float64]]


class Plan(NamedTuple):
    """One choice for a turn, with its average outcome."""

    cards: tuple[Card, ...]  # all that this seat plays this turn: two for a duel's sombrero
    risk: float  # the chance that I fall
    stones: float  # that I spend
    pay_lost: int  # at the next pay-out, for no longer holding these cards
    rival_risk: float  # 0, as the next, where there is no rival
    rival_stones: float


def worry(plan: Plan) -> float:
    """How bad a plan looks, in stones. A fall counts as ten."""
    mine = 10 * plan.risk + plan.stones + plan.pay_lost / 2
    theirs = 10 * plan.rival_risk + plan.rival_stones
    return mine - theirs


def plans(view: View, beliefs: Beliefs | None = None, watch_next: bool = False) -> list[Plan]:
    """Every choice open to this seat. Others choose at random, unless `beliefs` says otherwise.

    In a duel the opponent is the rival. `watch_next` makes the next seat one at a larger table.
    """
    rulebook.expect_cards(view)
    duel = view.players == 2
    order = view.order if duel else view.order[: view.place + 1 + watch_next]
    rival = 1 - view.seat if duel else order[-1]
    options = [view.hands[seat] for seat in order]
    if view.chosen:
        options[0] = view.chosen
    start = futures = Futures.of(view, len(order))
    for seat, cards in zip(order, options, strict=True):
        futures = futures.after(seat, cards)

    theirs = [place for place, seat in enumerate(order) if seat != view.seat]
    weights = _chances(options, theirs, beliefs or {}, duel)
    # The latest card's axis comes first. Sorting puts this seat's axes before all the others.
    axes = sorted(range(len(order)), key=lambda axis: order[-1 - axis] != view.seat)

    def average(values: NDArray[Any]) -> list[float]:
        rows = (
            np.broadcast_to(values, futures.faller.shape).transpose(axes).reshape(-1, len(weights))
        )
        # Counting first and dividing once keeps equal chances exactly equal.
        if len(order) > 3 and not beliefs:  # up to three million futures, which all weigh the same
            # Twelve at a time fit in a byte, and bytes add up many times faster than floats.
            few = rows.reshape(len(rows), len(options[theirs[0]]), -1).sum(axis=1, dtype=np.int8)
            return list((few.sum(axis=1, dtype=np.int32) / len(weights)).tolist())
        return list((rows @ weights / weights.sum()).tolist())

    def fate(seat: int) -> tuple[list[float], list[float]]:
        return average(futures.faller == seat), average(start.stocks[seat] - futures.stocks[seat])

    risks, stones = fate(view.seat)
    rival_risks, rival_stones = fate(rival) if rival != view.seat else ([0.0] * len(risks),) * 2
    hand = view.hands[view.seat]
    choices: list[tuple[Card, ...]] = [(card,) for card in hand]
    if order.count(view.seat) == 2:
        choices = [(first, third) for third in hand for first in options[0]]
    pay = view.rules.pay(hand)
    return [
        Plan(
            cards,
            risks[n],
            stones[n],
            pay - view.rules.pay([card for card in hand if card not in cards]),
            rival_risks[n],
            rival_stones[n],
        )
        for n, cards in enumerate(choices)
        if len(set(cards)) == len(cards)
    ]


def _chances(
    options: Sequence[Sequence[Card]], places: Sequence[int], beliefs: Beliefs, duel: bool
) -> NDArray[np.float64]:
    """A weight for each way that the others can fill their places."""
    each = [beliefs.get(place, np.ones(len(options[place]))) for place in reversed(places)]
    weights = reduce(np.multiply.outer, each, np.ones(()))
    if duel and len(places) == 2:
        np.fill_diagonal(weights, 0)  # nobody plays the same card twice
    return np.asarray(weights).ravel()
