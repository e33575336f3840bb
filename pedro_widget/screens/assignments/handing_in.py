"""The end of a lesson's notebook: its answers, as the file or the code that a desk takes."""

import unicodedata
from collections.abc import Callable
from functools import partial

import htpy as h

from ...art.html import icon
from ...base.errors import PedroError
from ...game.names import read_name
from ...game.profile import read_profile
from ...learning.assignments import HandIn
from ...learning.assignments.marks import outcome
from ...page.page import Fields, Form, Page, actions
from ...page.session import Session
from ...page.share import copyable
from ...text import shown, tr, tr_n
from .naming import NAME_LENGTH


class HandingIn:
    """Answers are given in other widgets, so `collect` is asked afresh at each press."""

    def __init__(self, session: Session, collect: Callable[[], HandIn]) -> None:
        self._session, self._collect = session, collect
        self._work: HandIn | None = None
        self._name = self._saved_as = self._code = ""

    def draw(self, ui: Page) -> h.Node:
        return h.form(".pp-panel.pp-handing-in")[
            icon("place-goal"),
            h.div(".pp-stack")[self._asking(ui, self._work) if self._work else self._offer(ui)],
        ]

    def _offer(self, ui: Page) -> h.Node:
        return [
            h.p[tr("Is this lesson for your teacher?")],
            ui.button("hand-in", tr("Hand in"), self._open, "primary"),
        ]

    def _asking(self, ui: Page, work: HandIn) -> h.Node:
        asked = work.outline.questions
        right = sum(outcome(one, work.tries, quiz=False).right for one in asked)
        heading = tr_n("{right} of {n} right", "{right} of {n} right", len(asked), right=right)
        more = tr("Type it as your teacher knows it.")
        if self._saved_as:
            more = tr("Saved as {file}. Send that file to your teacher.", file=self._saved_as)
        elif self._code:
            more = tr(
                "Paste it into a message to your teacher. It holds your name and your answers."
            )
        elif work.pupil:
            more = tr("Your teacher has your answers.")
        ui.speech += [heading, more]
        name = h.input(
            type="text",
            name="typed",
            value=self._name,
            maxlength=NAME_LENGTH,
            autocomplete="off",
            autocapitalize="words",
            spellcheck="false",
            data_focus=True,
        )
        save, copy = (Form(partial(self._give, way)) for way in (self._save, self._write_code))
        return [
            h.h2[heading],
            not work.pupil and h.label(".pp-labelled")[h.b[tr("What is your name?")], name],
            h.p[more],
            self._code and copyable(self._code, tr("Code")),
            actions(
                ui.button("save", tr("Save hand-in file"), save, "" if work.pupil else "primary"),
                ui.button("code", tr("Copy a code instead"), copy),
            ),
        ]

    def _open(self) -> HandIn:
        work = self._collect()
        if not work.tries:
            raise PedroError(tr("There is nothing to hand in yet. Answer a question first."))
        self._work, self._name = work, self._name or read_profile(self._session.storage).name
        return work

    def _give(self, way: Callable[[HandIn], None], fields: Fields) -> None:
        work, self._saved_as, self._code = self._open(), "", ""
        if not (typed := work.pupil or fields.get("typed", "")).strip():
            raise PedroError(tr("Type your name first."))
        self._name = read_name(unicodedata.normalize("NFC", typed), NAME_LENGTH)
        way(work._replace(pupil=self._name))

    def _save(self, work: HandIn) -> None:
        title = shown(work.outline.headings[0]) if work.outline.headings else tr("Notebook")
        self._saved_as, content = work.file(title)
        self._session.host.download(self._saved_as, content)

    def _write_code(self, work: HandIn) -> None:
        self._code = work.code
