"""The courses of a class. Each one's text is kept, so that its assignments outlive a change."""

from functools import lru_cache

from ..learning.courses.course import Course
from ..learning.courses.file import built_in, read_course
from .store.database import Database


class Courses:
    def __init__(self, db: Database, class_id: int) -> None:
        self._db, self._class = db, class_id

    def current(self) -> Course:
        return self.get(self._current_id())

    def get(self, course_id: str) -> Course:
        return _read(text, course_id) if (text := self.text(course_id)) else built_in()

    def text(self, course_id: str) -> str:
        query = "SELECT text FROM courses WHERE class = ? AND id = ?"
        return str(row[0]) if (row := self._db.row(query, self._class, course_id)) else ""

    def file_name(self, course_id: str) -> str:
        """As the maker would name it, unless the text has no id but its file's name."""
        by_title = self.get(course_id).file_name
        keeps_id = _read(self.text(course_id), by_title).id == course_id
        return by_title if keeps_id else f"{course_id}.toml"

    def all(self) -> list[Course]:
        ids = self._db.rows("SELECT id FROM courses WHERE class = ? ORDER BY id", self._class)
        return [built_in(), *(self.get(row[0]) for row in ids)]

    def load(self, text: str, name: str) -> Course:
        """Check a course file, and use it. It replaces an earlier edition with the same id."""
        course = read_course(text, name=name)
        self.keep(course.id, text)
        return course

    def use(self, course_id: str) -> None:
        """Whoever was on a level of another course starts from home."""
        with self._db.transaction():
            if course_id != self._current_id():
                for table, link, owner in (
                    ("pupils", "place", "class"),
                    ("classes", "summons", "id"),
                ):
                    self._db.rows(
                        f"UPDATE {table} SET {link} = '' WHERE {owner} = ?"
                        f" AND ({link} LIKE 'lesson=%' OR {link} LIKE 'level=%')",
                        self._class,
                    )
            query = "UPDATE classes SET course = ?, edition = edition + 1 WHERE id = ?"
            self._db.rows(query, course_id, self._class)

    def pass_on(self, other: "Courses", before: str) -> None:
        """The current course was meant for another class, so this one goes back to its own."""
        meant = self._current_id()
        other.keep(meant, self.text(meant))
        self.use(before)

    def share(self, course_id: str, other: "Courses") -> None:
        """The other class gets it, and stays on its own. Its own version is never replaced."""
        if course_id and not other.text(course_id):
            query = "INSERT INTO courses VALUES (?, ?, ?)"
            self._db.rows(query, other._class, course_id, self.text(course_id))

    def keep(self, course_id: str, text: str) -> None:
        """Use a course that has been checked."""
        with self._db.transaction():
            if course_id:
                self._db.rows("REPLACE INTO courses VALUES (?, ?, ?)", self._class, course_id, text)
            self.use(course_id)

    def _current_id(self) -> str:
        return str(self._db.rows("SELECT course FROM classes WHERE id = ?", self._class)[0][0])


@lru_cache(maxsize=16)
def _read(text: str, name: str) -> Course:
    return read_course(text, name=name, proved=True)
