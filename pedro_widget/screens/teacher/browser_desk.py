"""The assignments' screens with no class server. The class file is kept in the browser."""

import zlib
from base64 import b64decode, b64encode

from ...base.errors import PedroError
from ...classroom.school import School
from ...classroom.store.database import IN_MEMORY, Database
from ...classroom.teacher import Teacher
from ...learning.courses.course import Course
from ...learning.courses.file import write_course
from ...lessons.units import shipped_lessons
from ...page.routes import Asked, route
from ...page.session import Session
from ...text import tr
from ..class_links import ASSIGNMENTS
from .assignments.routes import AssignmentRoutes
from .overview import Overview

KEY = "class-file"  # holds it deflated, in base 64. The file has a version of its own.


class BrowserDesk:
    def __init__(self, session: Session, course: Course) -> None:
        """`course` is the page's, and so the one that its links can open."""
        self.session, self._course, self._storage = session, course, session.storage
        self._asked: Asked = {}
        self._screen: object = None  # the last that it opened
        self._read()
        session.watch = session.watch._replace(changed=self._look)

    def open(self, asked: Asked) -> None:
        route(self._screens.routes, asked)
        self._asked, self._screen = asked, self.session.screen

    def _read(self) -> None:
        text = self._storage.read(KEY)
        try:
            contents = zlib.decompress(b64decode(text)) if text else b""
        except (ValueError, zlib.error) as error:
            self._storage.set_aside(KEY)
            raise PedroError(
                tr("The marks in this browser are damaged, and were set aside. Try again.")
            ) from error
        school = School(Database(IN_MEMORY, contents=contents))
        school.resume_or_start()
        school.settle_on(school.running().id)
        self._overview = Overview(Teacher(school), shipped_lessons, url="")
        self._offer_the_course()
        self._screens = AssignmentRoutes(self.session, self._overview)
        self._text, self._changed = text, False
        school.db.on_change = lambda: setattr(self, "_changed", True)

    def _offer_the_course(self) -> None:
        courses, course = self._overview.teacher.courses, self._course
        if course.id and courses.text(course.id) != (text := write_course(course)):
            courses.keep(course.id, text)
        self._class = self._overview.running.id
        self._overview.look()

    def _look(self) -> bool:
        """After each action, and so before its result is shown."""
        overview = self._overview
        if self._changed:
            overview.look()
            if overview.running.id != self._class:
                self._offer_the_course()
            self._text = b64encode(zlib.compress(overview.school.db.contents())).decode()
            self._storage.write(KEY, self._text)
            self._changed = False
            self._screens.leave_what_is_gone(ASSIGNMENTS)
            return True
        if self._storage.read(KEY) != self._text:  # another tab has written
            self._read()
            if self.session.screen is self._screen:
                self.open(self._asked)
            return True
        return False
