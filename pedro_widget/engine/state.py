"""A position, and one seat's view of it."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, Self

from ..base.errors import PedroError, quoted, whole_number
from ..text import listed
from .board import Board
from .cards import DECK, Card
from .rules import Rules
from .squares import Square
from .walking import Walk, walk


@dataclass(frozen=True)
class State:
    """Everything on the table between two moves. Seats count from 0."""

    board: Board
    rules: Rules
    pedro: Square
    stones: tuple[Square, ...]
    piranhas: tuple[Square, ...]
    hands: tuple[tuple[Card, ...], ...]
    stocks: tuple[int, ...]
    bites: tuple[int, ...]
    sombrero: int
    faller: int | None = None
    loser: int | None = None

    @staticmethod
    def opening(players: int, rules: Rules, board: Board, sombrero: int = 0) -> "State":
        needed = players * rules.starting_stones + len(board.stones)
        if rules.supply is not None and needed > rules.supply:
            raise PedroError(
                f"This game starts with {needed} stones, but the supply is only {rules.supply}. "
                "Raise supply, or lower starting_stones."
            )
        return State(
            board=board,
            rules=rules,
            pedro=board.palm,
            stones=board.stones,
            piranhas=board.piranhas,
            hands=(DECK,) * players,
            stocks=(rules.starting_stones,) * players,
            bites=(0,) * players,
            sombrero=whole_number("sombrero", sombrero, 0, players - 1),
        )

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def order(self) -> tuple[int, ...]:
        """The seats in walking order, one for each card of the turn."""
        players, first = len(self.hands), self.sombrero
        if players == 2 and self.rules.double_card_duel:
            return (first, 1 - first, first)
        return (*range(first, players), *range(first))

    @property
    def supply(self) -> int | None:
        """The stones left in the common pile; None when it is unlimited."""
        if self.rules.supply is None:
            return None
        return self.rules.supply - len(self.stones) - sum(self.stocks)

    @property
    def bites_to_lose(self) -> int:
        return self.rules.bites_to_lose or (3 if self.players == 2 else 2)

    @property
    def dry(self) -> frozenset[Square]:
        """The squares that are free to walk on."""
        # Not cached_property, whose lock in Python 3.11 costs more than a trial walk.
        known: frozenset[Square] | None = self.__dict__.get("_dry")
        if known is None:
            known = self.__dict__["_dry"] = frozenset(self.board.island + self.stones)
        return known

    def _replace(self, **changes: Any) -> Self:
        """A copy with some fields changed: `dataclasses.replace` at a fifth of the cost."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, **changes)
        if "stones" in changes or "board" in changes:
            copy.__dict__.pop("_dry", None)
        return copy

    def view(self, seat: int, chosen: Sequence[str] = ()) -> "View":
        """What a seat may know. `chosen` is its own first card, when it owes two."""
        whole_number("seat", seat, 0, len(self.hands) - 1)
        cards = tuple(map(Card.parse, chosen if isinstance(chosen, list | tuple) else [chosen]))
        if cards and len(cards) >= self.order.count(seat):
            raise PedroError(
                f"Seat {seat} has no card left to choose after {listed(cards)}. "
                "Give `chosen` only for the first of two cards in a duel."
            )
        if cards and cards[0] not in self.hands[seat]:
            raise PedroError(f"{cards[0]} is not in the hand of seat {seat}.")
        view = object.__new__(View)
        view.__dict__.update(self.__dict__, _dry=self.dry, seat=seat, chosen=cards)
        return view

    def __repr__(self) -> str:
        shown = [field.name for field in fields(self) if field.name not in ("board", "rules")]
        return f"{type(self).__name__}({', '.join(f'{n}={getattr(self, n)!r}' for n in shown)})"


@dataclass(frozen=True, repr=False)
class View(State):
    """The state as one seat sees it. A state holds no face-down card, so neither can this."""

    seat: int = 0
    chosen: tuple[Card, ...] = ()

    @property
    def hand(self) -> tuple[Card, ...]:
        """The cards that this seat may choose now."""
        hand = self.hands[self.seat]
        return tuple(card for card in hand if card not in self.chosen) if self.chosen else hand

    @property
    def stock(self) -> int:
        return self.stocks[self.seat]

    @property
    def place(self) -> int:
        """How many cards walk before the one being chosen."""
        return [n for n, seat in enumerate(self.order) if seat == self.seat][len(self.chosen)]

    def walk(self, *cards: str, seats: Sequence[int] | None = None) -> Walk:
        """Try cards from where Pedro stands, on a copy of the position.

        Your own stock pays for them all, unless `seats` says who plays each.
        """
        if seats is None:
            return walk(self, [(self.seat, Card.parse(card)) for card in cards])
        if not isinstance(seats, Sequence) or len(seats) < len(cards):
            raise PedroError(f"Give a seat for each of the {len(cards)} cards: {quoted(seats)}.")
        owners = [whole_number("seat", seat, 0, self.players - 1) for seat in seats]
        return walk(self, zip(owners, map(Card.parse, cards), strict=False))
