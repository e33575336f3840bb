"""The page as the teacher has it."""

from ...classroom.teacher import Teacher
from ...course.course import Course
from ..links import Links
from ..session import Session, Watch
from .desk import Desk
from .overview import Overview
from .projector import Projector
from .watching import Watching

DESK, PROJECTOR = "teacher", "projector"


class TeacherSite:
    has_home = True

    def __init__(self, session: Session, teacher: Teacher, course: Course, address: str) -> None:
        self.session, self._overview, self._address = session, Overview(teacher, course), address
        self._desk, visit = Desk(session, self._overview), session.host.visit
        # From any other screen, a reload comes back to the desk.
        session.host = session.host._replace(visit=lambda to: to in (DESK, PROJECTOR) and visit(to))
        self._links = Links(session, course)
        session.site, session.watch = self, Watch(self._look, lambda: 0.7)

    def follow(self, link: str) -> None:
        if link == PROJECTOR:
            self.session.go(Projector(self.session, self._overview, self._address), PROJECTOR)
        elif link in ("", DESK):
            self.session.go(self._desk, DESK)
        else:
            self._links.follow(link)

    def _look(self) -> bool:
        changed = self._overview.look()
        if changed and isinstance(screen := self.session.screen, Watching):
            screen.refresh()
        return changed
