"""Every go that a pupil has had at a question, in class or at home."""

import sqlite3
from collections import defaultdict
from collections.abc import Collection

from ...learning.assignments import Try
from ..store.database import Database

_COLUMNS = "tries.id, question, answer, won, hints, seconds, at"


class Tries:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, pupil: int, assignment: str, try_: Try, *, handed_in: bool = False) -> None:
        """A try that is decided never changes, and an older copy takes back no hint."""
        self._db.rows(
            "INSERT INTO tries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (pupil, assignment, id) DO UPDATE SET answer = excluded.answer,"
            " won = excluded.won, hints = max(hints, excluded.hints), seconds = excluded.seconds,"
            " at = excluded.at WHERE won IS NULL AND (excluded.won NOTNULL OR excluded.at >= at)",
            *(assignment, pupil, *try_, handed_in),
        )

    def of_pupil(self, pupil: int, assignment: str) -> list[Try]:
        query = f"SELECT {_COLUMNS} FROM tries WHERE pupil = ? AND assignment = ? ORDER BY rowid"
        return [_try(row) for row in self._db.rows(query, pupil, assignment)]

    def of_class(self, class_id: int, assignment: str) -> dict[int, list[Try]]:
        """By pupil. One who has not tried is left out."""
        found = defaultdict(list)
        for row in self._db.rows(
            f"SELECT {_COLUMNS}, pupil FROM pupils JOIN tries ON pupil = pupils.id"
            " WHERE class = ? AND assignment = ? ORDER BY tries.rowid",
            *(class_id, assignment),
        ):
            found[row["pupil"]].append(_try(row))
        return dict(found)

    def holders(self, assignment: str, ids: Collection[str]) -> set[int]:
        """The pupils who have any of these tries."""
        query = (
            "SELECT DISTINCT pupil FROM tries"
            f" WHERE assignment = ? AND id IN ({', '.join('?' * len(ids))})"
        )
        return {row[0] for row in self._db.rows(query, assignment, *ids)}

    def from_home(self, assignment: str) -> set[int]:
        """The pupils of whose tries some were handed in."""
        query = "SELECT DISTINCT pupil FROM tries WHERE assignment = ? AND handed_in"
        return {row[0] for row in self._db.rows(query, assignment)}

    def clear(self, pupil: int, assignment: str) -> None:
        self._db.rows("DELETE FROM tries WHERE pupil = ? AND assignment = ?", pupil, assignment)


def _try(row: sqlite3.Row) -> Try:
    id_, question, answer, won, hints, seconds, at = row[:7]
    return Try(id_, question, answer, None if won is None else bool(won), hints, seconds, at)
