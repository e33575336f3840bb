"""A class's assignments, and its marks."""

import json
import re
import secrets
import time
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ...base.errors import PedroError
from ...base.files import as_csv
from ...game.names import read_name, told_apart
from ...inbox.gradebooks import Filled, Gradebook, Scores
from ...inbox.rosters import Listed
from ...learning.assignments import EXERCISE, Assignment, Mark, Try, mark
from ...learning.assignments.copies import Copy
from ...learning.assignments.marks import outcome
from ...learning.courses.course import Course
from ...learning.questions import marking
from ...learning.questions.exercise import Exercise
from ...text import tr
from ..people.names import Named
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
    ended: bool = False  # a quiz, by the teacher

    @property
    def is_set(self) -> bool:
        """A quiz is from the moment that it is made, whichever way it reaches the pupils."""
        return not self.ended if self.assignment.quiz else self.listed


class Markbook:
    def __init__(self, db: Database, class_id: int) -> None:
        self._db, self._class, self._tries = db, class_id, Tries(db)

    def posted(self) -> list[Posted]:
        """Oldest first."""
        rows = self._db.rows(
            "SELECT id, title, course, questions, quiz, listed, created, ended FROM assignments"
            " WHERE class = ? ORDER BY rowid",
            self._class,
        )
        return [
            Posted(Assignment(id_, title, course, tuple(json.loads(asks)), bool(quiz)), *state)
            for id_, title, course, asks, quiz, *state in rows
        ]

    def find(self, assignment_id: str) -> Posted | None:
        return next((one for one in self.posted() if one.assignment.id == assignment_id), None)

    def set(
        self, title: str, course: Course, questions: Iterable[str], *, quiz: bool = False
    ) -> Assignment:
        if not (asked := tuple(dict.fromkeys(questions))):
            raise PedroError(tr("Choose at least one level, puzzle or notebook first."))
        assignment = Assignment(
            secrets.token_hex(5), read_name(title, MAX_TITLE), course.id, asked, quiz
        )
        with self._db.transaction():
            assignment = self.adopt(assignment)
            assert assignment.sealed(course).link  # it refuses one that is too long
        return assignment

    def adopt(self, assignment: Assignment) -> Assignment:
        """It keeps its id. A title that is taken gets a number, since columns go by it."""
        taken = [one.assignment.title for one in self.posted()]
        title = told_apart([*taken, read_name(assignment.title, MAX_TITLE + 4)])[-1]
        id_, _, course, questions, quiz, _ = assignment
        self._db.insert(
            "INSERT INTO assignments VALUES (?, ?, ?, ?, ?, ?, 0, ?, 0)",
            *(id_, self._class, title, course, json.dumps(questions), quiz, time.time()),
        )
        return Assignment(id_, title, course, questions, quiz)

    def show(self, assignment: Assignment, listed: bool) -> None:
        with self._db.transaction():
            self._db.rows("UPDATE assignments SET listed = ? WHERE id = ?", listed, assignment.id)
            if not listed:
                # A pupil's copy would go on claiming the tries that they make on the map.
                self._db.rows("DELETE FROM belongings WHERE key = ?", Copy(assignment, "").key)
                query = "UPDATE classes SET summons = '' WHERE summons = ?"
                self._db.rows(query, assignment.link)
                query = "UPDATE pupils SET place = '' WHERE instr(place, ?)"
                self._db.rows(query, assignment.link)

    def end(self, quiz: Assignment, ended: bool = True) -> None:
        """Pupils then see their verdicts, and can answer no more."""
        self._db.rows("UPDATE assignments SET ended = ? WHERE id = ?", ended, quiz.id)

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

    def mismarked(self, course: Course) -> list[tuple[int, str, Try]]:
        """Answers that its exercises now judge the other way, with pupil and assignment."""
        verdict = cache(lambda name, answer: marking.mark(exercises[name], answer))
        exercises = {name: one for name, one in course.levels.items() if isinstance(one, Exercise)}
        return [
            (pupil, assignment.id, one)
            for assignment, *_ in self.posted()
            if assignment.course == course.id
            for pupil, own in self.tries(assignment).items()
            for one in own
            if one.question in exercises and one.right is not None
            if (now := verdict(one.question, one.answer)).decided and now.won != one.right
        ]

    def mark_again(self, course: Course) -> None:
        with self._db.transaction():
            for found in self.mismarked(course):
                self._tries.overturn(*found)

    def csv(self, incomplete: Collection[str] = ()) -> bytes:
        """The same in every language, since spreadsheets are built on it.

        An assignment that is `incomplete` may have had more questions, so it shows no maximum.
        """
        work = [(one.assignment, self.marks(one.assignment)) for one in self.posted()]
        pupils = Roster(self._db, self._class).pupils()
        heads = [f"{assignment.title}: {column}" for assignment, _ in work for column in _COLUMNS]
        rows: list[list[object]] = [["pupil", *heads, "id"]]  # last, so that no column moves
        for pupil in pupils:
            cells: list[object] = []
            for assignment, marks in work:
                score, maximum, *more = marks.get(pupil.id) or [None] * len(_COLUMNS)
                cells += [score, None if assignment.id in incomplete else maximum, *more]
            rows.append([pupil.known_as, *cells, _id_of(pupil)])
        return as_csv(rows)

    def fill_in(
        self, gradebook: Gradebook, assignment_id: str = "", incomplete: Collection[str] = ()
    ) -> Filled:
        """With one assignment's marks, or with all that have any."""
        work = [
            Scores(
                one.title,
                None if one.id in incomplete else len(one.questions),
                {n: its.score for n, its in marks.items()},
            )
            for one, *_ in self.posted()
            if assignment_id in ("", one.id) and (marks := self.marks(one))
        ]
        if not work:
            raise PedroError(tr("There are no marks to fill in yet."))
        pupils = {}
        for one in Roster(self._db, self._class).pupils():
            # Moodle has given them a number for each assignment. Any of them may be the one.
            ids = sorted(one.every_id, key=lambda id_: gradebook.has_id(*id_))
            pupils[one.id] = Listed(one.known_as, dict(ids))
        return gradebook.fill(pupils, work)


def _id_of(pupil: Named) -> int | str:
    """Of the kind that they got first, as from the roster. A number needs no apostrophe."""
    id_ = next(iter(pupil.ids.values()), "")
    return int(id_) if re.fullmatch("[1-9][0-9]{0,10}", id_) else id_


def is_a_notebook(assignment: Assignment) -> bool:
    """Then it is done in that notebook, and no link opens it."""
    return any(question.startswith(EXERCISE) for question in assignment.questions)


class Answer(NamedTuple):
    answer: str
    right: bool
    pupils: int
    shown: bool = False  # they took the solution in place of answering


def first_answers(question: str, tries: Mapping[int, Sequence[Try]]) -> list[Answer]:
    """What the class said first, the commonest at the top."""
    firsts = (outcome(question, own, quiz=True).first for own in tries.values())
    given = Counter((first.answer, bool(first.right), first.shown) for first in firsts if first)
    return [Answer(said, right, n, shown) for (said, right, shown), n in given.most_common()]
