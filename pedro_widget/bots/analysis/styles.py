"""The ways in which a player might choose cards. Owl works out which of them fits.

A style is an outlook, which is how the player weighs a turn, and a leaning, which is what they like
in a card for its own sake. Either may be strict, loose or missing.
"""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from ...base.slow import spend
from ...engine import DECK, DIRECTIONS, Card, Square, State, View
from .expecting import Chances, sensible
from .futures import Futures, shift
from .plans import plans

SLIP = 0.04  # the share of cards that follow no style

# What a stone and a stone of pay count for, where a fall is 10, and how much the rival's lot does.
_CARES = np.array(
    [
        (10, stone, pay, -10 * spite, -spite)
        for (stone, pay), spite in product([(0, 0), (1, 0), (1, 0.5), (2, 1.5)], (0, 1))
    ]
)
SAFE_FROM_HERE, SAFEST = 1, 3  # outlooks, by their rows in `Sizing.scores`
_DEPTHS = 2  # the others are taken to play at random, or sensibly
_STRICT, _LOOSE = 100, 1.5  # so a strict outlook leaves only its ties to a leaning
_LEANING_STRENGTHS = (5, 1.2)
_AHEAD = 2  # at a larger table, a player is taken to think of so many cards before their own
_TIE = 1e-9


class Echo(NamedTuple):
    """What was played in the turn before: the player's own last card, and somebody else's."""

    own: Card | None = None
    other: Card | None = None


class Sizing(NamedTuple):
    """How much each outlook and each leaning dislikes the cards of a hand, along the last axis."""

    hand: tuple[Card, ...]
    scores: Chances  # by outlook; for two cards, by the first and then by the second
    leanings: dict[str, Chances]

    def dislikes(self, first: int | None = None) -> tuple[Chances, Chances]:
        """By outlook and by leaning: of the turn's first card, or of the one after `first`.

        The best card has 0, and one that cannot be played has infinity.
        """
        scores, leanings = self.scores, np.array([*self.leanings.values()], float)
        if first is not None:
            scores, leanings[:, first] = scores[:, first], np.inf
        elif scores.ndim == 3:
            scores = scores.min(2)
        ranks = (leanings[:, :, None] > leanings[:, None] + _TIE).sum(2)
        return scores - scores.min(1, keepdims=True), np.sqrt(ranks)

    def chances(self, first: int | None = None) -> Chances:
        """Of each card, for each style."""
        scores, ranks = self.dislikes(first)
        outlooks = np.concatenate([_STRICT * (scores > _TIE), _LOOSE * scores])
        leanings = np.concatenate([0 * ranks[:1], *(ranks * n for n in _LEANING_STRENGTHS)])
        playable = np.arange(len(self.hand)) != first
        weights = np.exp(-outlooks)[:, None] * np.exp(-leanings) * playable
        weights = weights.reshape(-1, len(self.hand))
        slips = SLIP * playable / playable.sum()
        return np.asarray(weights * ((1 - SLIP) / weights.sum(1, keepdims=True)) + slips)

    def prior(self) -> Chances:
        """By style. Having no leaning is as likely as having any."""
        leanings = len(self.leanings) * len(_LEANING_STRENGTHS)
        return np.tile([1, *[1 / leanings] * leanings], 2 * len(self.scores))


def echo(state: State, seat: int) -> Echo:
    if not (last := state._last_turn):
        return Echo()
    return Echo(last.cards_of(seat)[-1], last.cards_of((seat - 1) % state.players)[-1])


@lru_cache(64)
def sizing(state: State, seat: int, heard: Echo) -> Sizing:
    spend(20)
    view, hand = _nearby(state.view(seat)), state.hands[seat]
    place = {card: n for n, card in enumerate(hand)}
    costs = Futures.of(view, 1).costs()[[DECK.index(card) for card in hand]]
    falls = costs > view.stock
    costs = np.where(falls, 10, costs)

    # Some look no further than where Pedro stands, or do not look at all.
    glances = np.array([0 * costs, 10 * falls, costs], float)
    if view.order.count(view.seat) == 2:
        glances = glances[:, :, None] + glances[:, None]
        glances[:, range(len(hand)), range(len(hand))] = np.inf
    thoughts = np.full((_DEPTHS, len(_CARES), *glances.shape[1:]), np.inf)
    for depth, found in enumerate((plans(view), plans(view, sensible(view), watch_next=True))):
        cards = np.array([[place[card] for card in plan.cards] for plan in found]).T
        thoughts[depth][(slice(None), *cards)] = _CARES @ np.array([plan[1:] for plan in found]).T
    scores = np.concatenate([glances, *thoughts])
    return Sizing(hand, scores, _leanings(view, heard, costs.tolist()))


def _leanings(view: View, heard: Echo, costs: list[int]) -> dict[str, Chances]:
    """A number for each card. The lowest is the favourite."""
    hand = view.hand
    steps, moves = np.array([card.steps for card in hand]), np.array([*map(shift, hand)])
    ways, ends = np.sign(moves), np.add(moves, (view.pedro.x, view.pedro.y))

    def distance(*squares: Square) -> Chances:
        gaps = [abs(ends - (square.x, square.y)).sum(1) for square in squares]
        return np.asarray(np.min(gaps or [0 * steps], axis=0))

    def along(card: Card | None) -> Chances:
        return np.asarray(ways @ DIRECTIONS[card.direction] if card else 0 * steps)

    leanings = {
        **{way: ways @ step < 1 for way, step in DIRECTIONS.items()},
        "short": steps,
        "two": steps != 2,
        "long": -steps,
        "cheap": costs,
        "first": np.arange(len(hand)),
        "last": -np.arange(len(hand)),
        "home": distance(view.board.palm),
        "shy": -distance(*view.piranhas),
        "bold": distance(*view.piranhas),
        "again": along(heard.own) < 1,
        "back": along(heard.own) > -1,
        "copy": along(heard.other) < 1,
        "undo": along(heard.other) > -1,
    }
    return {name: np.array(numbers, float) for name, numbers in leanings.items()}


def _nearby(view: View) -> View:
    """The table without the seats that walk long before or after this one, which cost too much."""
    if view.players <= 3:
        return view
    first = min(max(view.place - _AHEAD, 0), view.players - 3)
    seats = view.order[first : max(view.place + 2, first + 3)]
    hands, stocks = (tuple(each[seat] for seat in seats) for each in (view.hands, view.stocks))
    return view._replace(hands=hands, stocks=stocks, sombrero=0, seat=seats.index(view.seat))
