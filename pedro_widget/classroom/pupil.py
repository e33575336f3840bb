"""What a pupil may do. Their device holds a secret token, and every act is checked against it."""

import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ..engine import PedroError, Square
from ..game.storage import Storage
from ..text import tr
from .codes import Doorbell, read_code
from .nicknames import nickname
from .school import Class, School
from .tables import WATCHING_TIME, Table, Tables

MAX_PUPILS = 500


class Entry(NamedTuple):
    """A pupil's own entry in the register."""

    id: int
    name: str
    place: str  # the link of the screen that they are on
    summons: str | None  # a link that the teacher has sent them to


class Door:
    def __init__(self, school: School, bell: Doorbell | None = None) -> None:
        self._school, self._db, self._bell = school, school.db, bell or Doorbell()
        self.passed: Class | None = None  # the class whose code was given

    def knock(self, typed: str) -> "Pupil | None":
        """Give the class's code; or a move code, which brings a pupil to this device."""
        self._bell.ring()
        code, running = read_code(typed), self._school.running()
        if code == running.code:
            self.passed = running
            return None
        if self._db.row("SELECT 1 FROM pupils WHERE move_code = ? AND class = ?", code, running.id):
            # A new token, so that the old device no longer speaks for them.
            query = "UPDATE pupils SET token = ?, move_code = NULL WHERE move_code = ?"
            self._db.rows(query, token := secrets.token_hex(16), code)
            return Pupil(self._school, token)
        raise self._bell.wrong()

    def join(self, typed_name: str) -> "Pupil":
        with self._db.transaction():
            running = self._school.running()
            if not self.passed or self.passed.id != running.id:
                self.passed = None
                raise PedroError(tr("Type the class's code first."))
            taken = [
                row[0]
                for row in self._db.rows("SELECT name FROM pupils WHERE class = ?", running.id)
            ]
            if not running.door_open or len(taken) >= MAX_PUPILS:
                raise PedroError(tr("This class is closed to new pupils. Ask your teacher."))
            query = "INSERT INTO pupils (class, name, token, since) VALUES (?, ?, ?, ?)"
            token = secrets.token_hex(16)
            self._db.insert(query, running.id, nickname(typed_name, taken), token, time.time())
        return Pupil(self._school, token)


class Pupil:
    def __init__(self, school: School, token: str) -> None:
        self.school, self.token = school, token
        self._db, self._tables = school.db, Tables(school.db)

    def entry(self) -> Entry | None:
        """None once they are removed or have moved device, or while another class is running."""
        query = (
            "SELECT id, name, place, summons FROM pupils JOIN school USING (class) WHERE token = ?"
        )
        return Entry(*row) if (row := self._db.row(query, self.token)) else None

    def move_to(self, place: str) -> None:
        with self.acting() as me:
            query = "UPDATE pupils SET place = ?, since = ? WHERE id = ?"
            if place != me.place:
                self._db.rows(query, place, time.time(), me.id)

    def answer(self, summons: str) -> None:
        """Say that the teacher's summons was followed. A newer one stays."""
        query = "UPDATE pupils SET summons = NULL WHERE token = ? AND summons = ?"
        self._db.rows(query, self.token, summons)

    @property
    def belongings(self) -> "Belongings":
        return Belongings(self)

    def missed(self, level: str, misreading: str | None) -> None:
        with self.acting() as me:
            self._db.rows(
                "INSERT INTO misses VALUES (?, ?, ?, 1) ON CONFLICT (pupil, level, misreading)"
                " DO UPDATE SET times = times + 1",
                *(me.id, level, misreading or ""),
            )

    def table(self) -> Table | None:
        return self._tables.of_pupil(me.id) if (me := self.entry()) else None

    def gathering(self) -> list[Table]:
        return [t for t in self._tables.in_class(self.school.running().id) if not t.record]

    def open_table(self, size: int) -> None:
        with self.acting() as me:
            self._tables.open(self.school.running().id, size, [me.id])

    def sit(self, number: int) -> None:
        with self.acting() as me:
            if number not in [table.id for table in self.gathering()]:
                raise PedroError(tr("That table has started already. Choose another."))
            self._tables.sit(number, me.id)

    def leave_table(self) -> None:
        with self.acting() as me:
            self._tables.leave(me.id)

    def start_table(self) -> None:
        with self._seated() as (table, _):
            self._tables.start(table.id)

    def choose(self, move: int, cards: Sequence[str]) -> None:
        with self._seated() as (table, seat):
            self._tables.choose(table.id, seat, move, cards)

    def take(self, move: int, square: Square) -> None:
        with self._seated() as (table, seat):
            self._tables.take(table.id, seat, move, square)

    def mind_the_timer(self, table: Table, running: Class) -> None:
        """Whoever is still at a table keeps its time, so it needs no process of its own."""
        overdue = time.time() > table.since + running.timer + WATCHING_TIME
        if running.timer and overdue and not running.paused and table.loser is None:
            self._tables.hurry(table.id, table.since)

    @contextmanager
    def acting(self) -> Iterator[Entry]:
        """One transaction, for a pupil who is still in the class."""
        with self._db.transaction():
            if not (me := self.entry()):
                raise PedroError(tr("This device is no longer in the class. Ask your teacher."))
            yield me

    @contextmanager
    def _seated(self) -> Iterator[tuple[Table, int]]:
        with self.acting() as me:
            if self.school.running().paused:
                raise PedroError(tr("The class is paused."))
            if not (table := self._tables.of_pupil(me.id)):
                raise PedroError(tr("You are not at a table."))
            yield table, table.pupils.index(me.id)


class Belongings(Storage):
    """What the page would keep in a browser: stars, settings and games against bots.

    They are read from the file each time, since the pupil may have another tab open.
    """

    def __init__(self, pupil: Pupil) -> None:
        self._pupil, self._db = pupil, pupil.school.db

    def read(self, key: str) -> str:
        query = "SELECT text FROM belongings JOIN pupils ON pupil = id WHERE token = ? AND key = ?"
        row = self._db.row(query, self._pupil.token, key)
        return str(row[0]) if row else ""

    def write(self, key: str, text: str) -> None:
        with self._pupil.acting() as me:
            self._db.rows("REPLACE INTO belongings VALUES (?, ?, ?)", me.id, key, text)
