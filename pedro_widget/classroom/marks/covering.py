"""Which assignments a hand-in counts for. A notebook that nobody set becomes one."""

import json
from collections.abc import Callable, Sequence
from functools import cached_property

from ...base.errors import PedroError
from ...learning.assignments import EXERCISE, Assignment, HandIn
from ...learning.assignments.assignment import MAX_QUESTIONS
from ...learning.assignments.results import Outline
from ...learning.courses.file import built_in
from ...lessons.units import Notebook
from ...text import shown, tr
from ..store.database import Database
from .markbook import MAX_TITLE, Markbook, is_a_notebook


def questions_of(notebook: Notebook) -> list[str]:
    return [EXERCISE + name for name in notebook.exercises]


def lesson_of(
    assignment: Assignment, notebooks: Callable[[], Sequence[Notebook]]
) -> Notebook | None:
    """The one that asks most of it, since an exercise may have moved in a later release."""
    asked = {*assignment.questions}
    lessons = notebooks() if is_a_notebook(assignment) else ()
    return next(
        (one for one in lessons if 2 * len(asked & {*questions_of(one)}) > len(asked)), None
    )


class Covering:
    def __init__(
        self,
        db: Database,
        class_id: int,
        notebooks: Callable[[], Sequence[Notebook]],
        adopting: bool,
    ) -> None:
        self._adopting = adopting
        self._db, self._book, self._notebooks = db, Markbook(db, class_id), notebooks

    def assignments(self, hand_in: HandIn) -> list[Assignment]:
        if hand_in.assignment:
            return [self._named(hand_in.assignment, hand_in.asked)]
        outline, tried = hand_in.outline, {t.question for t in (*hand_in.tries, *hand_in.earlier)}
        # A name that is only checked, and not ours, is a slip of the pupil's.
        real = [q for q in outline.questions if q in self._ours or q in outline.own or q in tried]
        if all(name in self._ours and name not in outline.own for name in real):
            found = self._for_ours(tried - {*outline.own})
        else:
            lessons = [{*questions_of(notebook)} - {*outline.own} for notebook in self._lessons]
            held = {q for own in lessons if 2 * len(own & {*real}) > len(own) for q in own}
            found = self._for_ours(tried & held) if tried & held else []
            found.append(self._for_own(outline, [q for q in real if q not in held]))
        found = [one for one in found if tried.intersection(one.questions)]
        if not found:
            raise PedroError(tr("None of its answers belongs to an assignment of this class."))
        return found

    @cached_property
    def _lessons(self) -> Sequence[Notebook]:
        return self._notebooks()

    @cached_property
    def _ours(self) -> set[str]:
        return {EXERCISE + name for one in self._lessons for name in one.every_exercise}

    def _named(self, assignment_id: str, asked: Assignment | None) -> Assignment:
        if posted := self._book.find(assignment_id):
            return posted.assignment
        query = (
            "SELECT coalesce(nullif(name, ''), code) FROM classes"
            " JOIN assignments ON class = classes.id WHERE assignments.id = ?"
        )
        if other := self._db.row(query, assignment_id):
            problem = tr("It is for the class {name}. Reopen that class first.", name=other[0])
        elif asked and self._adopting:
            return self._book.adopt(asked)
        else:
            problem = tr("Its assignment was deleted, or was set on another computer.")
        raise PedroError(problem)

    def _for_ours(self, tried: set[str]) -> list[Assignment]:
        of_exercises = any(question.startswith(EXERCISE) for question in tried)
        own = self._own()
        return [
            assignment
            for assignment, *_ in self._book.posted()
            if tried.intersection(assignment.questions)
            and assignment.id not in own
            and (is_a_notebook(assignment) or not (of_exercises or assignment.quiz))
        ] or [
            self._book.set(shown(notebook.title)[:MAX_TITLE], built_in(), questions_of(notebook))
            for notebook in self._lessons
            if tried.intersection(questions_of(notebook))
        ]

    def _for_own(self, outline: Outline, questions: Sequence[str]) -> Assignment:
        """Next week's may have the same names for its exercises, so the words must agree too."""
        own, headings = self._own(), outline.headings
        for assignment, *_ in self._book.posted():
            if assignment.id not in own or not {*questions}.intersection(assignment.questions):
                continue
            heading, texts = own[assignment.id]
            alike = [text == texts[name] for name, text in outline.own.items() if name in texts]
            if 2 * sum(alike) >= len(alike) and (heading in headings or not (heading and headings)):
                every = (*dict.fromkeys((*assignment.questions, *questions)),)[:MAX_QUESTIONS]
                if every != assignment.questions:
                    query = "UPDATE assignments SET questions = ? WHERE id = ?"
                    self._db.rows(query, json.dumps(every), assignment.id)
                return assignment._replace(questions=every)
        heading = headings[0] if headings else ""
        title = heading[:MAX_TITLE] or tr("Notebook")
        assignment = self._book.set(title, built_in(), questions)
        query = "INSERT INTO own_notebooks VALUES (?, ?, ?)"
        self._db.insert(query, assignment.id, heading, json.dumps(outline.own))
        return assignment

    def _own(self) -> dict[str, tuple[str, dict[str, str]]]:
        rows = self._db.rows("SELECT assignment, heading, texts FROM own_notebooks")
        return {assignment: (heading, json.loads(texts)) for assignment, heading, texts in rows}
