"""The page as a pupil has it: kept in the class's file, and steered by the teacher."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ...art.html import icon
from ...classroom.pupil import Pupil
from ...classroom.tables import AT_TABLE
from ...course.attempt import Attempt
from ...course.course import Course
from ...table.page import Page
from ...text import tr
from ..links import Links
from ..session import Draw, Session, Watch
from .attendance import Attendance
from .lobby import FIND_TABLE, Gathering, Lobby
from .seated import Seated

AT_A_TABLE, ELSEWHERE = 0.06, 0.5  # seconds between looks at the file


class PupilSite:
    has_home = True

    def __init__(
        self, session: Session, pupil: Pupil, course: Course, leave: Callable[[bool], None]
    ) -> None:
        """`leave` goes back to the entrance; with True, the device forgets this pupil."""
        self.session, self.pupil, self._leave = session, pupil, leave
        session.host = session.host._replace(storage=pupil.belongings, visit=pupil.move_to)
        session.site, session.watch = self, Watch(self._look, self._pace, self._cover)
        self._links, self._now = Links(session, course, self._home, self._note), Attendance(pupil)

    def resume(self) -> None:
        if (entry := self._now.entry) and entry.summons is None:
            self.follow(entry.place)
        self._obey()

    def follow(self, link: str) -> None:
        if link not in (AT_TABLE, FIND_TABLE):
            self._links.arrive(link)
            return
        self._now.read(gathering=True)
        table = self._now.table
        seated = link == AT_TABLE and table and table.record
        self.session.go((Seated if seated else Gathering)(self.session, self._now), AT_TABLE)

    def _home(self) -> None:
        if (table := self._now.table) and not table.record:
            self.pupil.leave_table()  # or it would start, and wait for somebody who is not looking
        self.session.go(Lobby(self.session, self._now, partial(self._leave, True)), "")

    def _note(self, step: str, attempt: Attempt) -> None:
        if attempt.verdict and not attempt.verdict.won:
            self.pupil.missed(step, attempt.verdict.misreading)

    def _pace(self) -> float:
        waiting = isinstance(screen := self.session.screen, Seated) and screen.waiting
        return AT_A_TABLE if waiting else ELSEWHERE

    def _cover(self) -> Draw | None:
        return _paused if self._now.running.paused else None

    def _look(self) -> bool:
        """Whether anything that this pupil sees has changed."""
        now = self._now
        if now.table:
            self.pupil.mind_the_timer(now.table, now.running)
        if not now.stale:
            return False
        before = self._seen()
        now.read(gathering=isinstance(self.session.screen, Gathering))
        self._obey()
        return self._seen() != before

    def _seen(self) -> object:
        now, screen = self._now, self.session.screen
        table = now.table if isinstance(screen, Seated | Gathering | Lobby) else None
        return screen, now.entry and now.entry.name, now.running, table, now.gathering

    def _obey(self) -> None:
        entry, table, screen = self._now.entry, self._now.table, self.session.screen
        if not entry:
            self._leave(False)
            self.session.notice = tr("This device is no longer in the class. Ask your teacher.")
        elif entry.summons is not None:
            self.follow(entry.summons)
            self.pupil.answer(entry.summons)
        elif isinstance(screen, Seated):
            if not screen.refresh():
                self.follow(AT_TABLE)
        elif isinstance(screen, Gathering) and table and table.record and table.loser is None:
            self.follow(AT_TABLE)


def _paused(ui: Page) -> h.Node:
    ui.speech += (words := [tr("Paused"), tr("Eyes on your teacher!")])
    return h.div(".pp-entrance")[icon("pedro"), h.h1(tabindex="-1")[words[0]], h.p[words[1]]]
