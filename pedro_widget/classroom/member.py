"""A pupil or a friend, at one tab. Their device holds a secret, and each act is checked by it."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import ClassVar, NamedTuple

from ..base.errors import PedroError
from ..engine import Card, Square
from ..text import Message, tr
from .people.presence import HERE, Presence
from .store.database import Database
from .tables.table import SharedTable
from .tables.tables import Tables

_tabs = count()


class Enrolment(NamedTuple):
    """A member's own entry in the register."""

    id: int
    name: str
    place: str  # the link of the screen that they are on
    here: bool


class Member:
    has_teacher: ClassVar[bool]  # who then decides for those who are away, and ends the lesson
    _REGISTER: ClassVar[str]  # the rows among which a token counts
    _STRANGER: ClassVar[Message]

    def __init__(self, db: Database, token: str) -> None:
        self.db, self.token, self.tables = db, token, Tables(db)
        self._tab = next(_tabs)

    def entry(self) -> Enrolment | None:
        """None once they are removed or have moved device, or while another class is running."""
        query = f"SELECT id, name, place, {HERE} FROM {self._REGISTER} WHERE token = ?"
        return Enrolment(*row) if (row := self.db.row(query, self.token)) else None

    @contextmanager
    def acting(self) -> Iterator[Enrolment]:
        """One transaction, for somebody who is still a member."""
        with self.db.transaction():
            if not (me := self.entry()):
                raise PedroError(tr(self._STRANGER))
            yield me

    # Coming and going

    def enter(self) -> None:
        with self.acting() as me:
            self.tables.welcome_back(me.id)
            Presence(self.db).enter(me.id, self._tab)

    def step_away(self) -> None:
        """This tab has gone, or is somebody else's now. Their seat stays theirs."""
        Presence(self.db).leave(self._tab)

    # At a table

    def table(self, number: int | None = None) -> SharedTable | None:
        """Where they sit, or sat last. By its `number`, also one where they played to the end."""
        if not (me := self.entry()):
            return None
        table = self.tables.of_pupil(me.id)
        if number is None or (table and table.id == number):
            return table
        table = self.tables.get(number)
        return table if table and table.loser is not None and me.id in table.pupils else None

    def seat_at(self, table: SharedTable) -> int:
        me = self.entry()
        assert me
        return table.pupils.index(me.id)

    def laid(self, table: SharedTable) -> list[Card]:
        """Their own face-down cards."""
        return self.tables.laid_by(table.id, me.id) if (me := self.entry()) else []

    def choose(self, move: int, cards: Sequence[str]) -> None:
        """`move` is the length of the history that they saw."""
        with self._seated() as (table, seat):
            self.tables.choose(table.id, seat, move, cards)

    def take(self, move: int, square: Square) -> None:
        with self._seated() as (table, seat):
            self.tables.take(table.id, seat, move, square)

    def let_bots_play(self) -> None:
        """For those who are away and keep the table waiting, until each is back."""
        with self._seated() as (table, _):
            for seat in table.missed:
                self.tables.cover(table.id, seat, True)

    def mind_the_timer(self, table: SharedTable) -> None:
        """Whoever is still at a table keeps its time, so a deserted one stands still."""
        if table.deadline and time.time() >= table.deadline:
            self.tables.hurry(table.id, table.since)

    @contextmanager
    def _seated(self) -> Iterator[tuple[SharedTable, int]]:
        with self.acting() as me:
            if not (table := self.tables.of_pupil(me.id)):
                raise PedroError(tr("You are not at a table."))
            if table.paused:
                raise PedroError(tr("The class is paused."))
            yield table, table.pupils.index(me.id)
