"""Saving the class file, and going back to a copy of it."""

from collections.abc import Sequence
from functools import partial

import htpy as h

from ...base.errors import PedroError
from ...classroom.backups import Backup
from ...classroom.school import School
from ...page.page import Page, actions
from ...page.session import Session
from ...page.upload import Upload
from ...text import Message, listed, moment, tr

MOST_BYTES = 300 * 10**6
_BY_THEMSELVES = Message(
    "All your classes are backed up by themselves, on this computer. "
    "Save a copy now and then, and keep it somewhere else."
)
_BY_HAND = Message(
    "A browser may forget your classes, so save a copy after each change. "
    "It opens in another browser too, and in “pedro class”."
)


class BackupSheet:
    def __init__(self, session: Session, school: School) -> None:
        self.session, self._school, self._backups = session, school, school.backups
        self._upload = Upload(self._offer_file, MOST_BYTES, most_files=10)

    def draw(self, ui: Page) -> h.Node:
        share = self._upload.share
        return [
            h.p[tr(_BY_THEMSELVES if self._backups.are_kept else _BY_HAND)],
            actions(
                ui.button("save-classes", tr("Save a copy"), self._save, "primary"),
                self._upload.button(ui, "restore", tr("Restore from a file")),
            ),
            h.div[
                share is not None and h.progress(value=str(share), aria_label=tr("Just a moment…"))
            ],
            h.div(".pp-tables")[h.ul[[self._row(ui, one) for one in self._backups.all()]]],
        ]

    def _row(self, ui: Page, backup: Backup) -> h.Element:
        when = moment(backup.at)
        return h.li[
            h.div[
                h.b[when],
                backup.replaced and h.p(".pp-legend")[tr("Before a restore or an upgrade")],
            ],
            ui.button(
                f"restore:{backup.path.stem}",
                tr("Restore {when}", when=when),
                lambda: self._offer(self._backups.read(backup)),
                inside=tr("Restore"),
            ),
        ]

    def _save(self, note: str = "") -> None:
        host = self.session.host
        host.download(f"pedro-classes-{host.today()}{note}.sqlite", self._backups.to_carry())

    def _offer_file(self, files: Sequence[tuple[str, bytes]]) -> None:
        if len(files) != 1:
            raise PedroError(tr("Choose just one file."))
        self._offer(files[0][1])

    def _offer(self, data: bytes) -> None:
        with self._backups.opened(data) as copy:
            classes = School(copy).classes()
        self.session.confirm(
            Message("Restore this copy?"),
            Message(
                "Its classes: {classes}. Pupils: {n}. It replaces all your classes, which are "
                "backed up first, so you can come back."
            ),
            Message("Restore"),
            partial(self._restore, data),
            classes=listed([one.title for one, _ in classes]),
            n=sum(pupils for _, pupils in classes),
        )

    def _restore(self, data: bytes) -> None:
        if self._backups.are_kept:
            notice = tr("The copy is restored. What it replaced is under “Backups”.")
        else:
            self._save("-replaced")
            notice = tr("The copy is restored. What it replaced is in your downloads.")
        self._school.restore(data)
        self.session.notice = notice
