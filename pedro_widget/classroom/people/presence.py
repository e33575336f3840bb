"""Who is here: whoever has a tab connected. That is kept in memory, and never in the file."""

import time
from typing import NamedTuple

from ..store.database import Database

HERE = "EXISTS (SELECT 1 FROM presence WHERE presence.pupil = pupils.id)"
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

    def enter(self, pupil: int, tab: int) -> None:
        with self._db.transaction():
            self._db.rows("INSERT OR IGNORE INTO presence VALUES (?, ?)", pupil, tab)
            query = "UPDATE pupils SET awaited = 0, joined = 1"
            self._db.rows(f"{query} WHERE id = ? AND (awaited OR NOT joined)", pupil)
            self.set_clocks()

    def leave(self, tab: int) -> None:
        """Not one transaction: a tab has gone even if the disk is too full to stop its clock."""
        self._db.rows("DELETE FROM presence WHERE tab = ?", tab)
        self.set_clocks()

    def hand_over(self, pupil: int, token: str) -> None:
        """To the device that has this token. The old one no longer speaks for them."""
        with self._db.transaction():
            self._db.rows(
                "UPDATE pupils SET token = ?, move_code = NULL WHERE id = ?", token, pupil
            )
            self._db.rows("DELETE FROM requests WHERE pupil = ?", pupil)
            self._db.rows("DELETE FROM presence WHERE pupil = ?", pupil)
            self.set_clocks()

    def await_all(self, class_id: int) -> None:
        """A class opens, and nobody has found their way back yet. An open tab enters again."""
        now = time.time()
        self._db.rows("DELETE FROM presence")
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
