"""Who is here: whoever has a tab open, which is a kernel's process.

Only coming and going are written. A heartbeat would make every kernel read the file again.
"""

import os
import time
from collections.abc import Callable, Collection
from typing import NamedTuple

from ..store.database import Database

HERE = "EXISTS (SELECT 1 FROM presence WHERE presence.pupil = pupils.id AND NOT asleep)"
WAY_BACK = 180  # seconds that timers wait for a pupil, after their class was interrupted


class Request(NamedTuple):
    """A device says that it is a pupil's, and waits for the teacher."""

    token: str
    pupil: int
    name: str
    here: bool  # on another device

    @property
    def number(self) -> int:
        """Shown on the device and on the desk, so that the teacher can tell two apart."""
        return int(self.token[:4], 16) % 90 + 10


def requests(db: Database) -> list[Request]:
    query = f"SELECT requests.token, id, name, {HERE} FROM requests JOIN pupils ON pupil = id"
    rows = db.rows(f"{query} ORDER BY requests.rowid")
    return [Request(token, pupil, name, bool(here)) for token, pupil, name, here in rows]


class Presence:
    def __init__(self, db: Database) -> None:
        self._db = db

    def enter(self, pupil: int) -> None:
        with self._db.transaction():
            query = "INSERT OR IGNORE INTO presence (pupil, process) VALUES (?, ?)"
            self._db.rows(query, pupil, os.getpid())
            self._db.rows("UPDATE pupils SET awaited = 0, joined = 1 WHERE id = ?", pupil)
            self.set_clocks()

    def has(self, pupil: int) -> bool:
        """Whether this tab is down as theirs."""
        query = "SELECT 1 FROM presence WHERE pupil = ? AND process = ?"
        return bool(self._db.row(query, pupil, os.getpid()))

    def leave(self, pupil: int) -> None:
        """This tab is no longer theirs."""
        self._remove("pupil = ? AND process = ?", pupil, os.getpid())

    def hand_over(self, pupil: int, token: str) -> None:
        """To the device that has this token. The old one no longer speaks for them."""
        with self._db.transaction():
            self._db.rows(
                "UPDATE pupils SET token = ?, move_code = NULL WHERE id = ?", token, pupil
            )
            self._db.rows("DELETE FROM requests WHERE pupil = ?", pupil)
            self._remove("pupil = ?", pupil)

    def sweep(self, is_running: Callable[[int], bool]) -> None:
        """Notice the tabs that have closed."""
        for (process,) in self._db.rows("SELECT DISTINCT process FROM presence"):
            if not is_running(process):
                self._remove("process = ?", process)

    def note_sleep(self, asleep: Collection[int], were: Collection[int]) -> None:
        """Of one server's tabs: those whose browser is silent, and those whose browser was."""
        for process, noted in self._db.rows("SELECT process, asleep FROM presence"):
            if (process in asleep or process in were) and noted != (process in asleep):
                query = "UPDATE presence SET asleep = ? WHERE process = ?"
                self._db.rows(query, process in asleep, process)

    def forget_all(self) -> None:
        """A tab that is still open enters again."""
        self._db.rows("DELETE FROM presence")

    def await_all(self, class_id: int) -> None:
        """A class opens, and nobody has found their way back yet."""
        now = time.time()
        self.forget_all()
        query = "UPDATE pupils SET since = ?, stopped = ?, awaited = ? WHERE class = ?"
        self._db.rows(query, now, now, now + WAY_BACK, class_id)

    def set_clocks(self) -> None:
        """A pupil's time on a screen runs only while they are here, and the class is not paused."""
        working = f"({HERE} AND class IN (SELECT id FROM classes WHERE NOT paused))"
        now = time.time()
        self._db.rows(f"UPDATE pupils SET stopped = ? WHERE stopped IS NULL AND NOT {working}", now)
        self._db.rows(
            "UPDATE pupils SET since = since + ? - stopped, stopped = NULL"
            f" WHERE stopped IS NOT NULL AND {working}",
            now,
        )

    def _remove(self, which: str, *values: int) -> None:
        with self._db.transaction():
            self._db.rows(f"DELETE FROM presence WHERE {which}", *values)
            self.set_clocks()
