"""Who has arrived: the teacher, a pupil coming back, or a new one."""

from functools import partial
from typing import Literal, NamedTuple

import htpy as h

from ..art.html import icon
from ..base.allowance import Allowance
from ..classroom.door import Door
from ..classroom.people.codes import Doorbell
from ..classroom.people.nicknames import MAX_NICKNAME
from ..classroom.pupil import Pupil, in_doubt
from ..classroom.school import School
from ..classroom.store import changes
from ..page.globe import language_button
from ..page.host import Account
from ..page.page import Fields, Form, Page
from ..page.routes import read_link
from ..page.session import Draw, Session, Watch
from ..text import tr
from .class_links import CLASS, PROJECTOR, TEACHER, link_in
from .pupil.finding import is_it_you, name_list, waiting
from .pupil.pupil_site import LOBBY, PupilSite
from .teacher.overview import Notebooks
from .teacher.teacher_site import TeacherSite

MAX_CODE = 12
Way = Literal["nickname", "list", "move code"]


class Caller(NamedTuple):
    """What the server knows of a tab's network address."""

    guesses: Allowance | None = None  # that it has left
    at_the_server: bool = True


class Entrance:
    """A class's site, until it knows who is there. Its screen asks for a code and a nickname."""

    has_home = False

    def __init__(
        self,
        session: Session,
        school: School,
        notebooks: Notebooks,
        url: str,
        caller: Caller,
    ) -> None:
        """`url` is where pupils find the page."""
        self.session, self.school, self._notebooks, self._url = session, school, notebooks, url
        self._door, self._device = Door(school, Doorbell(caller.guesses)), session.host
        self._at_the_server = caller.at_the_server
        self._wanted = ""  # the link to open once they are in
        self._way: Way | None = None  # of getting in, if they have chosen one
        self._question: Draw | None = None  # "Are you Ana?"
        self._read()

    def arrive(self, query: str) -> None:
        link = read_link(query)
        self.follow("")
        if TEACHER in link or PROJECTOR in link:
            self._open_desk(link.get(TEACHER, ""), query)
            return
        self._wanted = link_in(query)
        if pupil := self._known():
            self._welcome_back(pupil)
        elif link.get(CLASS):
            self._knock(link[CLASS])

    def follow(self, link: str) -> None:
        session, self._wanted, self._way, self._question = self.session, link, None, None
        session.account = Account(self._device.storage, self._device.visit)
        session.site, session.watch = self, Watch(self._look, is_concerned=self._is_stale)
        self._read()
        session.go(self)

    def draw(self, ui: Page) -> h.Node:
        return [self._asking(ui), h.div(".pp-corner")[language_button(ui, self.session)]]

    def _open_desk(self, secret: str, query: str) -> None:
        storage = self._device.storage
        key = self.school.desks.open(
            secret, storage.read(TEACHER), at_the_server=self._at_the_server
        )
        storage.write(TEACHER, key)
        site = TeacherSite(self.session, self.school, self._notebooks, self._url, self._leave_desk)
        site.arrive(query)

    def _leave_desk(self) -> None:
        self._device.storage.write(TEACHER, "")
        self._device.visit("")
        self.follow("")

    def _asking(self, ui: Page) -> h.Node:
        if self._request:
            return waiting(ui, self._request, partial(self._door.withdraw, self._request.token))
        if self._question:
            return self._question(ui)
        if (way := self._way_in) == "list" and self._classmates:
            others = [
                self._open and self._way_button(ui, "nickname", tr("I am not on the list")),
                self._way_button(ui, "move code", tr("I have a move code")),
            ]
            return name_list(ui, self._classmates, self._claim, others)
        return self._typing(ui, way)

    def _typing(self, ui: Page, way: Way) -> h.Element:
        passed = self._door.passed
        naming = bool(passed) and self._open and way != "move code"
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
        others = [
            bool(self._classmates) and self._way_button(ui, "list", tr("I have been here before")),
            naming and self._way_button(ui, "move code", tr("I have a move code")),
            bool(passed)
            and self._open
            and not naming
            and self._way_button(ui, "nickname", tr("I am new here")),
        ]
        return h.form(".pp-entrance", data_key="nickname" if naming else "code")[
            icon("pedro"),
            h.h1["Piranha Pedro"],
            h.label[h.b[question], field],
            h.p(".pp-legend")[more],
            ui.button("join", tr("Join"), Form(self._join), "primary")
            if naming
            else ui.button("knock", tr("Next"), knock, "primary"),
            h.div(".pp-others")[others],
        ]

    def _way_button(self, ui: Page, way: Way, label: str) -> h.Element:
        return ui.button(f"way:{way}", label, partial(setattr, self, "_way", way), "quiet")

    def _is_stale(self) -> bool:
        return self._version != self._latest()

    def _latest(self) -> int:
        return self.school.db.version(changes.SCHOOL, changes.CLASS, changes.PUPIL)

    def _read(self) -> None:
        self._version = self._latest()
        self._class, self._open = self.school.running(), self._door.is_open
        self._classmates = self._door.classmates()
        self._request = self._door.request_of(self._device.storage.read(self._token_key))

    def _look(self) -> bool:
        """The door may open or close, the teacher may answer, and a class may be reopened."""
        if not self._is_stale():
            return False
        before, was, waited = self._seen(), self._class.id, self._request
        if self.school.running().id != was:
            self._door.passed, self._question, self.session.notice = None, None, ""
        self._read()
        if self._class.id != was and (pupil := self._known()):
            self._welcome_back(pupil)
        elif waited and not self._request and (pupil := self._known()):
            self._admit(pupil)
        return self._seen() != before

    def _seen(self) -> object:
        mates = self._classmates
        listed = [one[:3] for one in mates] if self._way_in == "list" else bool(mates)
        return self._class.id, self._open, self._request, listed

    @property
    def _way_in(self) -> Way:
        has_roster = any(one.on_roster for one in self._classmates)
        return self._way or ("list" if has_roster else "nickname")

    @property
    def _token_key(self) -> str:
        return f"pupil:{self.school.running().code}"

    def _known(self) -> Pupil | None:
        pupil = Pupil(self.school, self._device.storage.read(self._token_key))
        return pupil if pupil.entry() else None

    def _knock(self, code: str) -> None:
        if pupil := self._door.knock(code):
            self._admit(pupil)
        elif pupil := self._known():
            self._welcome_back(pupil)
        self._read()

    def _join(self, fields: Fields) -> None:
        """The nickname of somebody who is away is most often that pupil, on another device."""
        typed = fields.get("typed", "")

        def join() -> None:
            self._question = None
            self._admit(self._door.join(typed))

        name, away = typed.strip().casefold(), (one for one in self._classmates if not one.here)
        if same := next((one for one in away if one.name.casefold() == name), None):
            claim = partial(self._claim, same.id)
            self._question = lambda ui: is_it_you(ui, same.name, same.face, claim, join)
        else:
            join()

    def _claim(self, number: int) -> None:
        """The token is kept at once, so that a reload goes on waiting."""
        self._question, pupil = None, self._door.claim(number)
        if pupil.entry():
            self._admit(pupil)
        else:
            self._device.storage.write(self._token_key, pupil.token)

    def _welcome_back(self, pupil: Pupil) -> None:
        if (entry := pupil.entry()) and in_doubt(pupil.seen):
            self._wanted, face, yes = self._wanted or LOBBY, pupil.face, partial(self._admit, pupil)
            self._question = lambda ui: is_it_you(ui, entry.name, face, yes, self._sign_out)
        else:
            self._resume(pupil)

    def _admit(self, pupil: Pupil) -> None:
        """They have just said who they are."""
        pupil.note_seen()
        self._resume(pupil)

    def _resume(self, pupil: Pupil) -> None:
        storage = self._device.storage
        returning = storage.read(self._token_key) == pupil.token
        storage.write(self._token_key, pupil.token)
        PupilSite(self.session, pupil, self._notebooks, self._sign_out, self._shut_out).resume(
            self._wanted, returning
        )

    def _sign_out(self) -> None:
        self._device.storage.write(self._token_key, "")
        self._door.passed = self.school.running()
        self._device.visit(f"{CLASS}={self._door.passed.code}")  # the next pupil starts afresh
        self.follow("")

    def _shut_out(self) -> None:
        self._door.passed = None
        self.follow("")
        if pupil := self._known():  # this device is in the class that runs now, too
            self._welcome_back(pupil)
