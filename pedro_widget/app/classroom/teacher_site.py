"""The page as the teacher has it."""

from ...classroom.teacher import Teacher
from ...course.course import Course
from ..links import Links, read_link
from ..session import Session, Watch
from .address import TEACHER, address, link_in, table_number
from .desk import Desk
from .overview import Overview
from .projector import PROJECTOR, Projector
from .watching import WATCH, Watching


class TeacherSite:
    has_home = True

    def __init__(self, session: Session, teacher: Teacher, course: Course, url: str) -> None:
        """`url` is where pupils find the page."""
        self.session, self._overview, self._url = session, Overview(teacher, course), url
        visit = session.host.visit
        session.host = session.host._replace(visit=lambda link: visit(address(TEACHER, link)))
        self._links = Links(session, course, self._home)
        session.site, session.watch = self, Watch(self._look, lambda: 0.7)

    def arrive(self, query: str) -> None:
        self.follow(link_in(query))

    def follow(self, link: str) -> None:
        session, overview, asked = self.session, self._overview, read_link(link)
        if PROJECTOR in asked:
            session.go(Projector(session, overview, self._url), PROJECTOR)
        elif WATCH not in asked:
            self._links.arrive(link)
        elif table := overview.started_table(table_number(asked[WATCH])):
            session.go(Watching(session, overview.teacher, table), f"{WATCH}={table.id}")
        else:
            self._home()

    def _home(self) -> None:
        self.session.go(Desk(self.session, self._overview), "")

    def _look(self) -> bool:
        changed = self._overview.look()
        if changed and isinstance(screen := self.session.screen, Watching):
            if table := self._overview.started_table(screen.match.table.id):
                screen.refresh(table)
            else:
                self._home()
        return changed
