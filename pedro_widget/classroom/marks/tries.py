"""Every go that a pupil has had at a question, in class or at home."""

import sqlite3
from collections import defaultdict
from collections.abc import Collection, Sequence

from ...learning.assignments import Try
from ..store.changes import WORK, topic
from ..store.database import Database

_FIELDS = "id, question, answer, won, hints, seconds, at, misreading, shown, key, stars, handed_in"


class Tries:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, pupil: int, assignment: str, try_: Try, *, handed_in: bool = False) -> None:
        """A try that is decided never changes, and an older copy takes back no hint.

        One that is handed in counts for its assignment, and wins no stars in the class.
        """
        if handed_in:
            try_ = try_._replace(key="", stars=0, handed_in=True)
        self._db.rows(
            f"INSERT INTO tries (assignment, pupil, {_FIELDS})"
            f" VALUES (?, ?{', ?' * len(try_)})"
            " ON CONFLICT (pupil, assignment, id) DO UPDATE SET answer = excluded.answer,"
            " won = excluded.won, hints = max(hints, excluded.hints), seconds = excluded.seconds,"
            " at = excluded.at, misreading = excluded.misreading, shown = excluded.shown,"
            " stars = excluded.stars, handed_in = excluded.handed_in, hidden = 0"
            " WHERE won IS NULL AND (excluded.won NOTNULL OR excluded.at >= at)",
            *(assignment, pupil, *try_),
        )

    def overturn(self, pupil: int, assignment: str, try_: Try) -> None:
        """The one way in which a verdict changes: the teacher has corrected the answer."""
        query = "UPDATE tries SET won = ? WHERE pupil = ? AND assignment = ? AND id = ?"
        self._db.rows(query, not try_.right, pupil, assignment, try_.id)

    def history(self, pupil: int) -> Sequence[Try]:
        """What counts for their progress, as they see it."""
        return self._read(pupil, "key != '' AND NOT hidden")

    def hide_from(self, pupil: int, key: str) -> None:
        """They start afresh, but the teacher still sees what they did."""
        self._db.rows("UPDATE tries SET hidden = 1 WHERE pupil = ? AND key = ?", pupil, key)

    def of_pupil(self, pupil: int, assignment: str) -> list[Try]:
        return self._read(pupil, "assignment = ?", assignment)

    def of_class(self, class_id: int, assignment: str) -> dict[int, list[Try]]:
        """By pupil. One who has not tried is left out."""
        pupils = self._db.rows("SELECT id FROM pupils WHERE class = ? ORDER BY id", class_id)
        return {pupil: own for (pupil,) in pupils if (own := self.of_pupil(pupil, assignment))}

    def _read(self, pupil: int, which: str, *values: str) -> list[Try]:
        """The desk is drawn at each write, so only the tries of whoever wrote are read again."""
        query = f"SELECT {_FIELDS} FROM tries WHERE pupil = ? AND {which} ORDER BY rowid"

        def read() -> list[Try]:
            return [_try(row) for row in self._db.rows(query, pupil, *values)]

        return list(self._db.remembered((which, pupil, values), [topic(WORK, pupil)], read))

    def holders(self, assignment: str, ids: Collection[str]) -> set[int]:
        """The pupils who have any of these tries."""
        query = (
            "SELECT DISTINCT pupil FROM tries"
            f" WHERE assignment = ? AND id IN ({', '.join('?' * len(ids))})"
        )
        return {row[0] for row in self._db.rows(query, assignment, *ids)}

    def handed_in(self, pupil: int) -> dict[str, set[str]]:
        """By assignment, the ids of the pupil's tries that came from home."""
        found = defaultdict(set)
        query = "SELECT assignment, id FROM tries WHERE pupil = ? AND handed_in"
        for assignment, id_ in self._db.rows(query, pupil):
            found[assignment].add(id_)
        return dict(found)

    def from_home(self, assignment: str) -> set[int]:
        """The pupils of whose tries some were handed in."""
        query = "SELECT DISTINCT pupil FROM tries WHERE assignment = ? AND handed_in"
        return {row[0] for row in self._db.rows(query, assignment)}

    def clear(self, pupil: int | None, assignment: str) -> None:
        """One pupil's answers to it, or everybody's. The stars and misses from it stay."""
        whose = "WHERE assignment = ? AND pupil = coalesce(?, pupil)"
        with self._db.transaction():
            self._db.rows(
                "UPDATE OR IGNORE tries SET assignment = '', question = key, answer = ''"
                f" {whose} AND key != ''",
                *(assignment, pupil),
            )
            self._db.rows(f"DELETE FROM tries {whose}", assignment, pupil)


def _try(row: sqlite3.Row) -> Try:
    id_, question, answer, won, hints, seconds, at, misreading, shown, key, stars, handed = row
    made = id_, question, answer, None if won is None else bool(won), hints, seconds, at
    return Try(*made, misreading, bool(shown), key, stars, bool(handed))
