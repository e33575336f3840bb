"""At home: who is doing this assignment? A family may share the computer."""

import unicodedata
from functools import partial

import htpy as h

from ...art.html import icon
from ...base.errors import PedroError
from ...game.names import read_name
from ...learning.assignments import Assignment
from ...learning.assignments.copies import Copy, copies
from ...page.page import Form, Page
from ...page.session import Session
from ...text import tr
from ..who import become

NAME_LENGTH = 40
_NAMES_OFFERED = 4


class Naming:
    def __init__(self, session: Session, assignment: Assignment) -> None:
        self.session, self.assignment = session, assignment
        people = session.host.people
        self._shared = session.storage is people.own  # a desk's is not
        self._own = {copy.pupil.casefold(): copy.pupil for copy in copies(session.storage)}
        self._others = {
            copy.pupil.casefold(): (copy.pupil, person)
            for person in people.all() * self._shared
            for copy in copies(people.storage_of(person))
        }
        self._known = self._own | {key: name for key, (name, _) in self._others.items()}

    def draw(self, ui: Page) -> h.Node:
        names = [name for name in self._known.values() if name][:_NAMES_OFFERED]
        question = tr("Somebody else? Type your name") if names else tr("What is your name?")
        more = tr("Type it as your teacher knows it.")
        ui.speech += [self.assignment.title, question, more]
        known = [
            ui.button(
                f"pupil:{n}",
                tr("I am {name}", name=name),
                partial(self._begin, name),
                "known",
                focus=n == 0,
            )
            for n, name in enumerate(names)
        ]
        field = h.input(
            type="text",
            name="typed",
            maxlength=NAME_LENGTH,
            autocomplete="off",
            autocapitalize="words",
            spellcheck="false",
            data_focus=not names,
        )
        begin = Form(lambda fields: self._begin(fields.get("typed", "")))
        body = h.form(".pp-entrance.pp-naming")[
            icon("pedro"),
            h.h1[self.assignment.title],
            known,
            h.label[h.b[question], field],
            h.p(".pp-legend")[more],
            ui.button("begin", tr("That’s me"), begin, "primary"),
        ]
        return [self.session.bar(ui), body]

    def _begin(self, typed: str) -> None:
        if not typed.strip():
            raise PedroError(tr("Type your name first."))
        name = read_name(unicodedata.normalize("NFC", typed), NAME_LENGTH)
        copy = Copy(self.assignment, self._known.get(name.casefold(), name))
        _, owner = self._others.get(name.casefold(), ("", None))
        if self._shared and name.casefold() not in self._own and (owner or self._own):
            become(self.session, owner)  # another name is another person, with stars of their own
        copy.keep(self.session.storage)
        self.session.site.follow(copy.link)
