"""The teacher's dialog about one pupil."""

from functools import partial

import htpy as h

from ...base.errors import PedroError
from ...classroom.marks.report import PupilReport, most_missed
from ...classroom.people.nicknames import MAX_NICKNAME
from ...game.names import MAX_NAME
from ...learning.levels.misreadings import MISREADINGS
from ...page.page import Fields, Form, Page, choices
from ...page.session import Session
from ...text import Message, listed, shown, tr
from ..class_links import number_in
from .controls import field
from .overview import Overview


def _misreadings(heading: str, keys: frozenset[str]) -> h.Node:
    lines = [h.p[tr(MISREADINGS[key].for_teacher)] for key in sorted(keys)]
    return bool(keys) and [h.h3[heading], lines]


class PupilSheet:
    def __init__(self, session: Session, overview: Overview, pupil: PupilReport) -> None:
        self.session, self.pupil = session, pupil
        self._teacher, self._course = overview.teacher, overview.course
        self._register, self._served, self._move_code = overview.register, overview.served, ""

    def draw(self, ui: Page) -> h.Node:
        pupil, missed = self.pupil, most_missed([self.pupil], self._course)
        name = h.input(type="text", name="name", value=pupil.name, maxlength=MAX_NICKNAME)
        full_name = h.input(type="text", name="full", value=pupil.full_name, maxlength=MAX_NAME)
        others = {one.id: one.known_as for one in self._register if one.id != pupil.id}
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
            h.form(".pp-inline")[
                field(tr("Nickname"), name),
                field(tr("Full name, for the marks"), full_name),
                ui.button("rename", tr("Rename"), Form(self._rename), "primary"),
            ],
            self._other_names(ui),
            bool(others)
            and h.form(".pp-inline")[
                field(
                    tr("Listed twice? This is the same pupil as"),
                    h.select(name="other")[choices({0: tr("Choose…")} | others, 0)],
                ),
                ui.button("merge", tr("Make them one"), Form(self._merge)),
            ],
            self._served and move,
            ui.button("remove", tr("Remove from the class"), self._remove),
        ]

    def _other_names(self, ui: Page) -> h.Node:
        roster = self._teacher.roster
        own = [one for one in roster.pupils() if one.id == self.pupil.id]
        names = [name for one in own for name in (*one.aliases, *one.ids.values())]
        return (
            bool(names)
            and h.div(".pp-inline")[
                h.p[tr("Also known as: {names}", names=listed(names))],
                ui.button(
                    "forget", tr("Forget these"), partial(roster.forget, self.pupil.id), "quiet"
                ),
            ]
        )

    def _rename(self, fields: Fields) -> None:
        self._teacher.rename(self.pupil.id, fields.get("name", ""), fields.get("full"))
        self.session.close()

    def _merge(self, fields: Fields) -> None:
        number = number_in(fields.get("other", ""))
        if not (kept := next((one for one in self._register if one.id == number), None)):
            raise PedroError(tr("Choose another pupil of this class."))
        self.session.confirm(
            Message("Make them one?"),
            Message("The work of {spare} goes to {kept}. This cannot be undone."),
            Message("Make them one"),
            partial(self._teacher.merge, self.pupil.id, kept.id),
            spare=self.pupil.known_as,
            kept=kept.known_as,
        )

    def _move(self) -> None:
        self._move_code = self._teacher.move_code(self.pupil.id)

    def _remove(self) -> None:
        self.session.confirm(
            tr("Remove {name}?", name=self.pupil.known_as),
            Message("Their stars, answers and marks are deleted, and a bot takes their seat."),
            Message("Remove"),
            partial(self._teacher.remove, self.pupil.id),
        )
