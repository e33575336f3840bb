"""Work that is kept until the teacher says whose it is."""

import hashlib
import json
from typing import NamedTuple

from ...learning.assignments import Assignment, Try
from ..people.names import Names
from ..people.roster import Roster
from ..store.database import Database
from .delivery import Postmark
from .markbook import Markbook


class Piece(NamedTuple):
    """What one hand-in holds for one assignment."""

    postmark: Postmark
    assignment: Assignment
    tries: tuple[Try, ...]
    earlier: tuple[Try, ...]  # an old notebook's results, which may be another user's of the login
    coded: bool  # it came as a code, whose tries have random ids
    rivalled: bool = False  # another sender has the same name

    @property
    def digest(self) -> str:
        """The same when it is given again, from whichever folder."""
        mark = self.postmark
        parts = mark.name, mark.kind, mark.id, self.assignment.id, self.tries, self.earlier
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


class Parked(NamedTuple):
    id: int
    piece: Piece
    pupil: int | None  # where that is known, only its earlier results are in question


class Unclaimed:
    def __init__(self, db: Database, class_id: int) -> None:
        self._db, self._class = db, class_id

    def all(self) -> list[Parked]:
        """Oldest first."""
        posted = Markbook(self._db, self._class).posted()
        assignments = {one.assignment.id: one.assignment for one in posted}
        query = "SELECT id, assignment, pupil, work FROM unclaimed ORDER BY id"
        return [
            Parked(number, _piece(assignments[assignment], work), pupil)
            for number, assignment, pupil, work in self._db.rows(query)
            if assignment in assignments
        ]

    def keep(self, piece: Piece, pupil: int | None = None) -> None:
        self._db.rows(
            "INSERT OR IGNORE INTO unclaimed (assignment, pupil, digest, work) VALUES (?, ?, ?, ?)",
            *(piece.assignment.id, pupil, f"{piece.digest}{pupil or ''}"),
            json.dumps([piece.postmark, *piece[2:]], ensure_ascii=False),
        )

    def claimed(self, piece: Piece) -> None:
        self._db.rows("DELETE FROM unclaimed WHERE digest = ?", piece.digest)

    def drop(self, number: int) -> None:
        self._db.rows("DELETE FROM unclaimed WHERE id = ?", number)

    def erase(self, pupil: int) -> None:
        """All that points to this pupil and to no other."""
        roster = Roster(self._db, self._class)
        names = Names(roster.pupils())
        for number, piece, known in self.all():
            mark = piece.postmark
            meant = {one.id for name in mark.names for one in names.fitting(name)}
            meant |= {guess.id for name in mark.names if (guess := names.likeliest(name))}
            holder = roster.with_id(mark.kind, mark.id)
            if not known and ({holder[0]} if holder else meant) == {pupil}:
                self.drop(number)


def _piece(assignment: Assignment, work: str) -> Piece:
    (source, names, *more), tries, earlier, coded, rivalled = json.loads(work)
    tries, earlier = (tuple(Try(*row) for row in rows) for rows in (tries, earlier))
    return Piece(Postmark(source, tuple(names), *more), assignment, tries, earlier, coded, rivalled)
