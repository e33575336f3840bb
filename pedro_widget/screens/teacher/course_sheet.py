"""The class's course, and loading another."""

from collections.abc import Sequence
from functools import partial

import htpy as h

from ...learning.assignments import EXERCISE
from ...learning.courses.course import Course
from ...learning.courses.file import Mistakes
from ...learning.progress.log import PUZZLE
from ...page.page import Page
from ...page.session import Session
from ...text import listed, shown, tr, tr_n
from .controls import text_in
from .overview import Overview


class CourseSheet:
    def __init__(self, session: Session, overview: Overview) -> None:
        self.session, self.overview = session, overview
        self._heading = ""  # of what the latest file had to tell
        self._lines: Sequence[str] = ()
        self._refused = False

    def draw(self, ui: Page) -> h.Node:
        courses, current = self.overview.teacher.courses, self.overview.course
        ui.speech.append(self._heading)
        report = h.div(class_=["pp-report", self._refused and "pp-refused"])[
            h.h3[self._heading], h.ul[[h.li[line] for line in self._lines]]
        ]
        return [
            h.div(".pp-tables")[h.ul[[self._row(ui, one, current) for one in courses.all()]]],
            ui.file_button("load-course", tr("Load a course file"), self._load, "primary"),
            self._heading and report,
            self._marking_again(ui, current),
            h.p(".pp-legend")[
                tr("Load a file again after you change it. Stars and marks stay as they are.")
            ],
            ui.button("make", tr("Make levels of your own"), self.session.link("make")),
        ]

    def _marking_again(self, ui: Page, course: Course) -> h.Node:
        """Only the teacher knows whether the answer was wrong, or the question is a new one."""
        book = self.overview.teacher.book
        if not (count := len(book.mismarked(course))):
            return None
        ui.speech.append(
            words := tr_n(
                "This course now marks {n} earlier answer the other way.",
                "This course now marks {n} earlier answers the other way.",
                count,
            )
        )
        again = ui.button("mark-again", tr("Mark again"), partial(book.mark_again, course))
        return h.div(".pp-report.pp-stack")[h.p[words], again]

    def _row(self, ui: Page, course: Course, current: Course) -> h.Element:
        title, count = shown(course.title), len(course.levels)
        courses = self.overview.teacher.courses
        file = course.id and courses.file_name(course.id)
        facts = (
            tr_n("{n} level, from {name}", "{n} levels, from {name}", count, name=file)
            if file
            else tr_n("{n} level, built in", "{n} levels, built in", count)
        )
        use = partial(courses.use, course.id)
        return h.li[
            h.div[h.b[title], h.p(".pp-legend")[facts]],
            h.b(".pp-count")[tr("In use")]
            if course.id == current.id
            else ui.button(
                f"use:{course.id}", tr("Use {title}", title=title), use, inside=tr("Use")
            ),
        ]

    def _load(self, file_name: str, data: bytes) -> None:
        self._heading = ""
        try:
            course = self.overview.teacher.courses.load(text_in(file_name, data), file_name)
        except Mistakes as error:
            self._heading, self._lines, self._refused = error.heading, error.mistakes, True
        else:
            self._heading = tr("The class now has {title}.", title=course.title)
            self._lines, self._refused = [*course.warnings, *self._gaps(course)], False

    def _gaps(self, course: Course) -> list[str]:
        gone = {
            one.title: [
                name
                for name in one.questions
                if name not in course.levels and not name.startswith((PUZZLE, EXERCISE))
            ]
            for one, *_ in self.overview.posted
            if one.course == course.id
        }
        return [
            tr(
                "{title} asks for {levels}, which this file lacks. "
                "Its marks stay, but pupils cannot open it until you put that back.",
                title=title,
                levels=listed(names),
            )
            for title, names in gone.items()
            if names
        ]
