"""How good a position is for a seat: features of many positions at once, and a small network.

The value is the chance of not losing the game. The network says how far that is from what the bites
alone would give. `tools/fit_shark.py` fits it by self-play.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from math import log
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
_CLOSE, _FAR = 3, 7  # a longer game is valued as if the first loss were close, and none too far
_SUREST = 5  # in log odds: on a board unlike any that it has seen, it must not sound certain

_STEPS = np.array([card.steps for card in DECK])


class Positions(NamedTuple):
    """Positions at the start of a turn, along the last axis of each array."""

    like: State  # for the rules and the walking order
    futures: Futures
    hands: NDArray[np.bool_]  # by seat, then by card of the deck
    bitten: NDArray[np.int8]  # who has one more bite than in `like`

    @staticmethod
    def of(state: State) -> "Positions":
        one = Futures.of(state, SIGHT)
        stocks = tuple(stock[None] for stock in one.stocks)
        futures = Futures(SIGHT, one.land[:, None], stocks, one.faller)
        return Positions(state, futures, _held(state)[..., None], one.faller[None])


def outcomes(
    state: State, seat: int, options: Sequence[Sequence[Card]], network: Network
) -> tuple[Floats, NDArray[np.int8]]:
    """For each way of playing the turn: a seat's chance of not losing, and who falls.

    `options` has the cards to try at each place. Axes are as in `Futures`.
    """
    futures = Futures.of(state, len(options) + SIGHT)
    stranded = futures.land[: len(offsets(SIGHT))]
    for owner, cards in zip(state.order, options, strict=True):
        here = futures.stranded(owner, cards, SIGHT)
        stranded = np.where(futures.faller == NOBODY, here, stranded[:, None])
        futures = futures.after(owner, cards)
    following = chances(network, _next_turn(state, futures, stranded, options), seat)

    faller = futures.faller.ravel()
    last_bite = np.array([*(lives == 1 for lives in _lives(state)), False])
    values = np.where(last_bite[faller], faller != seat, following)
    return values.reshape(futures.faller.shape), futures.faller


def chances(network: Network, positions: Positions, seat: int) -> Floats:
    """Exactly one seat loses, so the chances of that add up to 1."""
    like, seen_by = positions.like, features(positions)

    def losing(who: int) -> Floats:
        return np.ravel(1 - layers(network, seen_by(who))[-1])

    if like.players == 2:  # its network only ever looks from under the sombrero
        return 1 - losing(seat) if seat == like.sombrero else losing(like.sombrero)
    risks = np.array([losing(who) for who in range(like.players)]) + np.float32(1e-7)
    return np.asarray(1 - risks[seat] / risks.sum(0))


def stake(state: State, seat: int) -> float:
    """What a fall would cost this seat, going by the bites alone. It is the scale of a turn."""
    lives = _lives(state)
    fallen = _bitten(lives, seat)
    return _even_chance(lives, seat) - _even_chance(fallen, seat)


def _next_turn(
    state: State, futures: Futures, stranded: NDArray[np.int8], options: Sequence[Sequence[Card]]
) -> Positions:
    """The faller's piranha is left on the board, since nobody knows which it will be."""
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
    land = np.where(fell, stranded.reshape(-1, size), futures.land.reshape(-1, size))
    like = state._replace(sombrero=(state.sombrero + 1) % state.players)
    walking = Futures(SIGHT, land, tuple(stocks), np.array(NOBODY, np.int8))
    return Positions(like, walking, hands, futures.faller.ravel())


def features(positions: Positions) -> Callable[[int], Floats]:
    """For a seat, a row for each feature. None changes when the board is turned or mirrored."""
    like, futures, hands, bitten = positions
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

    each, near, lives = [*map(prospects, range(like.players))], len(offsets(1)), _lives(like)
    everybody = np.sum(each, axis=0)
    parts = land[:near], land[near:]
    river = _rows(*(2 * (part == kind).mean(0) for part in parts for kind in (DRY, DEADLY)))

    def seen_by(seat: int) -> Floats:
        place = like.order.index(seat)
        table = [
            *(place == n for n in range(4)),
            place / 5,
            like.players / 6,
            len(like.order) > like.players,
            like.rules.keep_leftovers,
        ]
        constants = np.repeat(np.array(table, np.float32)[:, None], land.shape[1], axis=1)
        scores = [_score(_bitten(lives, who), seat) for who in (*range(like.players), NOBODY)]
        others = (everybody - each[seat]) / (like.players - 1)
        score = np.array(scores, np.float32)[bitten].T
        return np.concatenate([each[seat], others, river, constants, score])

    return seen_by


def layers(network: Network, inputs: Floats) -> list[Floats]:
    """The activations of each layer, inputs first. The last input is the odds by bites alone."""
    found = [inputs]
    for n in range(3):
        sums = network[f"w{n}"] @ found[-1] + network[f"b{n}"]
        found.append(np.maximum(sums, 0) if n < 2 else sums.clip(-_SUREST, _SUREST))
    return [*found[:-1], 1 / (1 + np.exp(-found[-1] - inputs[-1]))]


def _lives(state: State) -> tuple[int, ...]:
    """By seat, the bites that it would take to lose."""
    lives = [state.bites_to_lose - bites for bites in state.bites]
    spare = max(min(lives) - _CLOSE, 0)
    return tuple(min(left - spare, _FAR) for left in lives)


def _bitten(lives: tuple[int, ...], faller: int) -> tuple[int, ...]:
    return tuple(left - (seat == faller) for seat, left in enumerate(lives))


def _score(lives: tuple[int, ...], seat: int) -> list[float]:
    mine, *others = lives[seat:] + lives[:seat]
    even = min(max(_even_chance(lives, seat), 1e-4), 1 - 1e-4)
    return [
        *(mine == n for n in (1, 2)),
        *(others.count(n) / len(others) for n in (1, 2)),
        others[0] == 1,
        others[-1] == 1,
        log(even / (1 - even)),
    ]


def _even_chance(lives: tuple[int, ...], seat: int) -> float:
    return _outlasting(lives[seat], tuple(sorted(lives[:seat] + lives[seat + 1 :])))


@cache
def _outlasting(mine: int, others: tuple[int, ...]) -> float:
    """The chance of not losing, if each fall is as likely to be anybody's."""
    if not (mine and others[0]):
        return float(mine > 0)
    lives = (mine, *others)
    return sum(_even_chance(_bitten(lives, who), 0) for who in range(len(lives))) / len(lives)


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
