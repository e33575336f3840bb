"""What the teacher may do to the running class."""

import time
from random import Random

from ..course.course import Course, tidy
from ..engine import PedroError
from ..engine.errors import whole_number
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..text import tr
from .codes import MOVE_CODE, new_code
from .nicknames import nickname
from .presence import HERE, Presence
from .school import School
from .tables import AT_TABLE, Tables


class Teacher:
    def __init__(self, school: School, key: str) -> None:
        if not school.is_teacher(key):
            raise PedroError(tr("This is not the teacher's link. It is printed in the terminal."))
        self.school, self._db, self.tables = school, school.db, Tables(school.db)

    @property
    def _class(self) -> int:
        return self.school.running().id

    def pause(self, paused: bool) -> None:
        with self._db.transaction():
            self._db.rows("UPDATE classes SET paused = ? WHERE id = ?", paused, self._class)
            Presence(self._db).set_clocks()
            self.school.restart_timers(self._class)

    def open_door(self, is_open: bool) -> None:
        self._db.rows("UPDATE classes SET door_open = ? WHERE id = ?", is_open, self._class)

    def set_timer(self, seconds: int) -> None:
        whole_number("The timer", seconds, 0, 3600)
        with self._db.transaction():
            self._db.rows("UPDATE classes SET timer = ? WHERE id = ?", seconds, self._class)
            self.school.restart_timers(self._class)

    def send_to(self, lesson: str, course: Course) -> None:
        course.route(lesson)  # refuses an unknown one
        with self._db.transaction():
            self.tables.clear(self._class)
            self._summon(f"lesson={tidy(lesson)}")

    def deal(self, size: int, rng: Random) -> None:
        """Clear the tables and seat everybody who is here, evenly. Bots fill what is left."""
        whole_number("A table's size", size, MIN_PLAYERS, MAX_PLAYERS)
        with self._db.transaction():
            query = f"SELECT id FROM pupils WHERE class = ? AND {HERE} ORDER BY id"
            pupils = [row[0] for row in self._db.rows(query, self._class)]
            if not pupils:
                raise PedroError(tr("Nobody is here, so there is nobody to deal."))
            rng.shuffle(pupils)
            self.tables.clear(self._class)
            tables = -(-len(pupils) // size)
            for number in range(tables):
                self.tables.start(self.tables.open(self._class, size, pupils[number::tables]))
            self._summon(AT_TABLE)

    def replace_the_absent(self, number: int) -> None:
        """Let bots play on for those at a table who are away."""
        with self._db.transaction():
            if table := self.tables.get(number):
                for pupil in filter(None, (table.pupils[seat] for seat in table.away)):
                    self.tables.leave(pupil)

    def rename(self, pupil: int, typed: str) -> None:
        with self._db.erasing():
            query = "SELECT name FROM pupils WHERE class = ? AND id != ?"
            others = [row[0] for row in self._db.rows(query, self._class, pupil)]
            self._db.rows("UPDATE pupils SET name = ? WHERE id = ?", nickname(typed, others), pupil)

    def remove(self, pupil: int) -> None:
        with self._db.erasing():
            self.tables.leave(pupil)
            self._db.rows("DELETE FROM pupils WHERE id = ?", pupil)

    def move_code(self, pupil: int) -> str:
        """A code that brings this pupil to whichever device types it. It works once."""
        code = new_code(MOVE_CODE)
        self._db.rows("UPDATE pupils SET move_code = ? WHERE id = ?", code, pupil)
        return code

    def _summon(self, link: str) -> None:
        """Open tabs see that `summoned` has changed. Any other starts from its pupil's place."""
        now = time.time()
        query = "UPDATE classes SET summons = ?, summoned = max(?, summoned + 0.001) WHERE id = ?"
        self._db.rows(query, link, now, self._class)
        query = "UPDATE pupils SET place = ?, since = coalesce(stopped, ?) WHERE class = ?"
        self._db.rows(query, link, now, self._class)
        self.pause(False)
