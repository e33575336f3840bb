"""What a table needs to know of whatever is played on it."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from ..engine import Card, Square, State
from . import Turn


class Seating(Protocol):
    """A game against bots, a level and a class's table differ in where the other cards come from.

    None of them gives away a card that lies face down.
    """

    @property
    def names(self) -> Sequence[str]: ...

    @property
    def faces(self) -> Sequence[str | None]:
        """By seat, the name of a face; None for a person."""

    @property
    def state(self) -> State: ...

    @property
    def history(self) -> Sequence[Turn]: ...

    @property
    def people(self) -> Sequence[int]:
        """The seats that are played at this device."""

    @property
    def to_choose(self) -> Sequence[int]:
        """The seats of people, here or elsewhere, whose cards are not down yet."""

    @property
    def face_up(self) -> Mapping[int, Card]:
        """By place in the walking order, the cards of this turn that this device may see."""

    def choose(self, seat: int, cards: Sequence[Card]) -> None:
        """Lay a seat's cards. Once all are down, the turn is played."""

    def take(self, square: Square) -> None: ...
