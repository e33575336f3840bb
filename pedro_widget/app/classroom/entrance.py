"""Who has arrived: the teacher, a pupil coming back, or a new one."""

import htpy as h

from ...art.html import icon
from ...classroom.nicknames import MAX_NICKNAME
from ...classroom.pupil import Door, Pupil
from ...classroom.school import School
from ...classroom.teacher import Teacher
from ...course.course import Course
from ...table.page import Fields, Form, Page
from ...text import tr
from ..links import read_link
from ..session import Session
from .pupil_site import PupilSite
from .teacher_site import DESK, PROJECTOR, TeacherSite

MAX_CODE = 12


class Entrance:
    """A class's site, until it knows who is there. Its screen asks for a code and a nickname."""

    has_home = False

    def __init__(self, session: Session, school: School, course: Course, address: str) -> None:
        self.session, self.school, self._course, self._address = session, school, course, address
        self._door, self._device = Door(school), session.host

    def arrive(self, query: str) -> None:
        link, storage = read_link(query), self._device.storage
        self.follow("")
        if DESK in link or PROJECTOR in link:
            teacher = Teacher(self.school, key := link.get(DESK) or storage.read("teacher"))
            # The key moves to this browser's storage, since a projector shows the address bar too.
            storage.write("teacher", key)
            site = TeacherSite(self.session, teacher, self._course, self._address)
            site.follow(PROJECTOR if PROJECTOR in link else DESK)
        elif pupil := self._known():
            self._admit(pupil)
        elif link.get("class"):
            self._knock(link["class"])

    def follow(self, link: str) -> None:
        session = self.session
        session.host, session.site, session.watch = self._device, self, None
        session.go(self)

    def draw(self, ui: Page) -> h.Node:
        if passed := self._door.passed:
            question, more = tr("Pick a nickname"), tr("Everybody will see it.")
            button = ui.button("join", tr("Join"), Form(self._join), "primary")
        else:
            question, more = tr("Type the class code"), tr("It is on the big screen.")
            knock = Form(lambda fields: self._knock(fields.get("typed", "")))
            button = ui.button("knock", tr("Next"), knock, "primary")
        ui.speech += [question, more]
        field = h.input(
            type="text",
            name="typed",
            maxlength=MAX_NICKNAME if passed else MAX_CODE,
            autocomplete="off",
            autocapitalize="words" if passed else "characters",
            spellcheck="false",
            data_focus=True,
        )
        return h.form(".pp-entrance", data_key="nickname" if passed else "code")[
            icon("pedro"),
            h.h1["Piranha Pedro"],
            h.label[h.b[question], field],
            h.p(".pp-legend")[more],
            button,
        ]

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
        self._device.storage.write(self._token_key, pupil.token)
        self._device.visit(f"class={self.school.running().code}")
        PupilSite(self.session, pupil, self._course, self._leave).resume()

    def _leave(self, forget: bool) -> None:
        if forget:
            self._device.storage.write(self._token_key, "")
        else:
            self._door.passed = None
        self.follow("")
