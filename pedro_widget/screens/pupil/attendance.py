"""The class, as one pupil's screens last read it."""

from ...classroom.marks.markbook import Markbook
from ...classroom.pupil import Pupil


class Attendance:
    def __init__(self, pupil: Pupil) -> None:
        self.pupil, self._db = pupil, pupil.school.db
        self.read()

    @property
    def stale(self) -> bool:
        return self._db.version() != self._version

    def read(self, gathering: bool = False) -> None:
        """The tables that are `gathering` are read only for a pupil who is looking for one."""
        self._version = self._db.version()
        with self._db.transaction(write=False):
            self.entry, self.running = self.pupil.entry(), self.pupil.school.running()
            self.table = self.pupil.table()
            self.posted = Markbook(self._db, self.running.id).posted()
            self.laid = self.pupil.laid(self.table) if self.table else []
            self.gathering = self.pupil.gathering() if gathering else []
