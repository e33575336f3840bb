"""The class, as one pupil's screens last read it."""

from ...classroom.marks.markbook import Markbook
from ...classroom.pupil import Pupil
from ...classroom.store.changes import CLASS, PUPIL, SCHOOL, TABLE, topic


class Attendance:
    def __init__(self, pupil: Pupil) -> None:
        self.pupil, self._db = pupil, pupil.db
        self.read()

    @property
    def stale(self) -> bool:
        """A move at somebody else's table leaves it as it is."""
        return self._db.version(*self._topics) != self._version

    def read(self, gathering: bool = False) -> None:
        """The tables that are `gathering` are read only for a pupil who is looking for one."""
        self.entry, self.running = self.pupil.entry(), self.pupil.school.running()
        self.table, self.seen = self.pupil.table(), self.pupil.seen
        self.posted = Markbook(self._db, self.running.id).posted()
        self.gathering = self.pupil.gathering() if gathering else []
        self._topics = [SCHOOL, CLASS, topic(PUPIL, self.entry and self.entry.id)]
        self._topics += [TABLE, PUPIL] if gathering else self.table.topics if self.table else []
        self._version = self._db.version(*self._topics)
