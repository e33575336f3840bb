"""The running class, as the teacher's screens last read it."""

import time
from collections.abc import Callable, Sequence

from ...classroom.courses import Courses
from ...classroom.marks import report
from ...classroom.people.presence import requests
from ...classroom.school import Class
from ...classroom.store.changes import CLASS, PUPIL, SCHOOL, TABLE, WORK
from ...classroom.tables.table import SharedTable
from ...classroom.teacher import Teacher
from ...lessons.units import Notebook

CLOCK = 15  # seconds between looks at who is stuck

Notebooks = Callable[[], Sequence[Notebook]]  # the lesson notebooks, read when they are needed


class Overview:
    def __init__(self, teacher: Teacher, notebooks: Notebooks, url: str) -> None:
        self.url = url  # where pupils find the page
        self.served = bool(url)  # or else no pupil can connect, and all work is for home
        self.teacher, self.school, self.notebooks = teacher, teacher.school, notebooks
        self._version: object = None
        self.look()

    def look(self) -> bool:
        """Read the class again if it may have changed. Time alone makes a pupil stuck."""
        db = self.school.db
        version = db.version(SCHOOL, CLASS, PUPIL, WORK, TABLE), time.time() // CLOCK
        if version == self._version:
            return False
        self._version, self.running = version, self.school.running()
        self.course = self.teacher.courses.current()
        self.register = report.register(db, self.running.id, self.course)
        self.tables = self.teacher.tables.in_class(self.running.id)
        self.posted, self.requests = self.teacher.book.posted(), requests(db)
        self.unscrubbed = bool(db.unscrubbed)
        return True

    def started_table(self, number: int) -> SharedTable | None:
        return next((table for table in self.tables if table.id == number and table.record), None)

    def results(self, one: Class) -> bytes:
        db = self.school.db
        return report.results_csv(db, one.id, Courses(db, one.id).current())
