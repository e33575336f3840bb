"""The teacher's dialogs: one pupil, and the list of classes."""

from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

import htpy as h

from ...classroom.nicknames import MAX_NICKNAME
from ...classroom.report import PupilReport, most_missed
from ...course.file import built_in
from ...course.misreadings import MISREADINGS
from ...game.narration import count
from ..confirm import and_close, confirm
from ..draft import Draft

if TYPE_CHECKING:
    from .desk import Desk


class PupilSheet:
    def __init__(self, desk: "Desk", line: PupilReport) -> None:
        self.shell, self.teacher, self.line = desk.shell, desk.teacher, line
        self._move_code = ""

    def draw(self, ui: Draft) -> h.Node:
        if self._move_code:
            ui.notes.append(f"On the new device, type {self._move_code} as the class code.")
        name = h.input(
            type="text",
            name="name",
            value=self.line.name,
            maxlength=MAX_NICKNAME,
            aria_label="Nickname",
        )
        line = self.line
        missed = most_missed([line], built_in())
        return [
            line.level and h.p[h.b["Now at: "], built_in().title_of(line.level)],
            missed and h.p[h.b["Missed: "], missed],
            [h.p[MISREADINGS[key].for_teacher] for key in sorted(line.misreadings)],
            h.form(".pp-actions")[name, ui.button("Rename", self._rename, "primary")],
            h.p["On the new device, type ", h.b(".pp-code")[self._move_code], " as the class code."]
            if self._move_code
            else ui.button("Move to another device", self._move),
            ui.button("Remove from the class", self._remove),
        ]

    def _rename(self) -> None:
        self.teacher.rename(self.line.id, self.shell.fields.get("name", ""))
        self.shell.close()

    def _move(self) -> None:
        self._move_code = self.teacher.move_code(self.line.id)

    def _remove(self) -> None:
        warning = "Their stars are deleted, and a bot takes their seat."
        remove = partial(self.teacher.remove, self.line.id)
        confirm(self.shell, f"Remove {self.line.name}?", warning, "Remove", remove)


class ClassList:
    def __init__(self, desk: "Desk") -> None:
        self.desk, self.shell, self.school = desk, desk.shell, desk.teacher.school

    def draw(self, ui: Draft) -> h.Node:
        running, rows = self.school.running(), []
        for one, pupils in self.school.classes():
            code, day = one.code, datetime.fromtimestamp(one.created).strftime("%d %b %Y, %H:%M")
            reopen = partial(and_close, self.shell, partial(self.school.reopen, code))
            rows.append(
                h.li[
                    h.div[h.b[code], h.p(".pp-legend")[f"{day}, {count(pupils, 'pupil')}"]],
                    "Running"
                    if one == running
                    else ui.button(f"Reopen {code}", reopen, inside="Reopen"),
                    ui.button(
                        f"CSV of {code}",
                        partial(self.desk.save_results, one.id, code),
                        inside="CSV",
                    ),
                    ui.button(f"Delete {code}", partial(self._delete, code), inside="Delete"),
                ]
            )
        start = partial(and_close, self.shell, self.school.start)
        return [h.div(".pp-tables")[h.ul[rows]], ui.button("Start a new class", start)]

    def _delete(self, code: str) -> None:
        warning = "Its nicknames, stars and games are deleted for good."
        confirm(self.shell, f"Delete {code}?", warning, "Delete", partial(self.school.delete, code))
