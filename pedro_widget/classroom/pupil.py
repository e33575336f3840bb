"""What a pupil may do, besides playing at a table."""

import time
from collections.abc import Sequence

from ..base.errors import PedroError
from ..base.storage import Storage
from ..game import profile
from ..learning.assignments import Log, Try
from ..learning.courses.course import owner
from ..text import Message, tr
from .marks.tries import Tries
from .member import Member
from .people.nicknames import pupil_face
from .school import SAME_LESSON, School
from .tables.table import SharedTable

SEEN_EVERY = 600  # seconds between notes that a pupil is at work, since each is a write


class Pupil(Member):
    has_teacher = True
    _REGISTER = "pupils JOIN school USING (class)"
    _STRANGER = Message("This device is no longer in the class. Ask your teacher.")

    def __init__(self, school: School, token: str) -> None:
        super().__init__(school.db, token)
        self.school = school

    def enter(self) -> None:
        with self.acting() as me:
            super().enter()
            if self.seen is None:
                self.note_seen()
            if not self.belongings.read(profile.KEY):
                given = profile.Profile(face=pupil_face(me.id, None))
                profile.write_profile(self.belongings, given)

    @property
    def face(self) -> str:
        return profile.read_profile(self.belongings).face

    @property
    def seen(self) -> float | None:
        """When they last did anything themselves, roughly. A tab that is left open does nothing."""
        row = self.db.row("SELECT seen FROM pupils WHERE token = ?", self.token)
        return row[0] if row else None

    def note_seen(self) -> None:
        self.db.rows("UPDATE pupils SET seen = ? WHERE token = ?", time.time(), self.token)

    def note_at_work(self) -> None:
        if (seen := self.seen) and time.time() - seen > SEEN_EVERY:
            self.note_seen()

    def sign_out(self) -> None:
        with self.acting() as me:
            self.tables.leave(me.id)
        self.step_away()

    def move_to(self, place: str) -> None:
        with self.acting() as me:
            query = "UPDATE pupils SET place = ?, since = coalesce(stopped, ?) WHERE id = ?"
            if place != me.place:
                self.db.rows(query, place, time.time(), me.id)

    @property
    def belongings(self) -> "Belongings":
        return Belongings(self)

    def gathering(self) -> list[SharedTable]:
        """The tables at which somebody is waiting for players."""
        return [one for one in self.tables.gathering(self.school.running().id) if not one.empty]

    def open_table(self, size: int) -> None:
        with self.acting() as me:
            self.tables.open(self.school.running().id, size, [me.id])

    def sit(self, number: int) -> None:
        with self.acting() as me:
            if number not in [table.id for table in self.gathering()]:
                raise PedroError(tr("That table has started already. Choose another."))
            self.tables.sit(number, me.id)

    def leave_table(self) -> None:
        with self.acting() as me:
            self.tables.leave(me.id)

    def start_table(self) -> None:
        with self._seated() as (table, _):
            self.tables.start(table.id)


def in_doubt(seen: float | None) -> bool:
    """After a break, a school's device may be in other hands. So it may if the clock went back."""
    return seen is not None and abs(time.time() - seen) >= SAME_LESSON


class Belongings(Storage):
    """What the page would keep in a browser: settings and games against bots.

    They are read from the file each time, since the pupil may have another tab open.
    """

    nicknamed = True

    def __init__(self, pupil: Pupil) -> None:
        self._pupil, self._db = pupil, pupil.db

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


class ClassLog(Log):
    """A pupil's tries, in the class's file. Nothing that they do takes one back."""

    def __init__(self, pupil: Pupil) -> None:
        self._pupil, self._tries = pupil, Tries(pupil.db)

    def tries(self, assignment_id: str) -> Sequence[Try]:
        me = self._pupil.entry()
        return self._tries.of_pupil(me.id, assignment_id) if me else []

    def add(self, assignment_id: str, try_: Try) -> None:
        with self._pupil.acting() as me:
            query = "SELECT 1 FROM assignments WHERE id = ? AND ended"
            if self._pupil.db.row(query, assignment_id):
                raise PedroError(tr("This quiz is over."))
            self._tries.add(me.id, assignment_id, try_)

    def history(self) -> Sequence[Try]:
        me = self._pupil.entry()
        return self._tries.history(me.id) if me else []

    def reset(self, course_id: str = "") -> None:
        with self._pupil.acting() as me:
            for key in {one.key for one in self.history() if owner(one.key) == course_id}:
                self._tries.hide_from(me.id, key)
