"""The teacher's classes: which one this lesson is for."""

from functools import partial

import htpy as h

from ...classroom.school import MAX_CLASS_NAME, Class
from ...page.page import Action, Fields, Form, Page
from ...page.session import Session
from ...text import Message, moment, tr, tr_n
from .backup_sheet import BackupSheet
from .controls import field, save_marks, save_results
from .overview import Overview


class ClassList:
    def __init__(self, session: Session, overview: Overview) -> None:
        self.session, self.overview, self._school = session, overview, overview.school

    def draw(self, ui: Page) -> h.Node:
        running, classes = self.overview.running, self._school.classes()
        classes.sort(key=lambda entry: entry[0].id != running.id)
        new_name = h.input(type="text", name="name", maxlength=MAX_CLASS_NAME, autocomplete="off")
        sheet = BackupSheet(self.session, self._school)
        backups = partial(self.session.open, Message("Backups"), sheet.draw)
        return [
            h.p[tr("A class keeps its pupils, assignments and marks from week to week.")],
            h.div(".pp-tables")[h.ul[[self._row(ui, one, pupils) for one, pupils in classes]]],
            h.form(".pp-inline")[
                field(tr("Name for a new class"), new_name),
                ui.button("new-class", tr("Start a new class"), Form(self._start), "submit"),
            ],
            ui.button("backups", tr("Backups"), backups),
        ]

    def _start(self, fields: Fields) -> None:
        start = partial(self._school.start, fields.get("name", ""))
        self._changing_class(Message("Start a new class"), start)()

    def _changing_class(self, label: Message, change: Action) -> Action:
        """Ask first, if pupils are at work."""
        if all(pupil.away for pupil in self.overview.register):
            return self.session.closing(change)
        warning = Message("Its pupils leave their screens. Reopen {code} to bring them back.")
        title, code = Message("Stop this class for today?"), self.overview.running.title
        return partial(self.session.confirm, title, warning, label, change, code=code)

    def _row(self, ui: Page, one: Class, pupils: int) -> h.Element:
        session, name = self.session, one.title
        day = moment(one.created)
        facts = tr_n("{n} pupil, since {day}", "{n} pupils, since {day}", pupils, day=day)
        if one.id == self.overview.running.id:
            stay = session.closing(partial(self._school.settle_on, one.id))
            label = tr("Carry on with {name}", name=name)
            go = ui.button("carry-on", label, stay, "primary", inside=tr("Carry on"))
        else:
            reopen = self._changing_class(Message("Reopen"), partial(self._school.reopen, one.code))
            label = tr("Reopen {code}", code=name)
            go = ui.button(f"reopen:{one.id}", label, reopen, inside=tr("Reopen"))
        more = partial(session.open, name, partial(self._details, one))
        label = tr("Name, save or delete {name}", name=name)
        return h.li[
            h.div[h.b[name], one.name and f" ({one.code})", h.p(".pp-legend")[facts]],
            ui.button(f"class:{one.id}", label, more, "quiet", inside=tr("Name, save or delete")),
            go,
        ]

    def _details(self, one: Class, ui: Page) -> h.Node:
        session, overview = self.session, self.overview

        def rename(fields: Fields) -> None:
            self._school.rename(one.id, fields.get("name", ""))
            session.open(Message("Classes"), self.draw)

        delete = partial(
            session.confirm,
            tr("Delete {code}?", code=one.title),
            Message("Its pupils, assignments, marks and games are deleted for good."),
            Message("Delete"),
            partial(self._school.delete, one.code),
        )
        name = h.input(type="text", name="name", value=one.name, maxlength=MAX_CLASS_NAME)
        return [
            h.form(".pp-inline")[
                field(tr("The class's name"), name),
                ui.button("rename", tr("Rename"), Form(rename), "primary"),
            ],
            ui.button("its-marks", tr("Marks (CSV)"), partial(save_marks, session, overview, one)),
            ui.button(
                "its-results", tr("Results (CSV)"), partial(save_results, session, overview, one)
            ),
            ui.button("delete-class", tr("Delete this class"), delete),
        ]
