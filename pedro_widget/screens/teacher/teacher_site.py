"""The page as the teacher has it."""

from ...classroom.school import School
from ...classroom.teacher import Teacher
from ...learning.assignments import Assignment
from ...learning.courses.course import QUICK
from ...page.host import Account
from ...page.page import Action
from ...page.routes import Asked, Routes, read_link, route
from ...page.session import Session, Watch
from ...text import Message, shown, tr
from ..class_links import (
    ANSWERS,
    PROJECTOR,
    TEACHER,
    address,
    link_in,
    number_in,
)
from ..links import Links
from ..maker.maker import Maker
from .assignments.routes import AssignmentRoutes
from .class_list import ClassList
from .desk import Desk
from .overview import CLOCK, Notebooks, Overview
from .wall import Projector
from .watching import WATCH, Watching


class TeacherSite:
    has_home = True

    def __init__(
        self, session: Session, school: School, notebooks: Notebooks, url: str, shut_out: Action
    ) -> None:
        """`url` is where pupils find the page. `shut_out` follows once the key is void."""
        self.session, self._overview = session, Overview(Teacher(school), notebooks, url)
        storage, visit = session.host.storage, session.host.visit
        self._key, self._shut_out = storage.read(TEACHER), shut_out
        session.account = Account(storage, lambda link: visit(address(TEACHER, link)), TEACHER)
        session.site, session.watch = (
            self,
            Watch(self._look, lambda: CLOCK, is_concerned=lambda: True, admits_click=self._has_key),
        )
        self._assignments = AssignmentRoutes(session, self._overview)
        self._restores, self._maker = school.restores, Maker(session)

    def arrive(self, query: str) -> None:
        if not self._has_key():
            self._shut_out()
            return
        self.follow(link_in(query))
        if self._overview.school.unsure:
            classes = ClassList(self.session, self._overview)
            self.session.open(Message("Which class are you teaching now?"), classes.draw)

    def follow(self, link: str) -> None:
        session, overview, maker = self.session, self._overview, self._maker
        routes: Routes = {
            PROJECTOR: lambda _: session.go(Projector(session, overview), PROJECTOR),
            **self._assignments.routes,
            ANSWERS: self._to_a_lessons_answers,
            WATCH: self._to_a_table,
            "": lambda _: Links(session, overview.course, self._home, maker=maker).arrive(link),
        }
        route(routes, read_link(link))

    def _to_a_table(self, asked: Asked) -> None:
        session, overview = self.session, self._overview
        if table := overview.started_table(number_in(asked[WATCH])):
            session.go(Watching(session, overview.teacher, table), f"{WATCH}={table.id}")
        else:
            self._home()

    def _to_a_lessons_answers(self, asked: Asked) -> None:
        course, lesson = self._overview.course, asked[ANSWERS]
        chapter = course.chapters.get(lesson)
        steps = chapter.steps if chapter else course.quick_path if lesson == QUICK else ()
        title = shown(chapter.title) if chapter else tr("The quick path")
        outside_any = Assignment("", title, course.id, steps)
        if not self._assignments.project(outside_any, f"{ANSWERS}={lesson}", asked):
            self._home()

    def _home(self) -> None:
        self.session.go(Desk(self.session, self._overview), "")

    def _has_key(self) -> bool:
        return self._overview.school.desks.holds(self._key)

    def _look(self) -> bool:
        overview, screen = self._overview, self.session.screen
        if not overview.look():
            return False
        if not self._has_key():
            self._shut_out()
            return True
        restored, self._restores = (
            self._restores != overview.school.restores,
            overview.school.restores,
        )
        if restored and not isinstance(screen, Projector):
            self._home()
        elif isinstance(screen, Watching):
            if table := overview.started_table(screen.match.table.id):
                screen.refresh(table)
            else:
                self._home()
        self._assignments.leave_what_is_gone("")
        return True
