"""How good a position is for a seat: features of many positions at once, and a small network.

The value is the falls to come, discounted round by round: -1 for each of mine, and +1 shared among
the others for each of theirs. `tools/fit_shark.py` fits the network by self-play.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine import DECK, Card, State
from .futures import DEADLY, DRY, NOBODY, PLENTY, Futures, offsets

Floats = NDArray[np.float32]
Network = Mapping[str, Floats]  # w0, b0, w1, b1, w2, b2

WEIGHTS = Path(__file__).with_name("value.npz")
SIGHT = 2  # features look this many cards ahead
NEXT_TURN, NEXT_ROUND = 0.98, 0.7  # discounts

_STEPS = np.array([card.steps for card in DECK])


class Positions(NamedTuple):
    """Positions at the start of a turn, along the last axis of each array."""

    like: State  # for the rules and the walking order
    futures: Futures
    hands: NDArray[np.bool_]  # by seat, then by card of the deck

    @staticmethod
    def of(state: State) -> "Positions":
        one = Futures.of(state, SIGHT)
        stocks = tuple(stock[None] for stock in one.stocks)
        futures = Futures(SIGHT, one.land[:, None], stocks, one.faller)
        return Positions(state, futures, _held(state)[..., None])


def outcomes(
    state: State, seat: int, options: Sequence[Sequence[Card]], network: Network
) -> tuple[Floats, NDArray[np.int8]]:
    """For each way of playing the turn: its value to a seat, and who falls.

    `options` has the cards to try at each place. Axes are as in `Futures`.
    """
    start = futures = Futures.of(state, len(options) + SIGHT)
    for owner, cards in zip(state.order, options, strict=True):
        futures = futures.after(owner, cards)
    faller = futures.faller.ravel()
    fell = faller != NOBODY
    following = evaluate(network, features(_next_turn(state, start, futures, options), seat))

    last_bite = np.array([bites + 1 >= state.bites_to_lose for bites in state.bites])
    reward = np.where(faller == seat, -1, 1 / (state.players - 1))
    after_a_fall = reward + np.where(last_bite[faller], 0, NEXT_ROUND * following)
    values = np.where(fell, after_a_fall, NEXT_TURN * following).astype(np.float32)
    return values.reshape(futures.faller.shape), futures.faller


def _next_turn(
    state: State, start: Futures, futures: Futures, options: Sequence[Sequence[Card]]
) -> Positions:
    """After a fall, Pedro is taken to stand where the turn began: near enough, and far cheaper."""
    shape, size = futures.faller.shape, futures.faller.size
    fell = futures.faller.ravel() != NOBODY
    hands = np.repeat(_held(state)[..., None], size, axis=2)
    played = np.indices(shape).reshape(len(shape), size)[::-1]
    for owner, cards, which in zip(state.order, options, played, strict=True):
        hands[owner, np.array([DECK.index(card) for card in cards])[which], np.arange(size)] = False

    stocks = []
    for hand, stock in zip(hands, futures.stocks, strict=True):
        left = np.broadcast_to(stock, shape).ravel()
        paid = _pay(hand, state) + left * state.rules.keep_leftovers
        stocks.append(np.minimum(np.where(fell, paid, left), PLENTY).astype(np.int8))
    hands |= fell | ~hands.any((0, 1))
    here = start.land[: len(offsets(SIGHT)), None]
    land = np.where(fell, here, futures.land.reshape(-1, size))
    like = state._replace(sombrero=(state.sombrero + 1) % state.players)
    return Positions(like, Futures(SIGHT, land, tuple(stocks), start.faller), hands)


def features(positions: Positions, seat: int) -> Floats:
    """A row for each feature. None of them changes when the board is turned or mirrored."""
    like, futures, hands = positions
    first, land = like.sombrero, futures.land
    now = futures.costs()
    then = futures.after(first, DECK).costs()  # by card, then by the first card before it
    # The first player is expected to choose a safe card, and to prefer a cheap one.
    safe_starts = hands[first] & (now <= futures.stocks[first])
    likely = safe_starts / (1 + now.astype(np.float32)) + np.float32(1e-4)
    likely /= likely.sum(0)
    dear = np.einsum("ban,an->bn", np.minimum(then, 3).astype(np.float32), likely)

    def prospects(who: int) -> Floats:
        hand, stock = hands[who], futures.stocks[who]
        fatal = then > stock
        risk = np.where(hand, np.einsum("ban,an->bn", fatal.astype(np.float32), likely), 1)
        cornered = ((fatal & hand[:, None]).sum(0, np.int8) * safe_starts).max(0)
        safe = hand & (now <= stock)
        return _rows(
            *(stock > n for n in range(6)),
            np.minimum(stock, 12) / 6,
            *(hand[steps == _STEPS].sum(0) / 4 for steps in (1, 2, 3)),
            _pay(hand, like) / 6,
            safe.any(0),
            safe.sum(0) / 6,
            (hand & (now == 0)).sum(0) / 4,
            np.where(safe, now, 4).min(0) / 2,
            2 * risk.min(0),
            np.square(np.square(1 - risk)).sum(0) / 4,
            (1 - risk).sum(0) / 6,
            np.where(hand, dear + 4 * risk, 7).min(0) / 3,
            cornered / np.maximum(hand.sum(0), 1),
        )

    others = [prospects((seat + n) % like.players) for n in range(1, like.players)]
    place, near = like.order.index(seat), len(offsets(1))
    table = [
        *(place == n for n in range(4)),
        place / 5,
        like.players / 6,
        len(like.order) > like.players,
        like.rules.keep_leftovers,
    ]
    river = [
        2 * (part == kind).mean(0) for part in (land[:near], land[near:]) for kind in (DRY, DEADLY)
    ]
    constants = np.repeat(np.array(table, np.float32)[:, None], land.shape[1], axis=1)
    return np.concatenate([prospects(seat), sum(others) / len(others), _rows(*river), constants])


def layers(network: Network, inputs: Floats) -> list[Floats]:
    """The activations of each layer, inputs first."""
    found = [inputs]
    for n in range(3):
        sums = network[f"w{n}"] @ found[-1] + network[f"b{n}"]
        found.append(np.maximum(sums, 0) if n < 2 else sums)
    return found


def evaluate(network: Network, inputs: Floats) -> Floats:
    return np.ravel(layers(network, inputs)[-1])


@cache
def fitted(duel: bool) -> Network:
    kind = "duel_" if duel else "table_"
    with np.load(WEIGHTS) as file:
        names = [name for name in file.files if name.startswith(kind)]
        return {name.removeprefix(kind): file[name].astype(np.float32) for name in names}


def _held(state: State) -> NDArray[np.bool_]:
    return np.array([[card in hand for card in DECK] for hand in state.hands])


def _pay(hand: NDArray[np.bool_], state: State) -> NDArray[Any]:
    ones, twos = hand[0::3].sum(0), hand[1::3].sum(0)
    return np.asarray(ones + twos // 2 * state.rules.twos_pay)


def _rows(*rows: NDArray[Any]) -> Floats:
    return np.array(rows, np.float32)
