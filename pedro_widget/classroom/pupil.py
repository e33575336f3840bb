"""What a pupil may do. Their device holds a secret token, and every act is checked against it."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ..base.errors import PedroError
from ..base.storage import Storage
from ..engine import Card, Square
from ..game import profile
from ..learning.assignments import Try
from ..learning.levels.misreadings import MISREADINGS
from ..learning.progress import progress
from ..text import tr
from .marks.tries import Tries
from .people.nicknames import pupil_face
from .people.presence import HERE, Presence
from .school import Class, School
from .tables.table import SharedTable
from .tables.tables import WATCHING_TIME, Tables

KEEP_BEST_STARS = (
    "INSERT INTO stars VALUES (?, ?, ?) ON CONFLICT (pupil, level)"
    " DO UPDATE SET stars = excluded.stars WHERE excluded.stars > stars"
)


class Enrolment(NamedTuple):
    """A pupil's own entry in the register."""

    id: int
    name: str
    place: str  # the link of the screen that they are on
    here: bool


class Pupil:
    def __init__(self, school: School, token: str) -> None:
        self.school, self.token = school, token
        self._db, self._tables = school.db, Tables(school.db)

    def entry(self) -> Enrolment | None:
        """None once they are removed or have moved device, or while another class is running."""
        query = (
            f"SELECT id, name, place, {HERE} FROM pupils JOIN school USING (class) WHERE token = ?"
        )
        return Enrolment(*row) if (row := self._db.row(query, self.token)) else None

    def enter(self) -> None:
        """Be here, for as long as this process runs."""
        with self.acting() as me:
            self._tables.welcome_back(me.id)
            Presence(self._db).enter(me.id)
            if not self.belongings.read(profile.KEY):
                given = profile.Profile(face=pupil_face(me.id, None))
                profile.write_profile(self.belongings, given)

    @property
    def face(self) -> str:
        return profile.read_profile(self.belongings).face

    def sign_out(self) -> None:
        with self.acting() as me:
            self._tables.leave(me.id)
            Presence(self._db).leave(me.id)

    def move_to(self, place: str) -> None:
        with self.acting() as me:
            query = "UPDATE pupils SET place = ?, since = coalesce(stopped, ?) WHERE id = ?"
            if place != me.place:
                self._db.rows(query, place, time.time(), me.id)

    @property
    def belongings(self) -> "Belongings":
        return Belongings(self)

    def missed(self, level: str, misreading: str | None) -> None:
        with self.acting() as me:
            self._db.rows(
                "INSERT INTO misses (pupil, level, misreading, times) VALUES (?, ?, ?, 1)"
                " ON CONFLICT (pupil, level, misreading)"
                " DO UPDATE SET times = times + 1, got_past = 0",
                *(me.id, level, misreading or ""),
            )

    def solved(self, level: str) -> None:
        """That gets them past the misreadings which they showed there, or which it is about."""
        with self.acting() as me:
            query = "SELECT misreading FROM misses WHERE pupil = ? AND level = ?"
            shown_there = {row[0] for row in self._db.rows(query, me.id, level)}
            query = (
                "UPDATE misses SET got_past = 1 WHERE pupil = ? AND misreading = ? AND NOT got_past"
            )
            for key, misreading in MISREADINGS.items():
                if key in shown_there or misreading.lesson == level.rpartition("/")[2]:
                    self._db.rows(query, me.id, key)

    def table(self) -> SharedTable | None:
        return self._tables.of_pupil(me.id) if (me := self.entry()) else None

    def finished_table(self, number: int) -> SharedTable | None:
        """One at which they played to the end."""
        me, table = self.entry(), self._tables.get(number)
        return table if me and table and table.loser is not None and me.id in table.pupils else None

    def laid(self, table: SharedTable) -> list[Card]:
        """Their own face-down cards."""
        return self._tables.laid_by(table.id, me.id) if (me := self.entry()) else []

    def gathering(self) -> list[SharedTable]:
        """The tables at which somebody is waiting for players."""
        return [
            table
            for table in self._tables.in_class(self.school.running().id)
            if not table.record and not table.empty
        ]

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

    def mind_the_timer(self, table: SharedTable, running: Class) -> None:
        """Whoever is still at a table keeps its time, so it needs no process of its own."""
        now = time.time()
        overdue = running.timer and now > table.since + running.timer + WATCHING_TIME
        if overdue and table.playing and not running.paused and not table.held_at(now):
            self._tables.hurry(table.id, table.since)

    @contextmanager
    def acting(self) -> Iterator[Enrolment]:
        """One transaction, for a pupil who is still in the class."""
        with self._db.transaction():
            if not (me := self.entry()):
                raise PedroError(tr("This device is no longer in the class. Ask your teacher."))
            yield me

    @contextmanager
    def _seated(self) -> Iterator[tuple[SharedTable, int]]:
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

    nicknamed = True

    def __init__(self, pupil: Pupil) -> None:
        self._pupil, self._db = pupil, pupil.school.db

    def read(self, key: str) -> str:
        query = "SELECT text FROM belongings JOIN pupils ON pupil = id WHERE token = ? AND key = ?"
        row = self._db.row(query, self._pupil.token, key)
        return str(row[0]) if row else ""

    def keys(self) -> list[str]:
        query = (
            "SELECT key FROM belongings JOIN pupils ON pupil = id WHERE token = ? AND text != ''"
        )
        return [row[0] for row in self._db.rows(query, self._pupil.token)]

    def write(self, key: str, text: str) -> None:
        with self._pupil.acting() as me:
            self._db.rows("REPLACE INTO belongings VALUES (?, ?, ?)", me.id, key, text)
            if key == progress.KEY:
                for level, stars in progress.Progress(self).stars().items():
                    self._db.rows(KEEP_BEST_STARS, me.id, level, stars)


class ClassLog:
    """A pupil's tries, in the class's file. Nothing that they do takes one back."""

    def __init__(self, pupil: Pupil) -> None:
        self._pupil, self._tries = pupil, Tries(pupil.school.db)

    def tries(self, assignment_id: str) -> Sequence[Try]:
        me = self._pupil.entry()
        return self._tries.of_pupil(me.id, assignment_id) if me else []

    def add(self, assignment_id: str, try_: Try) -> None:
        with self._pupil.acting() as me:
            self._tries.add(me.id, assignment_id, try_)
