"""The exact odds for the card that a seat is about to choose."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import reduce
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...base.errors import PedroError, quoted, unknown, whole_number
from ...engine import DECK, Card, Square, View, rulebook
from ...engine.squares import square_at
from .expecting import sensible
from .futures import NOBODY, Futures, shift

OTHERS = ("random", "sensible")
Others = str | Mapping[Any, Any]

_EXAMPLE = "{0: {'U2': 3, 'R1': 1}}"


def odds(view: View, *, others: Others = "random") -> dict[Card, float]:
    """For each card in hand, the chance that it makes you fall this turn.

    The cards before yours are chosen uniformly at random, or with `others="sensible"` mostly among
    the cheap and safe ones. Or give weights by seat: with `others={0: {"U2": 3, "R1": 1}}`, seat 0
    plays U2 three times as often as R1, and nothing else. `others={0: "U2"}` is a known card.
    """
    futures, _, weights = _until_my_card(view, others)
    fatal = (futures.costs() > futures.stocks[view.seat]) & (futures.faller == NOBODY)
    total = weights.sum()
    return {card: float(weights[fatal[DECK.index(card)]].sum() / total) for card in view.hand}


def whereabouts(view: View, *, others: Others = "random") -> dict[Square, float]:
    """The chance that your card starts from each square. The rest is the chance of a fall first."""
    futures, options, weights = _until_my_card(view, others)
    width = view.board.width
    moves = [np.array([dx + dy * width for dx, dy in map(shift, cards)]) for cards in options]
    ends = reduce(np.add.outer, reversed(moves), np.array(view.pedro.x + view.pedro.y * width))
    walking = futures.faller == NOBODY
    chances = np.bincount(np.asarray(ends)[walking], weights[walking]) / weights.sum()
    return {square_at(n % width, n // width): float(p) for n, p in enumerate(chances) if p}


def _until_my_card(
    view: View, others: Others
) -> tuple[Futures, list[tuple[Card, ...]], NDArray[np.float64]]:
    """The futures before this seat's card, the cards tried at each place, and a weight for each."""
    if not isinstance(view, View):
        raise PedroError(
            f"Odds are for one seat, so give a view such as game.view(0), not {quoted(view)}."
        )
    if isinstance(others, str) and others not in OTHERS:
        raise PedroError(
            f"{unknown('kind of opponent', others, OTHERS)} Or give weights, such as {_EXAMPLE}."
        )
    habits = {} if isinstance(others, str) else _read_habits(view, others)
    rulebook.expect_cards(view)
    beliefs = sensible(view) if others == "sensible" and view.place else {}
    futures, options, each = Futures.of(view, view.place + 1), [], []
    for place, seat in enumerate(view.order[: view.place]):
        cards = view.chosen if seat == view.seat else view.hands[seat]
        weights = beliefs.get(place, np.ones(len(cards)))
        if seat in habits:
            cards, weights = playable(habits[seat], cards, seat)
        futures = futures.after(seat, cards)
        options.append(cards)
        each.append(weights)
    return futures, options, np.asarray(reduce(np.multiply.outer, reversed(each), np.ones(())))


def _read_habits(view: View, others: object) -> dict[int, dict[Card, Fraction]]:
    """For each seat that is named, the weight of each card."""
    if not isinstance(others, Mapping):
        raise PedroError(
            f"others is 'random', 'sensible' or weights by seat, such as {_EXAMPLE}, "
            f"not {quoted(others)}."
        )
    return {other_seat(view, seat): read_weights(habit, seat) for seat, habit in others.items()}


def other_seat(view: View, seat: object) -> int:
    if not isinstance(seat, Integral):
        raise PedroError(
            f"{quoted(seat)} is not the number of a seat. Seats count from 0, and each has "
            f"its own weights: write {_EXAMPLE}, say."
        )
    if whole_number("A seat", int(seat), 0, view.players - 1) == view.seat:
        raise PedroError(f"Seat {seat} is your own. Give weights only for the other seats.")
    return int(seat)


def read_weights(habit: object, seat: int) -> dict[Card, Fraction]:
    """From a dict of weights, a card, or a list in which each mention counts once."""
    if isinstance(habit, str):
        habit = [habit]
    if isinstance(habit, Sequence | set | frozenset):
        habit = Counter(map(Card.parse, habit))
    if not isinstance(habit, Mapping):
        raise PedroError(
            f"For seat {seat}, give a card, a list of cards, or weights such as "
            f"{{'U2': 3, 'R1': 1}}, not {quoted(habit)}."
        )
    weights: dict[Card, Fraction] = {}
    for name, weight in habit.items():
        if (card := Card.parse(name)) in weights:
            raise PedroError(f"The weights for seat {seat} have {card} twice. Give each card once.")
        if not isinstance(weight, Real) or weight < 0 or not weight < math.inf:
            raise PedroError(
                f"The weight of {card} for seat {seat} is {quoted(weight)}. "
                "Give a number that is 0 or more, such as 3 or 0.25."
            )
        weights[card] = Fraction(int(weight) if isinstance(weight, Integral) else float(weight))
    return weights


def playable(
    weights: Mapping[Card, Fraction], hand: Sequence[Card], seat: int
) -> tuple[tuple[Card, ...], NDArray[np.float64]]:
    """The cards in hand that have any weight. Scaled, so that no product of weights overflows."""
    if not (cards := tuple(card for card in hand if weights.get(card))):
        raise PedroError(
            f"Seat {seat} would have no card to play. "
            f"Give a weight above 0 to a card that it holds: {' '.join(hand)}."
        )
    most = max(weights[card] for card in cards)
    return cards, np.array([float(weights[card] / most) for card in cards])
