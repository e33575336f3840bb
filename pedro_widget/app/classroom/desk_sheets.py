"""The teacher's dialogs: one pupil, and the list of classes."""

from functools import partial

import htpy as h

from ...classroom.nicknames import MAX_NICKNAME
from ...classroom.report import PupilReport, most_missed
from ...classroom.school import Class
from ...course.misreadings import MISREADINGS
from ...table.page import Action, Fields, Form, Page
from ...text import Message, moment, shown, tr, tr_n
from ..session import Session
from .overview import Overview


def results_button(
    ui: Page, session: Session, overview: Overview, one: Class, label: str, inside: h.Node = None
) -> h.Element:
    def save() -> None:
        session.host.download(f"class-{one.code}.csv", overview.results(one.id))

    return ui.button(f"results:{one.id}", label, save, inside=inside)


def _misreadings(heading: str, keys: frozenset[str]) -> h.Node:
    lines = [h.p[tr(MISREADINGS[key].for_teacher)] for key in sorted(keys)]
    return bool(keys) and [h.h3[heading], lines]


class PupilSheet:
    def __init__(self, session: Session, overview: Overview, pupil: PupilReport) -> None:
        self.session, self.pupil = session, pupil
        self._teacher, self._course = overview.teacher, overview.course
        self._move_code = ""

    def draw(self, ui: Page) -> h.Node:
        pupil, missed = self.pupil, most_missed([self.pupil], self._course)
        name = h.input(
            type="text",
            name="name",
            value=pupil.name,
            maxlength=MAX_NICKNAME,
            aria_label=tr("Nickname"),
        )
        if self._move_code:
            advice = tr("On the new device, type this move code:")
            ui.speech.append(f"{advice} {self._move_code}")
            move: h.Node = h.p[advice, " ", h.b(".pp-code")[self._move_code]]
        else:
            move = ui.button("move", tr("Move to another device"), self._move)
        return [
            pupil.level
            and h.p[tr("Now at: {level}", level=shown(self._course.title_of(pupil.level)))],
            missed and h.p[tr("Missed: {levels}", levels=missed)],
            _misreadings(tr("Still misread"), pupil.misreadings),
            _misreadings(tr("Got past"), pupil.got_past),
            h.form(".pp-actions")[
                name, ui.button("rename", tr("Rename"), Form(self._rename), "primary")
            ],
            move,
            ui.button("remove", tr("Remove from the class"), self._remove),
        ]

    def _rename(self, fields: Fields) -> None:
        self._teacher.rename(self.pupil.id, fields.get("name", ""))
        self.session.close()

    def _move(self) -> None:
        self._move_code = self._teacher.move_code(self.pupil.id)

    def _remove(self) -> None:
        self.session.confirm(
            tr("Remove {name}?", name=self.pupil.name),
            Message("Their stars are deleted, and a bot takes their seat."),
            Message("Remove"),
            partial(self._teacher.remove, self.pupil.id),
        )


class ClassList:
    def __init__(self, session: Session, overview: Overview) -> None:
        self.session, self.overview, self._school = session, overview, overview.school
        self._classes = self._school.classes()

    def draw(self, ui: Page) -> h.Node:
        rows = [self._row(ui, one, pupils) for one, pupils in self._classes]
        start = self._changing_class(Message("Start a new class"), self._school.start)
        return [
            h.div(".pp-tables")[h.ul[rows]],
            ui.button("new-class", tr("Start a new class"), start),
        ]

    def _changing_class(self, label: Message, change: Action) -> Action:
        """Ask first, if the running class has pupils."""
        if not self.overview.register:
            return self.session.closing(change)
        warning = Message("Its pupils leave their screens. Reopen {code} to bring them back.")
        title, code = Message("End this class's lesson?"), self.overview.running.code
        return partial(self.session.confirm, title, warning, label, change, code=code)

    def _row(self, ui: Page, one: Class, pupils: int) -> h.Element:
        code, session = one.code, self.session
        facts = tr_n("{day}, {n} pupil", "{day}, {n} pupils", pupils, day=moment(one.created))
        reopen = self._changing_class(Message("Reopen"), partial(self._school.reopen, code))
        delete = partial(
            session.confirm,
            tr("Delete {code}?", code=code),
            Message("Its nicknames, stars and games are deleted for good."),
            Message("Delete"),
            partial(self._school.delete, code),
        )
        return h.li[
            h.div[h.b[code], h.p(".pp-legend")[facts]],
            tr("Running")
            if one.id == self.overview.running.id
            else ui.button(
                f"reopen:{one.id}", tr("Reopen {code}", code=code), reopen, inside=tr("Reopen")
            ),
            results_button(ui, session, self.overview, one, tr("CSV of {code}", code=code), "CSV"),
            ui.button(
                f"delete:{one.id}", tr("Delete {code}", code=code), delete, inside=tr("Delete")
            ),
        ]
