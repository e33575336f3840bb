"""One pupil's assignments, and what they mean for the same levels elsewhere, as on the map."""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ...base.errors import PedroError
from ...base.storage import Storage
from ..attempts.attempt import Question
from ..courses.course import Course
from ..progress.log import EXERCISE, Log
from ..progress.place import Place
from ..progress.progress import Progress
from .assignment import level_of
from .copies import Copy, copies
from .marks import outcome

CURRENT_FOR = 14 * 24 * 3600  # seconds after it was last opened


class Workbook(NamedTuple):
    storage: Storage
    course: Course
    log: Log | None  # a class's

    def log_of(self, copy: Copy) -> Log:
        return Progress(self.storage, copy.pupil) if self.log is None else self.log

    def current(self) -> list[Copy]:
        """Those opened lately, by whoever opened the last one."""
        every, since = copies(self.storage), time.time() - CURRENT_FOR
        return [copy for copy in every if copy.pupil == every[0].pupil and copy.opened > since]

    def quiz_asking(self, level: Question) -> Copy | None:
        """A quiz that still waits for its answer, which playing it elsewhere would give away."""
        return next((copy for copy, _ in self._asking(level, quiz=True)), None)

    def quiz_in_class(self) -> Copy | None:
        """One that still waits for an answer to any of its levels."""
        for copy in self.current():
            if copy.assignment.quiz and self.log is not None:
                tries = self.log.tries(copy.assignment.id)
                levels = (one for one in copy.assignment.questions if not one.startswith(EXERCISE))
                if not all(outcome(one, tries, True).done for one in levels):
                    return copy
        return None

    def place_of(self, level: Question, key: str) -> Place | None:
        """For a level opened outside any assignment. It counts for one that still asks it."""
        for copy, asked in self._asking(level, quiz=False):
            return Place(self.log_of(copy), copy.assignment.id, asked, key=key)
        return None

    def _asking(self, level: Question, quiz: bool) -> Iterator[tuple[Copy, str]]:
        for copy in self.current():
            if copy.assignment.quiz == quiz:
                for question in copy.assignment.questions:
                    if self._is(question, level):
                        tries = self.log_of(copy).tries(copy.assignment.id)
                        if not outcome(question, tries, quiz).done:
                            yield copy, question

    def _is(self, question: str, level: Question) -> bool:
        with suppress(PedroError):  # it is from another course
            return not question.startswith(EXERCISE) and level_of(question, self.course) == level
        return False
