"""A state, and one seat's view of it."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

from ..base.errors import PedroError, quoted, whole_number
from ..text import listed
from . import rulebook
from .bare_state import BareState
from .board import Board
from .cards import DECK, Card
from .rules import Rules
from .squares import Square
from .walking import Walk, walk


@dataclass(frozen=True, repr=False)
class State(BareState):
    """Everything on the table between two moves. Seats count from 0."""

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

    def after(self, *move: str | Sequence[str]) -> "State":
        """The next state: after cards in walking order, or after the faller takes a piranha."""
        state = self._as_state()
        match move:
            case [list() | tuple() as cards]:
                move = tuple(cards)
            case [str(square)] if self.faller is not None or _names_a_square(square):
                return rulebook.take(state, Square.parse(square))[0]
        rulebook.expect_cards(state)
        return rulebook.play(state, [*map(Card.parse, move)])[0]

    def _as_state(self) -> "State":
        """Without what only one seat knows."""
        state = object.__new__(State)
        state.__dict__.update(self.__dict__)
        for private in ("seat", "chosen"):
            state.__dict__.pop(private, None)
        return state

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


def _names_a_square(text: str) -> bool:
    """D1 and L2 name cards too, and are read as those."""
    return text[:1].isalpha() and text[1:].isdigit() and text.upper() not in DECK
