"""The page as a pupil has it: kept in the class's file, and steered by the teacher."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from urllib.parse import urlencode

import htpy as h

from ...art.html import icon
from ...base.errors import PedroError
from ...base.slow import resumes
from ...classroom.courses import Courses
from ...classroom.marks.covering import lesson_of
from ...classroom.marks.markbook import Markbook, Posted, is_a_notebook
from ...classroom.people.tickets import Ticket
from ...classroom.pupil import ClassLog, Pupil, in_doubt
from ...classroom.school import SAME_LESSON
from ...classroom.tables.table import SharedTable
from ...classroom.tables.tables import AT_TABLE
from ...learning.assignments import WORK, Assignment, read_assignment
from ...learning.courses.course import Course
from ...lessons.units import NOTEBOOK, Notebook, lesson_named, no_such_lesson
from ...page.host import Account
from ...page.page import Action, Page
from ...page.routes import Asked, Routes, read_link, route
from ...page.session import Draw, Session, Watch
from ...text import tr
from ..class_links import CLASS, address, link_in, number_in
from ..links import Links
from ..maker.maker import Maker
from ..shared_table.seated import Seated, open_review
from .attendance import Attendance
from .lesson_frame import LessonFrame
from .lobby import FIND_TABLE, Lobby, TableFinder

LOBBY = "lobby"  # in the address, since a bare one leads to wherever the pupil was last
# The links that a new course changes.
_OF_A_COURSE = {"learn", "lesson", "level", "back", "ours", "result"}


class PupilSite:
    has_home = True

    def __init__(
        self,
        session: Session,
        pupil: Pupil,
        notebooks: Callable[[], Sequence[Notebook]],
        sign_out: Action,
        shut_out: Action,
    ) -> None:
        """Both actions go back to the entrance: by the pupil's wish, or by the teacher's."""
        pupil.enter()
        self.session, self.pupil, self._device = session, pupil, session.host
        self._sign_out, self._shut_out, self._notebooks = sign_out, shut_out, notebooks
        session.site = self
        session.watch = Watch(
            self._look,
            self._due,
            self._cover,
            pupil.step_away,
            lambda: self._now.stale,
            self._clicked,
        )
        self._now = Attendance(pupil)
        who = f"pupil {self._now.entry and self._now.entry.id}"
        session.account = Account(pupil.belongings, self._visit, who, ClassLog(pupil))
        self._courses = Courses(pupil.school.db, self._now.running.id)
        self._maker = Maker(session)
        self._work = ""  # the id of the assignment that this tab is on
        self._edition, self._restores = self._now.running.edition, pupil.school.restores
        self._class = self._now.running  # as it was at the latest summons that this tab knows of

    def resume(self, link: str, returning: bool) -> None:
        """Open a link, or else the pupil's place.

        A `returning` device may have slept through a summons, and then its link is out of date.
        """
        assert self._now.entry
        missed = self._note_summons() and returning
        self.follow(link if link and not missed else self._now.entry.place)

    def arrive(self, query: str) -> None:
        self.follow(link_in(query))

    @resumes
    def follow(self, link: str) -> None:
        self._work = ""
        routes: Routes = {
            AT_TABLE: self._to_the_tables,
            FIND_TABLE: self._to_the_tables,
            WORK: self._to_work,
            NOTEBOOK: self._to_a_notebook,
            LOBBY: lambda _: self.follow(""),
            "": lambda _: self._links(self._courses.current()).arrive(link),
        }
        route(routes, read_link(link))

    def _links(self, course: Course) -> Links:
        session, work = self.session, self._set_work
        return Links(session, course, self._home, log=session.log, set_work=work, maker=self._maker)

    def _set_work(self) -> list[Assignment]:
        """Read afresh, so that no click comes between the teacher's act and its effect."""
        posted = Markbook(self.pupil.db, self._now.running.id).posted()
        return [one.assignment for one in posted if one.is_set]

    def _to_work(self, asked: Asked) -> None:
        """The class's own copy counts, so no edited link turns a quiz into practice."""
        try:
            book = Markbook(self.pupil.school.db, self._now.running.id)
            if not (posted := book.find(read_assignment(asked[WORK]).id)):
                raise PedroError(tr("This class has no such assignment. Ask your teacher."))
            own = posted.assignment
            if (lesson := lesson_of(own, self._notebooks)) and not lesson.needs_code:
                self._frame(lesson, own)
            else:
                self._links(self._courses.get(own.course)).follow(
                    urlencode({**asked, **read_link(own.link)})
                )
            self._work = own.id
        except PedroError as error:
            self.follow("")
            self.session.notice = f"{tr('This link does not work.')} {error}"

    def _to_a_notebook(self, asked: Asked) -> None:
        """It counts for the newest assignment on the pupils' screens that asks it."""
        name, lessons = asked[NOTEBOOK], self._notebooks()
        lesson = lesson_named(name, lessons)
        set_ = (one for one in self._set_work()[::-1] if lesson_of(one, self._notebooks) == lesson)
        if not lesson:
            self.follow("")
            self.session.notice = "" if name in ("", "start") else no_such_lesson(name, lessons)
        elif assignment := next(set_, None):
            self.follow(assignment.link)
        elif lesson.needs_code:
            self.follow("")
            self.session.notice = tr("It needs JupyterLab: run “pedro lab”.")
        else:
            self._frame(lesson, None)

    def _frame(self, lesson: Notebook, assignment: Assignment | None) -> None:
        self._links(self._courses.current())  # for its workbook, which knows of a quiz
        ticket = Ticket(self.pupil.token, lesson.path, assignment.id if assignment else "")
        frame = LessonFrame(self.session, lesson, self.pupil.school.tickets.for_browser(ticket))
        self.session.go(frame, assignment.link if assignment else f"{NOTEBOOK}={lesson.name}")

    def _posted(self) -> Posted | None:
        """The assignment that this tab is on, unless that was deleted."""
        return next((one for one in self._now.posted if one.assignment.id == self._work), None)

    def _to_the_tables(self, asked: Asked) -> None:
        session, now = self.session, self._now
        now.read()
        named = self.pupil.table(number_in(asked.get(AT_TABLE, "")))
        if named and named.loser is not None and "review" in asked:
            self.review(named, asked)
        elif AT_TABLE in asked and now.table and now.table.record:
            session.go(Seated(session, self.pupil, now.table, self), AT_TABLE)
        else:
            now.read(gathering=True)
            session.go(TableFinder(session, now), FIND_TABLE)

    # Around the table

    def news(self, table: SharedTable) -> list[str]:
        return []

    def next_games(self, ui: Page, table: SharedTable) -> h.Node:
        again = self.session.link(FIND_TABLE)
        return ui.button("again", tr("Another game"), again, "primary", focus=True)

    def review(self, table: SharedTable, asked: Asked) -> None:
        open_review(self.session, self.pupil, table, AT_TABLE, asked)

    def leave_table(self) -> None:
        self.pupil.leave_table()
        self.follow(FIND_TABLE)

    # Keeping up

    def _home(self) -> None:
        self.session.go(Lobby(self.session, self._courses.current(), self._now, self._sign_out), "")

    def _visit(self, link: str) -> None:
        with self.pupil.acting():
            if link != FIND_TABLE and (table := self.pupil.table()) and not table.record:
                self.pupil.leave_table()  # or it would start, and wait for somebody not looking
            self.pupil.move_to(link)
        self._device.visit(address(f"{CLASS}={self._class.code}", link or LOBBY))

    def _note_summons(self) -> bool:
        """Whether the latest summons is new to this device.

        The note is kept there, since a device that sleeps through a summons has no session.
        """
        assert self._now.entry
        self._class = running = self._now.running
        key, note = f"summoned:{running.code}", f"{self._now.entry.id} at {running.summoned}"
        if new := bool(running.summoned) and self._device.storage.read(key) != note:
            self._device.storage.write(key, note)
        return new

    def _due(self) -> float | None:
        """No sooner than in a moment, in case the timer's move cannot be stored."""
        table, seen = self._now.table, self._now.seen
        deadline = (table and table.deadline) or (seen and seen + SAME_LESSON)
        return max(0.2, deadline - time.time()) if deadline else None

    def _clicked(self) -> bool:
        if in_doubt(self._now.seen):
            return False
        self.pupil.note_at_work()
        return True

    def _cover(self) -> Draw | None:
        if not self._now.running.paused:
            return None
        screen = self.session.screen
        return partial(screen.behind, _paused) if isinstance(screen, LessonFrame) else _paused

    def _look(self) -> bool:
        """Whether anything that this pupil sees has changed."""
        now = self._now
        if in_doubt(now.seen):
            self.pupil.step_away()
            self._shut_out()
            return True
        if now.table:
            self.pupil.mind_the_timer(now.table)
        if not now.stale:
            return False
        before, was = self._seen(), self._posted()
        now.read(gathering=isinstance(self.session.screen, TableFinder))
        self._obey(was)
        return self._seen() != before

    def _seen(self) -> object:
        now, screen = self._now, self.session.screen
        table = now.table if isinstance(screen, Seated | TableFinder | Lobby) else None
        return screen, now.entry and now.entry.name, now.running, table, now.gathering, now.posted

    def _obey(self, was: Posted | None) -> None:
        """`was` is the assignment that this tab is on, as it stood before."""
        now, screen, posted = self._now, self.session.screen, self._posted()
        if not now.entry:
            self.session.notice = (
                tr("This device is no longer in the class. Ask your teacher.")
                if now.running.id == self._class.id
                else tr("Your teacher has changed to another class.")
            )
            self.pupil.step_away()
            self._shut_out()
            return
        if not now.entry.here:  # the class was reopened between two looks
            self.pupil.enter()
        edited, self._edition = now.running.edition != self._edition, now.running.edition
        if self._restores != self.pupil.school.restores:
            self._restores = self.pupil.school.restores
            self._note_summons()
            self.follow(now.entry.place)
        elif now.running.summoned != self._class.summoned:
            self._note_summons()
            self.follow(now.running.summons)
        elif was and (not posted or was.listed > posted.listed):
            self.follow("")
        elif was and posted and was.ended != posted.ended:
            self.follow(posted.assignment.link)
        elif edited and _is_from_a_course(now.entry.place, posted):
            self.follow(now.entry.place)
        elif isinstance(screen, Seated | TableFinder) and not screen.refresh():
            self.follow(AT_TABLE)


def _is_from_a_course(place: str, posted: Posted | None) -> bool:
    """Whether loading one may change it. Nobody edits the levels of ours."""
    if posted:
        return bool(posted.assignment.course) and not is_a_notebook(posted.assignment)
    return read_link(place).keys() <= _OF_A_COURSE


def _paused(ui: Page) -> h.Node:
    ui.speech += (words := [tr("Paused"), tr("Eyes on your teacher!")])
    return h.div(".pp-entrance")[icon("pedro"), h.h1(tabindex="-1")[words[0]], h.p[words[1]]]
