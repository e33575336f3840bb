"""A shared table as one device knows it. Moves go to the file, and come back by `sync`."""

from collections.abc import Sequence
from typing import Protocol

from ...bots.match import Match
from ...bots.rivals import careful
from ...engine import Card, Square, State
from ...game import Turn, records
from .table import SharedTable


class Mover(Protocol):
    """A member. `move` is the length of the history that they saw."""

    def choose(self, move: int, cards: Sequence[str]) -> None: ...

    def take(self, move: int, square: Square) -> None: ...


class SharedMatch:
    def __init__(
        self, table: SharedTable, seated: tuple[Mover, int] | None = None, laid: Sequence[Card] = ()
    ) -> None:
        """`seated` is who plays at this device, and their seat. The teacher only watches."""
        self.table, self.game, self._mover = table, table.game(), seated and seated[0]
        self.people, self._laid = [seated[1]] if seated else [], laid
        self.just_left: list[int] = []  # seats that a bot took since this one's latest cards

    @property
    def names(self) -> Sequence[str]:
        return self.game.names

    @property
    def faces(self) -> list[str | None]:
        return [*self.table.faces]

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def history(self) -> Sequence[Turn]:
        return self.game.history

    @property
    def to_choose(self) -> list[int]:
        return self.table.to_choose

    @property
    def face_up(self) -> dict[int, Card]:
        """This seat's own cards, once laid."""
        places = [place for place, owner in enumerate(self.state.order) if owner in self.people]
        return dict(zip(places, self._laid, strict=False))

    @property
    def owes_a_move(self) -> bool:
        waited_for = self.to_choose if self.state.faller is None else [self.state.faller]
        return any(seat in self.people for seat in waited_for)

    def choose(self, seat: int, cards: Sequence[Card]) -> None:
        assert self._mover
        self._mover.choose(len(self.history), cards)
        self.just_left = []

    def take(self, square: Square) -> None:
        assert self._mover
        self._mover.take(len(self.history), square)

    def sync(self, table: SharedTable, laid: Sequence[Card] = ()) -> None:
        """Take in what has happened at this table: moves, new names, and bots stepping in."""
        old, self.table, self._laid = self.table, table, laid
        self.just_left += [
            n for n, seat in enumerate(table.seats) if seat.has_bot and not old.seats[n].has_bot
        ]
        if table.names != self.names:
            self.game = table.game()
        elif table.record and table.record != old.record:
            for move in records.loads(table.record)["moves"][len(self.history) :]:
                records.make(move, self.game)

    def for_review(self) -> Match:
        """Bots hold the classmates' seats, for playing on."""
        bots = [None if seat in self.people else careful for seat in range(len(self.names))]
        match = Match(self.game, bots, self.table.id, ranked=False)
        match.faces = self.faces
        return match
