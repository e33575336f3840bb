"""What the rulebook reads and writes: the pieces on the table, and the turns that led there."""

from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

from ..text import listed
from .board import Board
from .cards import Card
from .events import Event
from .rules import Rules
from .squares import Square

S = TypeVar("S", bound="BareState")


@dataclass(frozen=True, repr=False)
class BareState:
    """The data of a `State`, which adds the methods that need the rulebook."""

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

    @property
    def history(self) -> "tuple[PastTurn[Self], ...]":
        """The turns so far, the oldest first. States that differ only in this are equal."""
        turns, turn = [], self._last_turn
        while turn:
            turns.append(turn)
            turn = turn.before._last_turn
        return tuple(reversed(turns))

    @property
    def _last_turn(self) -> "PastTurn[Self] | None":
        # Each turn links to the one before, so a move copies nothing. It is not a field, so
        # comparing and hashing never follow the links. A tournament's worker puts a function here,
        # and so replays a game only for a bot that looks back.
        last: PastTurn[Self] | None = self.__dict__.get("_last")
        return last() if callable(last) else last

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


@dataclass(frozen=True, repr=False, slots=True)
class PastTurn(Generic[S]):
    """A turn whose cards everybody has seen."""

    before: S
    cards: tuple[Card, ...]  # in walking order
    events: tuple[Event, ...]
    number: int  # from 1

    def cards_of(self, seat: int) -> tuple[Card, ...]:
        owned = zip(self.before.order, self.cards, strict=True)
        return tuple(card for owner, card in owned if owner == seat)

    def __repr__(self) -> str:
        return f"<Turn {self.number}: {listed(self.cards)}>"

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickle would recurse once for each link. Sent to a far earlier turn first, as in a
        # Fenwick tree, it finds most links already written, and still writes each turn once.
        earlier: PastTurn[S] | None = self
        for _ in range(self.number & -self.number):
            earlier = earlier and earlier.before._last_turn
        return _unpickled, (earlier, self.before, self.cards, self.events, self.number)


def remembering(after: S, before: S, cards: tuple[Card, ...], events: tuple[Event, ...]) -> S:
    """`after`, with one more turn in its history."""
    last = before._last_turn
    return after._replace(_last=PastTurn(before, cards, events, last.number + 1 if last else 1))


def _unpickled(_earlier: object, *fields: Any) -> PastTurn[Any]:
    return PastTurn(*fields)
