"""A class's assignments, and its marks."""

import json
import secrets
import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ...base.errors import PedroError
from ...base.files import as_csv
from ...game.names import read_name, told_apart
from ...learning.assignments import EXERCISE, Assignment, Mark, Try, mark
from ...learning.assignments.copies import Copy
from ...learning.assignments.marks import outcome
from ...learning.courses.course import Course
from ...text import tr
from ..people.roster import Roster
from ..store.changes import TRIES, topic
from ..store.database import Database
from .tries import Tries

MAX_TITLE = 60
_COLUMNS = ("score", "maximum", "first-try score", "hints", "date")


class Posted(NamedTuple):
    """An assignment, as its class has it."""

    assignment: Assignment
    listed: bool  # on the pupils' home screens
    created: float


class Markbook:
    def __init__(self, db: Database, class_id: int) -> None:
        self._db, self._class, self._tries = db, class_id, Tries(db)

    def posted(self) -> list[Posted]:
        """Oldest first."""
        rows = self._db.rows(
            "SELECT * FROM assignments WHERE class = ? ORDER BY rowid", self._class
        )
        return [
            Posted(
                Assignment(id_, title, course, tuple(json.loads(asks)), bool(quiz)), bool(on), at
            )
            for id_, _, title, course, asks, quiz, on, at in rows
        ]

    def find(self, assignment_id: str) -> Posted | None:
        return next((one for one in self.posted() if one.assignment.id == assignment_id), None)

    def set(
        self, title: str, course: Course, questions: Iterable[str], *, quiz: bool = False
    ) -> Assignment:
        """A title that is taken gets a number, since the marks' columns go by it."""
        if not (asked := tuple(dict.fromkeys(questions))):
            raise PedroError(tr("Choose at least one level, puzzle or notebook first."))
        with self._db.transaction():
            taken = [one.assignment.title for one in self.posted()]
            title = told_apart([*taken, read_name(title, MAX_TITLE)])[-1]
            assignment = Assignment(secrets.token_hex(5), title, course.id, asked, quiz)
            assert assignment.sealed(course).link  # it refuses one that is too long
            self._db.insert(
                "INSERT INTO assignments VALUES (?, ?, ?, ?, ?, ?, 0, ?)",
                *(assignment.id, self._class, title, course.id, json.dumps(asked), quiz),
                time.time(),
            )
        return assignment

    def show(self, assignment: Assignment, listed: bool) -> None:
        with self._db.transaction():
            self._db.rows("UPDATE assignments SET listed = ? WHERE id = ?", listed, assignment.id)
            if not listed:
                # A pupil's copy would hold a quiz's levels back, and claim tries made on the map.
                self._db.rows("DELETE FROM belongings WHERE key = ?", Copy(assignment, "").key)
                query = "UPDATE classes SET summons = '' WHERE summons = ?"
                self._db.rows(query, assignment.link)
                query = "UPDATE pupils SET place = '' WHERE instr(place, ?)"
                self._db.rows(query, assignment.link)

    def delete(self, assignment: Assignment) -> None:
        with self._db.erasing():
            self.show(assignment, False)
            self._tries.clear(None, assignment.id)
            self._db.rows("DELETE FROM assignments WHERE id = ?", assignment.id)

    def tries(self, assignment: Assignment) -> dict[int, list[Try]]:
        return self._tries.of_class(self._class, assignment.id)

    def marks(self, assignment: Assignment) -> dict[int, Mark]:
        """By pupil. The desk draws a year of these at each write, so they are remembered."""

        def read() -> dict[int, Mark]:
            marks = {pupil: mark(assignment, own) for pupil, own in self.tries(assignment).items()}
            return {pupil: one for pupil, one in marks.items() if one}

        return self._db.remembered(assignment, [topic(TRIES, assignment.id)], read)

    def csv(self) -> bytes:
        """The same in every language, since spreadsheets are built on it."""
        work = [(one.assignment, self.marks(one.assignment)) for one in self.posted()]
        pupils = Roster(self._db, self._class).pupils()
        heads = [f"{assignment.title}: {column}" for assignment, _ in work for column in _COLUMNS]
        rows: list[list[object]] = [["pupil", *heads]]
        for pupil in pupils:
            marks = [by_pupil.get(pupil.id) for _, by_pupil in work]
            cells = (cell for one in marks for cell in one or [None] * len(_COLUMNS))
            rows.append([pupil.known_as, *cells])
        return as_csv(rows)


def is_a_notebook(assignment: Assignment) -> bool:
    """Then it is done in that notebook, and no link opens it."""
    return any(question.startswith(EXERCISE) for question in assignment.questions)


class Answer(NamedTuple):
    answer: str
    right: bool
    pupils: int


def first_answers(question: str, tries: Mapping[int, Sequence[Try]]) -> list[Answer]:
    """What the class said first, the commonest at the top."""
    firsts = (outcome(question, own, quiz=True).first for own in tries.values())
    given = Counter((first.answer, bool(first.right)) for first in firsts if first)
    return [Answer(*answer, pupils) for answer, pupils in given.most_common()]
