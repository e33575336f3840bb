"""Who has arrived: the teacher, a pupil coming back, or a new one."""

from functools import partial

import htpy as h

from ...art.html import icon
from ...classroom.door import Door
from ...classroom.nicknames import MAX_NICKNAME
from ...classroom.pupil import Pupil
from ...classroom.school import School
from ...classroom.teacher import Teacher
from ...course.course import Course
from ...table.page import Fields, Form, Page
from ...text import tr
from ..links import read_link
from ..session import Session, Watch
from .address import CLASS, TEACHER, link_in
from .projector import PROJECTOR
from .pupil_site import ELSEWHERE, PupilSite
from .teacher_site import TeacherSite

MAX_CODE = 12


class Entrance:
    """A class's site, until it knows who is there. Its screen asks for a code and a nickname."""

    has_home = False

    def __init__(self, session: Session, school: School, course: Course, url: str) -> None:
        self.session, self.school, self._course, self._url = session, school, course, url
        self._door, self._device = Door(school), session.host
        self._wanted = ""  # the link to open once they are in
        self._moving = False  # they have said that they have a move code
        self._read()

    def arrive(self, query: str) -> None:
        link, storage = read_link(query), self._device.storage
        self.follow("")
        if TEACHER in link or PROJECTOR in link:
            teacher = Teacher(self.school, key := link.get(TEACHER) or storage.read("teacher"))
            # The key moves to this browser's storage, since a projector shows the address bar too.
            storage.write("teacher", key)
            TeacherSite(self.session, teacher, self._course, self._url).arrive(query)
            return
        self._wanted = link_in(query)
        if pupil := self._known():
            self._admit(pupil)
        elif link.get(CLASS):
            self._knock(link[CLASS])

    def follow(self, link: str) -> None:
        session, self._wanted, self._moving = self.session, link, False
        session.host, session.site = self._device, self
        session.watch = Watch(self._look, lambda: ELSEWHERE)
        self._read()
        session.go(self)

    def draw(self, ui: Page) -> h.Node:
        passed = self._door.passed
        naming = bool(passed) and self._open and not self._moving
        if naming:
            question, more = tr("Pick a nickname"), tr("Everybody will see it.")
        elif not passed:
            question = tr("Type the class code")
            more = tr("It is on the big screen. A move code works here too.")
        elif self._open:
            question, more = tr("Type your move code"), tr("Your teacher can give you one.")
        else:
            question = tr("This class is closed to new pupils")
            more = tr("Ask your teacher. If you have a move code, type it here.")
        ui.speech += [question, more]
        field = h.input(
            type="text",
            name="typed",
            maxlength=MAX_NICKNAME if naming else MAX_CODE,
            autocomplete="off",
            autocapitalize="words" if naming else "characters",
            spellcheck="false",
            data_focus=True,
        )
        knock = Form(lambda fields: self._knock(fields.get("typed", "")))
        other_way = tr("I have a move code") if naming else tr("I am new here")
        switch = partial(setattr, self, "_moving", naming)
        return h.form(".pp-entrance", data_key="nickname" if naming else "code")[
            icon("pedro"),
            h.h1["Piranha Pedro"],
            h.label[h.b[question], field],
            h.p(".pp-legend")[more],
            ui.button("join", tr("Join"), Form(self._join), "primary")
            if naming
            else ui.button("knock", tr("Next"), knock, "primary"),
            bool(passed) and self._open and ui.button("other-way", other_way, switch, "quiet"),
        ]

    def _read(self) -> None:
        self._class, self._open = self.school.running(), self._door.is_open

    def _look(self) -> bool:
        """The door may open or close, and the class that this device was in may be reopened."""
        before = self._class.id, self._open
        self._read()
        if self._class.id != before[0]:
            self._door.passed, self.session.notice = None, ""
            if pupil := self._known():
                self._admit(pupil)
        return (self._class.id, self._open) != before

    @property
    def _token_key(self) -> str:
        return f"pupil:{self.school.running().code}"

    def _known(self) -> Pupil | None:
        pupil = Pupil(self.school, self._device.storage.read(self._token_key))
        return pupil if pupil.entry() else None

    def _knock(self, code: str) -> None:
        if pupil := self._door.knock(code) or self._known():
            self._admit(pupil)

    def _join(self, fields: Fields) -> None:
        self._admit(self._door.join(fields.get("typed", "")))

    def _admit(self, pupil: Pupil) -> None:
        returning = self._device.storage.read(self._token_key) == pupil.token
        self._device.storage.write(self._token_key, pupil.token)
        site = PupilSite(self.session, pupil, self._course, self._sign_out, self._shut_out)
        site.resume(self._wanted, returning)

    def _sign_out(self) -> None:
        self._device.storage.write(self._token_key, "")
        self._door.passed = self.school.running()
        self._device.visit(f"{CLASS}={self._door.passed.code}")  # the next pupil starts afresh
        self.follow("")

    def _shut_out(self) -> None:
        self._door.passed = None
        self.follow("")
        if pupil := self._known():  # this device is in the class that runs now, too
            self._admit(pupil)
