"""One pupil's assignments, and what they mean for the same levels elsewhere, as on the map."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...base.errors import PedroError
from ...base.storage import Storage
from ..attempts.attempt import Question
from ..courses.course import Course
from ..courses.file import built_in
from ..progress.log import EXERCISE, Log
from ..progress.place import Place
from ..progress.progress import Progress
from .assignment import Assignment, level_of
from .copies import Copy, copies
from .marks import outcome

CURRENT_FOR = 14 * 24 * 3600  # seconds after it was last opened


class Workbook(NamedTuple):
    storage: Storage
    course: Course
    log: Log | None  # a class's
    # In a class: each quiz that the teacher has not ended, and the practice on pupils' screens.
    set_work: Callable[[], Sequence[Assignment]] = tuple

    def log_of(self, copy: Copy) -> Log:
        return Progress(self.storage, copy.pupil) if self.log is None else self.log

    def current(self) -> list[Copy]:
        """Those opened lately, by whoever opened the last one; and all that a class has set."""
        every, since = copies(self.storage), time.time() - CURRENT_FOR
        opened = [copy for copy in every if copy.pupil == every[0].pupil and copy.opened > since]
        return [*opened, *(Copy(one, "") for one in self.set_work())]

    def is_running(self, copy: Copy) -> bool:
        """Whether it is a quiz whose verdicts wait: for the teacher, or at home for its end."""
        quiz = copy.assignment
        if not quiz.quiz or self.log is not None:
            return quiz.quiz and any(one.id == quiz.id for one in self.set_work())
        tries = self.log_of(copy).tries(quiz.id)
        asked = (one for one in quiz.questions if not one.startswith(EXERCISE))
        return not all(outcome(one, tries, True).done for one in asked)

    def is_over(self, copy: Copy) -> bool:
        """Whether it is a quiz that takes no more answers."""
        return copy.assignment.quiz and not self.is_running(copy)

    def quiz_asking(self, level: Question) -> Copy | None:
        """A running quiz, whose answer playing the level elsewhere would give away."""
        return next((copy for copy, _ in self._asking(level) if self.is_running(copy)), None)

    def quiz_in_class(self) -> Copy | None:
        return next((Copy(one, "") for one in self.set_work() if one.quiz), None)

    def place_of(self, level: Question, key: str) -> Place | None:
        """For a level opened outside any assignment. It counts for one that still asks it."""
        for copy, asked in self._asking(level):
            log, assignment = self.log_of(copy), copy.assignment
            if not (assignment.quiz or outcome(asked, log.tries(assignment.id), False).done):
                return Place(log, assignment.id, asked, key=key)
        return None

    def _asking(self, level: Question) -> Iterator[tuple[Copy, str]]:
        for copy in self.current():
            course = self.course if copy.assignment.course else built_in()
            for question in copy.assignment.questions:
                with suppress(PedroError):  # it is from another course
                    if not question.startswith(EXERCISE) and level_of(question, course) == level:
                        yield copy, question
