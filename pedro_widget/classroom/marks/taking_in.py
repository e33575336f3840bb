"""Work from home, on its way into the markbook."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...base.errors import PedroError
from ...base.files import MAX_BYTES
from ...game.names import MAX_NAME
from ...inbox.listing import PUPIL, in_zip
from ...learning.assignments import EXERCISE, Assignment, HandIn, Mark, Try, mark
from ...learning.courses.file import built_in
from ...lessons.units import Notebook
from ...text import shown, tr
from ..people.roster import Named, Roster, fitting, likeliest
from ..store.database import Database
from .markbook import MAX_TITLE, Markbook, is_a_notebook
from .tries import Tries


class Taken(NamedTuple):
    pupil: str
    assignment: Assignment
    mark: Mark | None
    new: bool  # it held something that the markbook did not


class Unclear(NamedTuple):
    """A hand-in that waits for the teacher to say whose it is."""

    hand_in: HandIn
    reason: str
    guess: Named | None
    stranger: bool  # nobody in the class comes near


def questions_of(notebook: Notebook) -> list[str]:
    return [EXERCISE + name for name in notebook.exercises]


def unpacked(data: bytes) -> list[tuple[str, bytes]]:
    """A zip's files, each with its path, which may say whose it is."""
    with suppress(PedroError):
        items = in_zip(data, PUPIL) if len(data) <= MAX_BYTES else []
        if files := [(item.name, item.read()) for item in items if item.parts[-1]]:
            return files
    problem = tr(
        "It is empty, damaged, locked, or over {n} MB. Unpack it yourself, and choose its files.",
        n=MAX_BYTES // 10**6,
    )
    raise PedroError(problem)


class Inbox:
    def __init__(
        self, db: Database, class_id: int, notebooks: Callable[[], Sequence[Notebook]]
    ) -> None:
        self._db, self._notebooks = db, notebooks
        self._book, self._roster = Markbook(db, class_id), Roster(db, class_id)
        self._tries = Tries(db)

    def take(self, hand_in: HandIn) -> list[Taken] | Unclear:
        with self._db.transaction():
            work, pupils = self._work(hand_in), self._roster.pupils()
            fit = fitting(hand_in.pupil, pupils)
            if earlier := self._handed_in_by(hand_in, pupils):
                fit = [pupil for pupil in earlier if pupil in fit]
                if not fit:
                    reason = tr("{name} handed in the very same work.", name=earlier[0].known_as)
                    return Unclear(hand_in, reason, None, stranger=False)
            if len(fit) == 1:
                return self._credit(fit[0], work)
        if fit:
            return Unclear(hand_in, tr("Several pupils have this name."), None, stranger=False)
        guess = likeliest(hand_in.pupil, pupils)
        return Unclear(hand_in, tr("No pupil has this name."), guess, stranger=not guess)

    def take_as(self, hand_in: HandIn, pupil: int | None) -> list[Taken]:
        """The teacher has said whose it is, or with None that it is a new pupil's."""
        with self._db.transaction():
            if pupil is None:  # who may have come in with another of their hand-ins just now
                same = (one.id for one in self._roster.pupils() if hand_in.pupil in one.aliases)
                pupil = next(same, None) or self._enrol(hand_in.pupil)
            if not (named := [one for one in self._roster.pupils() if one.id == pupil]):
                raise PedroError(tr("Choose another pupil of this class."))
            self._roster.remember(pupil, hand_in.pupil)
            return self._credit(named[0], self._work(hand_in))

    def _enrol(self, name: str) -> int:
        """Classmates see only the first name."""
        first, _, rest = name.partition(" ")
        return self._roster.enrol(first, name[:MAX_NAME] if rest else "")

    def _credit(self, pupil: Named, work: Sequence[tuple[Assignment, list[Try]]]) -> list[Taken]:
        taken = []
        for assignment, tries in work:
            before = self._tries.of_pupil(pupil.id, assignment.id)
            for one in tries:
                self._tries.add(pupil.id, assignment.id, one, handed_in=True)
            after = self._tries.of_pupil(pupil.id, assignment.id)
            taken.append(
                Taken(pupil.known_as, assignment, mark(assignment, after), after != before)
            )
        return taken

    def _handed_in_by(self, hand_in: HandIn, pupils: Sequence[Named]) -> list[Named]:
        """A try's id is random, so whoever has one of these sent this very work before."""
        if not (posted := self._book.find(hand_in.assignment)):
            return []
        holders = self._tries.holders(posted.assignment.id, {one.id for one in hand_in.tries})
        return [pupil for pupil in pupils if pupil.id in holders]

    def _work(self, hand_in: HandIn) -> list[tuple[Assignment, list[Try]]]:
        """Each assignment that it counts for, with the tries at that one's questions."""
        assignments = [self._named(hand_in)] if hand_in.assignment else self._covering(hand_in)
        return [
            (assignment, [one for one in hand_in.tries if one.question in assignment.questions])
            for assignment in assignments
        ]

    def _named(self, hand_in: HandIn) -> Assignment:
        if posted := self._book.find(hand_in.assignment):
            return posted.assignment
        query = (
            "SELECT coalesce(nullif(name, ''), code) FROM classes"
            " JOIN assignments ON class = classes.id WHERE assignments.id = ?"
        )
        if other := self._db.row(query, hand_in.assignment):
            problem = tr("It is for the class {name}. Reopen that class first.", name=other[0])
        else:
            problem = tr("Its assignment was deleted, or was set on another computer.")
        raise PedroError(problem)

    def _covering(self, hand_in: HandIn) -> list[Assignment]:
        """A notebook names no assignment. One of our lessons that was not set becomes one."""
        asked = {one.question for one in hand_in.tries}
        of_exercises = any(question.startswith(EXERCISE) for question in asked)
        found = [
            assignment
            for assignment, *_ in self._book.posted()
            if asked.intersection(assignment.questions)
            and (is_a_notebook(assignment) or not (of_exercises or assignment.quiz))
        ] or [
            self._book.set(shown(notebook.title)[:MAX_TITLE], built_in(), questions_of(notebook))
            for notebook in self._notebooks()
            if asked.intersection(questions_of(notebook))
        ]
        if not found:
            raise PedroError(tr("None of its answers belongs to an assignment of this class."))
        return found
