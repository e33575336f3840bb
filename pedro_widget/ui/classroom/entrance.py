"""Who has arrived: the teacher, a pupil coming back, or a new one."""

from urllib.parse import parse_qsl

import htpy as h

from ...art.html import icon
from ...classroom.nicknames import MAX_NICKNAME
from ...classroom.pupil import Door, Pupil
from ...classroom.school import School
from ...classroom.teacher import Teacher
from ..draft import Draft
from ..shell import Shell
from .desk import Desk
from .pupil_site import PupilSite


class Entrance:
    """Makes a shell the class's page. It is also the screen that asks for a code and a nickname."""

    def __init__(self, shell: Shell, school: School, address: str) -> None:
        self.shell, self.school, self.address = shell, school, address
        self._door, self._browser = Door(school), shell.memory
        shell.on_arrival, shell.rejoins = self.arrive, True

    def arrive(self, query: str) -> None:
        link, stored = dict(parse_qsl(query[:2000], keep_blank_values=True)), self.shell.stored
        self._tokens = {key: text for key, text in stored.items() if key.startswith("pupil:")}
        self.show()
        if "teacher" in link or "projector" in link:
            teacher = Teacher(self.school, key := link.get("teacher") or stored.get("teacher", ""))
            # The key moves to this browser's storage, since a projector shows the address bar too.
            self.shell.store("teacher", key)
            Desk(self.shell, teacher, self.address).open("projector" in link)
        elif (pupil := Pupil(self.school, self._tokens.get(self._token_key, ""))).entry():
            self._admit(pupil)
        elif link.get("class"):
            self._knock(link["class"])

    def show(self) -> None:
        shell = self.shell
        shell.memory, shell.home, shell.watch, shell.cover = self._browser, None, None, None
        shell.go(self)

    def draw(self, ui: Draft) -> h.Node:
        if self._door.passed:
            question, more, limit, go = (
                "Pick a nickname",
                "Everybody will see it.",
                MAX_NICKNAME,
                self._join,
            )
        else:
            question, more, limit, go = (
                "Type the class code",
                "It is on the big screen.",
                12,
                self._typed,
            )
        ui.say = f"{question}. {more}"
        return h.form(".pp-entrance", data_key=question)[
            icon("pedro"),
            h.h1["Piranha Pedro"],
            h.label[
                h.b[question],
                h.input(
                    type="text",
                    name="typed",
                    maxlength=limit,
                    autocomplete="off",
                    autocapitalize="words" if self._door.passed else "characters",
                    spellcheck="false",
                    data_focus=True,
                ),
            ],
            h.p(".pp-legend")[more],
            ui.button("Join" if self._door.passed else "Next", go, "primary"),
        ]

    @property
    def _token_key(self) -> str:
        return f"pupil:{self.school.running().code}"

    def _typed(self) -> None:
        self._knock(self.shell.fields.get("typed", ""))

    def _knock(self, code: str) -> None:
        moved = self._door.knock(code)
        known = Pupil(self.school, self._tokens.get(self._token_key, ""))
        if pupil := moved or (known if known.entry() else None):
            self._admit(pupil)

    def _join(self) -> None:
        self._admit(self._door.join(self.shell.fields.get("typed", "")))

    def _admit(self, pupil: Pupil) -> None:
        self._tokens[self._token_key] = pupil.token
        self._browser.keep(self._token_key, pupil.token)
        self._browser.visit(f"class={self.school.running().code}")
        PupilSite(self.shell, pupil, self._leave).resume()

    def _leave(self, forget: bool) -> None:
        if forget:
            self._tokens.pop(self._token_key, None)
            self._browser.keep(self._token_key, "")
        else:
            self._door.passed = None
        self.show()
