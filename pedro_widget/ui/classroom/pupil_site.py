"""The page as a pupil has it: kept in the class's file, and steered by the teacher."""

from collections.abc import Callable, Mapping
from functools import cached_property

import htpy as h

from ...art.html import icon
from ...classroom.pupil import Pupil
from ...classroom.tables import AT_TABLE
from ...course.attempt import Attempt
from ..draft import Draft
from ..learn.course import Course
from ..shell import Shell, Watch
from ..site.links import Site
from .lobby import Gathering, Lobby
from .seated import Seated

AT_A_TABLE, ELSEWHERE = 0.06, 0.5  # seconds between looks at the file


class ClassMemory:
    def __init__(self, pupil: Pupil) -> None:
        self._pupil = pupil

    def keep(self, key: str, text: str) -> None:
        self._pupil.belongings.write(key, text)

    def visit(self, link: str) -> None:
        self._pupil.move_to(link)

    def changed(self, stored: Mapping[str, str]) -> Mapping[str, str]:
        return {}  # the browser's own storage is not this pupil's


class PupilSite(Site):
    def __init__(self, shell: Shell, pupil: Pupil, leave: Callable[[bool], None]) -> None:
        """`leave` goes back to the entrance; with True, the device forgets this pupil."""
        super().__init__(shell)
        self.pupil, self.leave, self._db = pupil, leave, pupil.school.db
        shell.on_arrival, shell.memory = None, ClassMemory(pupil)
        shell.stored = pupil.belongings.all()
        self._version: object = None
        self._read()

    @cached_property
    def course(self) -> Course:
        def note(step: str, attempt: Attempt) -> None:
            if attempt.verdict and not attempt.verdict.won:
                self.pupil.missed(step, attempt.verdict.misreading)

        return Course(self.shell, self.pupil.belongings, note)

    def resume(self) -> None:
        assert self.entry
        self.shell.watch = Watch(self._look, self._pace)
        if self.entry.summons is None:
            self._follow(self.entry.place)
        self._obey()

    def home(self) -> None:
        if self.table and not self.table.record:
            self.leave_table()  # or it would start, and wait for somebody who is not looking
        self.shell.go(Lobby(self), "")

    def to_table(self) -> None:
        self._read()
        if self.table and self.table.record:
            self.shell.go(Seated(self, self.table), AT_TABLE)
        else:
            self.find_table()

    def find_table(self) -> None:
        self.shell.go(Gathering(self), AT_TABLE)
        self._read()

    def leave_table(self) -> None:
        self.pupil.leave_table()
        self.find_table()

    def then_to_table(self, action: Callable[[], object]) -> None:
        action()
        self.to_table()

    def refresh(self) -> None:
        self._read()
        self._obey()

    def _follow(self, place: str) -> None:
        if place == AT_TABLE:
            self.to_table()
        elif place:
            self.follow(place)
        else:
            self.home()

    def _pace(self) -> float:
        waiting = isinstance(screen := self.shell.screen, Seated) and screen.view.waiting
        return AT_A_TABLE if waiting else ELSEWHERE

    def _look(self) -> bool:
        """Whether anything that this pupil sees has changed."""
        if self.table:
            self.pupil.mind_the_timer(self.table, self.running)
        if self._db.version() == self._version:
            return False
        before = self._seen()
        self.refresh()
        return self._seen() != before or self._summoned

    def _seen(self) -> object:
        screen = self.shell.screen
        table = self.table if isinstance(screen, Seated | Gathering | Lobby) else None
        return self.entry and self.entry.name, self.running, table, self.gathering

    def _read(self) -> None:
        self._version = self._db.version()
        with self._db.transaction(write=False):
            self.entry, self.running = self.pupil.entry(), self.pupil.school.running()
            self.table = self.pupil.table()
            choosing = isinstance(self.shell.screen, Gathering)
            self.gathering = self.pupil.gathering() if choosing else []

    def _obey(self) -> None:
        self._summoned = bool(self.entry and self.entry.summons is not None)
        if not self.entry:
            self.leave(False)
            self.shell.notice = "This device is no longer in the class. Ask your teacher."
            return
        self.shell.cover = _paused if self.running.paused else None
        screen, table = self.shell.screen, self.table
        started = isinstance(screen, Gathering) and table and table.record and table.loser is None
        if (summons := self.entry.summons) is not None:
            self._follow(summons)
            self.pupil.answer(summons)
        elif started or (isinstance(screen, Seated) and not screen.view.sync(table)):
            self.to_table()


def _paused(ui: Draft) -> h.Node:
    ui.say = "Paused. Eyes on your teacher!"
    return h.div(".pp-entrance")[
        icon("pedro"), h.h1(tabindex="-1")["Paused"], h.p["Eyes on your teacher!"]
    ]
