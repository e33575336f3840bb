"""The classes in a file. One of them is running."""

import time
from math import inf
from typing import NamedTuple

from ..base.errors import PedroError, unknown
from ..game.names import read_name
from ..learning.courses.course import Course
from ..learning.courses.file import write_course
from ..text import tr
from .backups import Backups
from .courses import Courses
from .desks import Desks
from .people.codes import CLASS_CODE, new_code, read_code
from .people.presence import Presence
from .people.tickets import Tickets
from .store.database import Database

SAME_LESSON = 2 * 3600  # seconds: after a longer break it is another lesson
MAX_CLASS_NAME = 40


class Class(NamedTuple):
    id: int
    code: str
    created: float
    door_open: bool
    paused: bool
    timer: int  # seconds for a move; 0 for no timer
    summons: str  # the link that the teacher last sent everybody to
    summoned: float  # when; 0 for never
    name: str
    course: str  # the course's id; "" for ours
    edition: int  # counts the courses that it has loaded

    @property
    def title(self) -> str:
        return self.name or self.code


_COLUMNS = ", ".join(Class._fields)


class School:
    def __init__(self, db: Database) -> None:
        self.db, self.desks, self.backups = db, Desks(db), Backups(db)
        self.tickets = Tickets()
        self.restores = 0  # after one, a screen may be ahead of the file, and must open again

    def running(self) -> Class:
        query = f"SELECT {_COLUMNS} FROM classes WHERE id = (SELECT class FROM school)"
        return Class(*self.db.rows(query)[0])

    def classes(self) -> list[tuple[Class, int]]:
        """Newest first, each with its number of pupils."""
        query = f"SELECT {_COLUMNS}, (SELECT count(*) FROM pupils WHERE class = c.id)"
        rows = self.db.rows(f"{query} FROM classes c ORDER BY id DESC")
        return [(Class(*row[:-1]), row[-1]) for row in rows]

    @property
    def unsure(self) -> bool:
        """The last class was carried on after a break, and the teacher has not said that it is."""
        return bool(self.db.rows("SELECT unsure FROM school")[0][0])

    def resume_or_start(self) -> None:
        """The last class goes on. After a break, the desk asks whether that is the one."""
        with self.db.transaction():
            if self.db.row("SELECT 1 FROM school WHERE class IS NULL"):
                self.start()
                return
            last = self.running()
            has_pupils = self.db.row("SELECT 1 FROM pupils WHERE class = ?", last.id)
            unsure = self.unsure or bool(has_pupils and self._after_a_break(last.id))
            self._open(last.id)
            self.db.rows("UPDATE school SET unsure = ?", unsure)

    def start(self, name: str = "") -> None:
        with self.db.transaction():
            taken = {one.code for one, _ in self.classes()}
            while (code := new_code(CLASS_CODE)) in taken:
                pass
            query = "INSERT INTO classes (code, created) VALUES (?, ?)"
            self.rename(self.db.insert(query, code, time.time()), name)
            self.reopen(code)

    def reopen(self, which: str) -> None:
        """By its code or its name."""
        with self.db.transaction():
            self.settle_on(number := self._id_of(which))
            self._open(number)

    def settle_on(self, number: int) -> None:
        """This is the class that the teacher meant, so a course given at the start is for it."""
        with self.db.transaction():
            guess, before = self.db.rows("SELECT class, course_before FROM school")[0]
            if before is not None and guess not in (None, number):
                Courses(self.db, guess).pass_on(Courses(self.db, number), before)
            self.db.rows("UPDATE school SET unsure = 0, course_before = NULL")

    def start_with(self, course: Course) -> None:
        """Use the course that the command was given."""
        with self.db.transaction():
            running = self.running()
            query = "UPDATE school SET course_before = coalesce(course_before, ?) WHERE unsure"
            self.db.rows(query, running.course)
            Courses(self.db, running.id).keep(course.id, write_course(course))

    def rename(self, number: int, typed: str) -> None:
        name = read_name(typed, MAX_CLASS_NAME) if typed.strip() else ""
        others = [one.name.casefold() for one, _ in self.classes() if one.id != number]
        if name and name.casefold() in others:
            raise PedroError(
                tr("There is a class called {name}. Reopen it, or choose another name.", name=name)
            )
        self.db.rows("UPDATE classes SET name = ? WHERE id = ?", name, number)

    def _open(self, number: int) -> None:
        if self._after_a_break(number):
            self.db.rows("UPDATE classes SET paused = 0 WHERE id = ?", number)
        self.db.rows(  # files before version 6 know only when the whole class was last at work
            "UPDATE pupils SET seen = ? WHERE class = ? AND joined AND seen IS NULL",
            *(self._last_move(number), number),
        )
        self.db.rows("UPDATE school SET class = ?", number)
        self.db.rows("DELETE FROM requests")
        self.restart_timers(number)
        Presence(self.db).await_all(number)

    def _after_a_break(self, number: int) -> bool:
        return time.time() - self._last_move(number) >= SAME_LESSON

    def _last_move(self, number: int) -> float:
        (last,) = self.db.rows(
            "SELECT max(created,"
            " coalesce((SELECT max(since) FROM pupils WHERE class = c.id), 0),"
            " coalesce((SELECT max(since) FROM tables WHERE class = c.id), 0))"
            " FROM classes c WHERE id = ?",
            number,
        )[0]
        return float(last)

    def restart_timers(self, number: int) -> None:
        query = "UPDATE tables SET since = ? WHERE class = ? AND loser IS NULL"
        self.db.rows(query, time.time(), number)

    def delete(self, code: str) -> None:
        with self.db.erasing():
            query, number = "SELECT code FROM classes WHERE id = ?", self._id_of(code)
            self.backups.erase(self.db.rows(query, number)[0][0])
            self.db.rows("DELETE FROM classes WHERE id = ?", number)
            if self.db.row("SELECT 1 FROM school WHERE class IS NULL"):
                self.start()
        self.backups.scrub()

    def restore(self, data: bytes) -> None:
        """Go back to a copy of a class file. The teacher's keys stay, and so do pupils' devices."""
        db, running = self.db, self.running()
        pupil = "pupils.id, pupils.name, (SELECT code FROM classes WHERE id = class)"
        devices = db.rows(f"SELECT token, seen, {pupil} FROM pupils WHERE joined")
        with self.backups.opened(data) as copy:
            self.backups.scrub(inf)  # or whoever this copy brings back would still be due
            if self.backups.are_kept:
                self.backups.make(replaced=True)
            with db.transaction():
                db.become(copy, keeping=("desks", "erased"))
                for device in devices:
                    db.rows(
                        "UPDATE OR IGNORE pupils SET token = ?, seen = ?, joined = 1,"
                        f" move_code = NULL WHERE ({pupil}) = (?, ?, ?)",
                        *device,
                    )
                if db.row("SELECT 1 FROM classes WHERE code = ?", running.code):
                    self.reopen(running.code)
                else:
                    self.resume_or_start()
        self.restores += 1

    def _id_of(self, which: str) -> int:
        classes, name = [one for one, _ in self.classes()], " ".join(which.split()).casefold()
        by_code = [one for one in classes if one.code == read_code(which)]
        if found := by_code or [one for one in classes if name and one.name.casefold() == name]:
            return found[0].id
        raise unknown("class", which, [one.title for one in classes] or ["none yet"])
