"""How cards move Pedro. Real turns and trial walks both go through here."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Protocol

from .board import Board
from .cards import Card
from .squares import Square

Cause = Literal["edge", "piranha", "water"]


class Position(Protocol):
    """What a walk needs of a `State`."""

    @property
    def board(self) -> Board: ...
    @property
    def pedro(self) -> Square: ...
    @property
    def dry(self) -> frozenset[Square]: ...
    @property
    def piranhas(self) -> tuple[Square, ...]: ...
    @property
    def stocks(self) -> tuple[int, ...]: ...


class Leg(NamedTuple):
    """What one card did."""

    seat: int
    card: Card
    start: Square
    path: tuple[Square, ...]
    laid: tuple[Square, ...]
    fall: Cause | None

    @property
    def end(self) -> Square:
        return self.path[-1] if self.path else self.start


class _WalkFields(NamedTuple):
    pedro: Square
    spent: int
    fall: Cause | None
    legs: tuple[Leg, ...]


class Walk(_WalkFields):
    """What some cards did, one after another."""

    start: Position | None = None  # for its picture; not a field, since people unpack the four

    def __repr__(self) -> str:
        return f"Walk(pedro={self.pedro!r}, spent={self.spent}, fall={self.fall!r})"


def walk(state: Position, cards: Iterable[tuple[int, Card]]) -> Walk:
    """Walk each seat's card in turn, until they run out or Pedro falls."""
    pedro, dry, stocks = state.pedro, state.dry, list(state.stocks)
    new_stones: list[Square] = []
    legs: list[Leg] = []
    fall: Cause | None = None
    for seat, card in cards:
        start, path, laid_before = pedro, [], len(new_stones)
        for square in state.board.ray(start, card):
            if square is None:
                fall = "edge"
                break
            if square not in dry and square not in new_stones:
                if square in state.piranhas:
                    fall = "piranha"
                    break
                if not stocks[seat]:
                    fall = "water"
                    break
                stocks[seat] -= 1
                new_stones.append(square)
            path.append(square)
            pedro = square
        legs.append(Leg(seat, card, start, tuple(path), tuple(new_stones[laid_before:]), fall))
        if fall:
            break
    # Skipping the named tuple's own constructor saves as much time as `start` costs.
    walked = tuple.__new__(Walk, (pedro, len(new_stones), fall, tuple(legs)))
    walked.start = state
    return walked
