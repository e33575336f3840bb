"""The classes in a file. One of them is running."""

import secrets
import time
from typing import NamedTuple

from ..engine.errors import unknown
from .codes import CLASS_CODE, new_code, read_code
from .database import Database
from .presence import Presence

SAME_LESSON = 2 * 3600  # seconds: a server started this soon after the last move carries on


class Class(NamedTuple):
    id: int
    code: str
    created: float
    door_open: bool
    paused: bool
    timer: int  # seconds for a move; 0 for no timer
    summons: str  # the link that the teacher last sent everybody to
    summoned: float  # when; 0 for never


class School:
    def __init__(self, db: Database) -> None:
        self.db = db

    @property
    def teacher_key(self) -> str:
        return str(self.db.rows("SELECT teacher_key FROM school")[0][0])

    def is_teacher(self, key: str) -> bool:
        return secrets.compare_digest(key.encode(errors="replace"), self.teacher_key.encode())

    def running(self) -> Class:
        return Class(*self.db.rows("SELECT classes.* FROM classes JOIN school ON class = id")[0])

    def classes(self) -> list[tuple[Class, int]]:
        """Newest first, each with its number of pupils."""
        query = "SELECT *, (SELECT count(*) FROM pupils WHERE class = c.id) FROM classes c"
        return [(Class(*row[:-1]), row[-1]) for row in self.db.rows(f"{query} ORDER BY id DESC")]

    def resume_or_start(self) -> None:
        """After a crash the class goes on; on another day a new one starts."""
        last = self.db.row(
            "SELECT code, max(created,"
            " coalesce((SELECT max(since) FROM pupils WHERE class = c.id), 0),"
            " coalesce((SELECT max(since) FROM tables WHERE class = c.id), 0))"
            " FROM classes c JOIN school ON school.class = c.id"
        )
        if last and time.time() - last[1] < SAME_LESSON:
            self.reopen(last[0])
        else:
            self.start()

    def start(self) -> None:
        with self.db.transaction():
            taken = {one.code for one, _ in self.classes()}
            while (code := new_code(CLASS_CODE)) in taken:
                pass
            self.db.insert("INSERT INTO classes (code, created) VALUES (?, ?)", code, time.time())
            self.reopen(code)

    def reopen(self, code: str) -> None:
        with self.db.transaction():
            number = self._id_of(code)
            self.db.rows("UPDATE school SET class = ?", number)
            self.restart_timers(number)
            Presence(self.db).await_all(number)

    def restart_timers(self, number: int) -> None:
        query = "UPDATE tables SET since = ? WHERE class = ? AND loser IS NULL"
        self.db.rows(query, time.time(), number)

    def delete(self, code: str) -> None:
        with self.db.erasing():
            self.db.rows("DELETE FROM classes WHERE id = ?", self._id_of(code))
            if self.db.row("SELECT 1 FROM school WHERE class IS NULL"):
                self.start()

    def _id_of(self, code: str) -> int:
        if found := self.db.row("SELECT id FROM classes WHERE code = ?", read_code(code)):
            return int(found[0])
        raise unknown("class", code, [one.code for one, _ in self.classes()] or ["none yet"])
