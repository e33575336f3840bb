"""Every way that a turn's cards could walk, all at once in NumPy.

This is the fast path for odds and search; tests hold it to the rulebook. Each future keeps only
the squares that the remaining cards can reach, relative to Pedro. Walking a card is then a choice
of rows, the same for every future, and the size of the board does not matter.

Arrays have one axis for each card walked so far, the latest first, so that what an earlier card
did broadcasts over all that follows it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...engine import DECK, DIRECTIONS, Card, State

# A square is worth the stones that it takes to step on it. No stock pays for a deadly one.
DRY, WATER, DEADLY = 0, 1, 32
PLENTY = DEADLY - 1
NOBODY = -1

Offset = tuple[int, int]
Small = NDArray[np.int8]


@dataclass(frozen=True)
class Futures:
    reach: int  # how many more cards `land` has room for
    land: Small  # a row for each of `offsets(reach)`; meaningless once Pedro has fallen
    stocks: tuple[Small, ...]  # by seat, capped at PLENTY; a fatal card is not charged
    faller: Small

    @staticmethod
    def of(state: State, reach: int) -> "Futures":
        board, margin = state.board, 3 * reach
        grid = np.full((board.width + 2 * margin, board.height + 2 * margin), DEADLY, np.int8)
        inner = grid[margin : margin + board.width, margin : margin + board.height]
        inner[:] = WATER
        for squares, kind in ((state.dry, DRY), (state.piranhas, DEADLY)):
            inner[[square.x for square in squares], [square.y for square in squares]] = kind
        dx, dy = _offset_arrays(reach)
        land = grid[dx + margin + state.pedro.x, dy + margin + state.pedro.y]
        stocks = tuple(np.array(min(stock, PLENTY), np.int8) for stock in state.stocks)
        return Futures(reach, land, stocks, np.array(NOBODY, np.int8))

    def costs(self) -> Small:
        """The stones that each card of the deck needs from here: DEADLY or more if it kills."""
        costs = self.land[1:13].copy()
        costs[1::3] += costs[0::3]
        costs[2::3] += costs[1::3]
        return costs

    def after(self, seat: int, cards: Sequence[Card]) -> "Futures":
        """The futures in which this seat plays each of these cards next."""
        chosen = [DECK.index(card) for card in cards]
        costs, walking = self.costs()[chosen], self.faller == NOBODY
        falls = (costs > self.stocks[seat]) & walking
        stocks = list(self.stocks)
        stocks[seat] = stocks[seat] - costs * (walking & ~falls)
        rows, trodden = _moves(self.reach)
        land = self.land[rows[:, chosen]]
        land[trodden[:, chosen]] = DRY
        faller = self.faller + falls * np.int8(seat - NOBODY)
        return Futures(self.reach - 1, land, tuple(stocks), faller)

    def stranded(self, seat: int, cards: Sequence[Card], reach: int) -> Small:
        """The land round Pedro's last safe square, for those of these cards that fall."""
        near, (rows, trodden) = len(offsets(reach)), _moves(self.reach)
        affordable, land = self.costs() <= self.stocks[seat], self.land[:near, None]
        for steps in (1, 2):
            shorter = [DECK.index(card) - card.steps + steps for card in cards]
            further = self.land[rows[:near, shorter]]
            further[trodden[:near, shorter]] = DRY
            land = np.where(affordable[shorter], further, land)
        return land


def shift(card: Card) -> Offset:
    dx, dy = DIRECTIONS[card.direction]
    return dx * card.steps, dy * card.steps


@cache
def offsets(reach: int) -> tuple[Offset, ...]:
    """The squares within so many cards of Pedro: his own, then where each card of the deck ends."""
    if reach == 0:
        return ((0, 0),)
    near = offsets(reach - 1)
    far = [(x + dx, y + dy) for x, y in near for dx, dy in map(shift, DECK)]
    return tuple(dict.fromkeys([*near, *far]))


@cache
def _offset_arrays(reach: int) -> NDArray[np.intp]:
    return np.array(offsets(reach), np.intp).T


@cache
def _moves(reach: int) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """By square after a card, and by card: the row that it had before, and if Pedro crossed it."""
    if reach == 1:  # no card follows, so the largest step of all needs no land
        return np.zeros((0, len(DECK)), np.intp), np.zeros((0, len(DECK)), np.bool_)
    row_of = {offset: row for row, offset in enumerate(offsets(reach))}
    rows = np.zeros((len(offsets(reach - 1)), len(DECK)), np.intp)
    trodden = np.zeros(rows.shape, np.bool_)
    for column, card in enumerate(DECK):
        (dx, dy), (ux, uy) = shift(card), DIRECTIONS[card.direction]
        rows[:, column] = [row_of[x + dx, y + dy] for x, y in offsets(reach - 1)]
        trodden[[row_of[-ux * n, -uy * n] for n in range(card.steps)], column] = True
    return rows, trodden
