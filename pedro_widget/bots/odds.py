"""The exact odds for the card that a seat is about to choose."""

from functools import reduce

import numpy as np
from numpy.typing import NDArray

from ..engine import DECK, Card, PedroError, Square, View, rulebook
from ..engine.errors import quoted, unknown
from ..engine.squares import square_at
from .expecting import sensible
from .futures import NOBODY, Futures, shift

OTHERS = ("random", "sensible")


def odds(view: View, *, others: str = "random") -> dict[Card, float]:
    """For each card in hand, the chance that it makes you fall this turn.

    The cards before yours are chosen uniformly at random, or with `others="sensible"` mostly among
    the cheap and safe ones.
    """
    futures, _, weights = _until_my_card(view, others)
    fatal = (futures.costs() > futures.stocks[view.seat]) & (futures.faller == NOBODY)
    total = weights.sum()
    return {card: float(weights[fatal[DECK.index(card)]].sum() / total) for card in view.hand}


def whereabouts(view: View, *, others: str = "random") -> dict[Square, float]:
    """The chance that your card starts from each square. The rest is the chance of a fall first."""
    futures, options, weights = _until_my_card(view, others)
    width = view.board.width
    moves = [np.array([dx + dy * width for dx, dy in map(shift, cards)]) for cards in options]
    ends = reduce(np.add.outer, reversed(moves), np.array(view.pedro.x + view.pedro.y * width))
    walking = futures.faller == NOBODY
    chances = np.bincount(np.asarray(ends)[walking], weights[walking]) / weights.sum()
    return {square_at(n % width, n // width): float(p) for n, p in enumerate(chances) if p}


def _until_my_card(
    view: View, others: str
) -> tuple[Futures, list[tuple[Card, ...]], NDArray[np.float64]]:
    """The futures before this seat's card, the cards tried at each place, and a weight for each."""
    if not isinstance(view, View):
        raise PedroError(
            f"Odds are for one seat, so give a view such as game.view(0), not {quoted(view)}."
        )
    if others not in OTHERS:
        raise unknown("kind of opponent", others, OTHERS)
    rulebook.expect_cards(view)
    beliefs = sensible(view) if others == "sensible" and view.place else {}
    earlier = view.order[: view.place]
    options = [view.chosen if seat == view.seat else view.hands[seat] for seat in earlier]
    futures = Futures.of(view, len(earlier) + 1)
    for seat, cards in zip(earlier, options, strict=True):
        futures = futures.after(seat, cards)
    each = [beliefs.get(place, np.ones(len(cards))) for place, cards in enumerate(options)]
    return futures, options, np.asarray(reduce(np.multiply.outer, reversed(each), np.ones(())))
