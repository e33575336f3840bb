"""The running class, as the teacher's screens last read it."""

import time

from ...classroom import report
from ...classroom.table import Table
from ...classroom.teacher import Teacher
from ...course.course import Course


class Overview:
    def __init__(self, teacher: Teacher, course: Course) -> None:
        self.teacher, self.school, self.course = teacher, teacher.school, course
        self._version: object = None
        self.look()

    def look(self) -> bool:
        """Read the class again if it may have changed. Time alone makes a pupil stuck."""
        version = self.school.db.version(), time.time() // 15
        if version == self._version:
            return False
        self._version, self.running = version, self.school.running()
        self.register = report.register(self.school.db, self.running.id, self.course)
        self.tables = self.teacher.tables.in_class(self.running.id)
        self.unscrubbed = bool(self.school.db.unscrubbed)
        return True

    def started_table(self, number: int) -> Table | None:
        return next((table for table in self.tables if table.id == number and table.record), None)

    def results(self, class_id: int) -> bytes:
        return report.results_csv(self.school.db, class_id, self.course)
