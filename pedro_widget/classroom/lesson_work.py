"""A pupil's work in a lesson's notebook, as the server reads and writes it for their kernel."""

from ..base.errors import PedroError
from ..learning.assignments import Assignment, Try
from ..learning.progress.log import PUZZLE
from ..text import tr
from .marks.markbook import Markbook
from .people.tickets import Ticket
from .pupil import ClassLog, Pupil, in_doubt
from .school import School


class LessonWork:
    """It is made for one request, and refuses whoever may not be at the lesson just now."""

    def __init__(self, school: School, ticket: Ticket) -> None:
        self._pupil, self._class = Pupil(school, ticket.token), school.running()
        if not (me := self._pupil.entry()) or in_doubt(self._pupil.seen):
            raise PedroError(tr("This device is no longer in the class. Ask your teacher."))
        self._log, self._name = ClassLog(self._pupil), me.name
        posted = Markbook(school.db, self._class.id).posted()
        self._in_a_quiz = any(one.assignment.quiz and one.is_set for one in posted)
        own = (one.assignment for one in posted if one.assignment.id == ticket.assignment)
        self._set = next(own, Assignment("", "", "", ()))

    @property
    def marked_as(self) -> str:
        """The pupil's name, if the lesson counts in the marks."""
        return self._name if self._set.id else ""

    def history(self) -> list[Try]:
        """What was set stands by itself, so an exercise that was solved before is asked again."""
        asked = self._set.questions
        rest = (one for one in self._log.history() if one.key not in asked)
        marked = self._log.tries(self._set.id) if asked else ()
        return [
            *(one for one in rest if not one.key.startswith(PUZZLE)),
            *(one._replace(key=one.question) for one in marked),
        ]

    def add(self, try_: Try) -> None:
        """A verdict or a hint is shown only once this has stored it, so a refusal tells nothing."""
        if self._in_a_quiz:
            raise PedroError(tr("Your quiz comes first"))
        if self._class.paused:
            raise PedroError(tr("The class is paused."))
        with self._pupil.acting():
            self._log.add(self._set.id if try_.key in self._set.questions else "", try_)
            self._pupil.note_at_work()

    def reset(self, course_id: str) -> None:
        self._log.reset(course_id)
