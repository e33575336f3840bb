"""What the teacher may do to the running class."""

from random import Random

from ..course.course import Course, tidy
from ..engine import PedroError
from ..engine.errors import whole_number
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..text import tr
from .codes import MOVE_CODE, new_code
from .nicknames import nickname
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
            self._clear_tables()
            self._summon(f"lesson={tidy(lesson)}")

    def deal(self, size: int, rng: Random) -> None:
        """Clear the tables and seat everybody afresh, evenly. Bots fill what is left."""
        whole_number("A table's size", size, MIN_PLAYERS, MAX_PLAYERS)
        with self._db.transaction():
            pupils = list(self._names())
            if not pupils:
                raise PedroError(tr("Nobody has joined yet, so there is nobody to deal."))
            rng.shuffle(pupils)
            self._clear_tables()
            tables = -(-len(pupils) // size)
            for number in range(tables):
                self.tables.start(self.tables.open(self._class, size, pupils[number::tables]))
            self._summon(AT_TABLE)

    def rename(self, pupil: int, typed: str) -> None:
        with self._db.transaction():
            others = [name for number, name in self._names().items() if number != pupil]
            self._db.rows("UPDATE pupils SET name = ? WHERE id = ?", nickname(typed, others), pupil)

    def remove(self, pupil: int) -> None:
        with self._db.transaction():
            self.tables.leave(pupil)
            self._db.rows("DELETE FROM pupils WHERE id = ?", pupil)

    def move_code(self, pupil: int) -> str:
        """A code that brings this pupil to whichever device types it. It works once."""
        code = new_code(MOVE_CODE)
        self._db.rows("UPDATE pupils SET move_code = ? WHERE id = ?", code, pupil)
        return code

    def _names(self) -> dict[int, str]:
        rows = self._db.rows("SELECT id, name FROM pupils WHERE class = ?", self._class)
        return {row["id"]: row["name"] for row in rows}

    def _clear_tables(self) -> None:
        self._db.rows("UPDATE tables SET cleared = 1 WHERE class = ?", self._class)

    def _summon(self, link: str) -> None:
        with self._db.transaction():
            self._db.rows("UPDATE pupils SET summons = ? WHERE class = ?", link, self._class)
            self.pause(False)
