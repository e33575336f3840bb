"""The class's list of names: given, checked, and then added."""

from functools import partial

import htpy as h

from ...inbox.rosters import Listed, read_names
from ...page.page import Fields, Form, Page, actions
from ...page.session import Session
from ...text import Message, tr, tr_n
from .controls import field, text_in
from .overview import Overview


class RosterSheet:
    def __init__(self, session: Session, overview: Overview) -> None:
        self.session, self.overview = session, overview
        self._names: list[str] = []  # read, and waiting to be checked
        self._news = ""

    def draw(self, ui: Page) -> h.Node:
        if self._names:
            return self._checking(ui)
        ui.speech.append(self._news)
        sign_out = partial(
            self.session.confirm,
            Message("Sign everybody out?"),
            Message(
                "Use this if other pupils will have the same devices. All work is kept. "
                "Next time, each pupil picks their name, and you let them in."
            ),
            Message("Sign out"),
            self.overview.teacher.sign_all_out,
        )
        paste = Form(lambda fields: self._read(fields.get("names", "")))
        return [
            h.div[self._news and h.p(".pp-report")[self._news]],
            h.p[
                tr(
                    "Pupils pick nicknames, so you need no list. With one, they tap their first "
                    "name to join, and the marks have their full names."
                )
            ],
            h.form(".pp-stack", data_key=f"paste {self._news}")[
                field(tr("Paste your list of names"), h.textarea(name="names", rows=6)),
                actions(
                    ui.file_button("roster-file", tr("Load a CSV file"), self._read_file),
                    ui.button("read-names", tr("Read the names"), paste, "primary"),
                ),
            ],
            bool(self.overview.register)
            and ui.button("sign-all-out", tr("Sign everybody out"), sign_out, "quiet"),
        ]

    def _checking(self, ui: Page) -> h.Node:
        found = tr_n("{n} name was found.", "{n} names were found.", len(self._names))
        ui.speech.append(found)
        text = "\n".join(self._names)
        return h.form(".pp-stack", data_key=text)[
            h.p[found, " ", tr("Check that each begins with the first name. You can edit them.")],
            field(tr("One pupil on each line"), h.textarea(name="names", rows=12)[text]),
            actions(
                ui.button("swap", tr("Swap first and last names"), Form(self._swap)),
                ui.button("add-names", tr("Add to the class"), Form(self._add), "primary"),
            ),
        ]

    def _read_file(self, file_name: str, data: bytes) -> None:
        self._read(text_in(file_name, data))

    def _read(self, text: str) -> None:
        self._names, self._news = read_names(text), ""

    def _swap(self, fields: Fields) -> None:
        self._names = [" ".join([*rest, first]) for first, *rest in map(str.split, _lines(fields))]

    def _add(self, fields: Fields) -> None:
        new = self.overview.teacher.roster.add(names := [*map(Listed, _lines(fields))])
        self._names, self._news = [], tr_n("{n} pupil was added.", "{n} pupils were added.", new)
        if old := len(names) - new:
            were = tr_n("{n} was in the class already.", "{n} were in the class already.", old)
            self._news = f"{self._news} {were}"


def _lines(fields: Fields) -> list[str]:
    return [line for line in fields.get("names", "").splitlines() if line.strip()]
