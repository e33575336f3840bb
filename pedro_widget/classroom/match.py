"""A class's table as one device knows it. Moves go to the class's file, and come back by `sync`."""

from collections.abc import Sequence

from ..bots.scripts import careful
from ..engine import Card, Square, State
from ..game import Turn, records
from ..match.match import Match, face_of
from .pupil import Pupil
from .tables import Table


class SharedMatch:
    def __init__(self, table: Table, seated: tuple[Pupil, int] | None = None) -> None:
        """`seated` is this device's pupil and their seat. The teacher only watches."""
        self.table, self.game, self._pupil = table, table.game(), seated and seated[0]
        self.names, self.people = self.game.names, [seated[1]] if seated else []
        self._bots = [None if pupil else careful for pupil in table.pupils]
        self.faces = [face_of(bot) for bot in self._bots]
        self.face_up: dict[int, Card] = {}  # this seat's own, once laid
        self.overtaken = False  # the timer or the teacher has moved for this seat
        self._moved_at = -1  # the history's length at this seat's latest move

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def history(self) -> Sequence[Turn]:
        return self.game.history

    @property
    def to_choose(self) -> list[int]:
        table = self.table
        return [n for n, pupil in enumerate(table.pupils) if pupil and not table.ready[n]]

    @property
    def owes_a_move(self) -> bool:
        waited_for = self.to_choose if self.state.faller is None else [self.state.faller]
        return any(seat in self.people for seat in waited_for)

    def choose(self, seat: int, cards: Sequence[Card]) -> None:
        assert self._pupil
        self._pupil.choose(len(self.history), cards)
        places = [place for place, owner in enumerate(self.state.order) if owner == seat]
        self.face_up = dict(zip(places, cards, strict=True))
        self._moved_at, self.overtaken = len(self.history), False

    def take(self, square: Square) -> None:
        assert self._pupil
        self._pupil.take(len(self.history), square)
        self._moved_at, self.overtaken = len(self.history), False

    def sync(self, table: Table | None) -> bool:
        """Take in the moves made since. False if this is no longer the same table and company."""
        old = self.table
        if not table or not table.record:
            return False
        if (table.id, table.pupils, table.names) != (old.id, old.pupils, old.names):
            return False
        if table.record != old.record:
            self.overtaken |= self.owes_a_move and self._moved_at != len(self.history)
            for move in records.loads(table.record)["moves"][len(self.history) :]:
                records.make(move, self.game)
            self.face_up = {}
        self.table = table
        return True

    def for_review(self) -> Match:
        return Match(self.game, self._bots, self.table.id)
