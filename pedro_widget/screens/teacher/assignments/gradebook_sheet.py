"""Putting the marks into the teacher's own gradebook."""

from pathlib import PurePath

import htpy as h

from ....base.files import within_limit
from ....base.slow import slowly
from ....inbox.gradebooks import Filled, Gradebook
from ....page.page import Page
from ....page.session import Session
from ....text import Message, tr
from ..controls import field
from ..overview import Overview

_ALL = ""


def gradebook_button(ui: Page, session: Session, overview: Overview, which: str = _ALL) -> h.Node:
    """`which` is the id of the assignment that is offered first."""

    def open_sheet() -> None:
        session.open(Message("Fill in a gradebook"), GradebookSheet(session, overview, which).draw)

    return ui.button(
        "gradebook", tr("Fill in a gradebook"), open_sheet if overview.posted else None
    )


class GradebookSheet:
    def __init__(self, session: Session, overview: Overview, which: str) -> None:
        self.session, self.overview, self._which = session, overview, which
        self._filled: Filled | None = None

    def draw(self, ui: Page) -> h.Node:
        titles = {one.assignment.id: one.assignment.title for one in self.overview.posted}
        options, filled = {_ALL: tr("All assignments"), **titles}, self._filled
        ui.speech += filled.report if filled else []
        return [
            h.p[
                tr(
                    "Give the gradebook as Canvas or Moodle exports it, or Moodle’s grading "
                    "worksheet. You get it back with the scores in it, to import there."
                )
            ],
            field(tr("Marks"), ui.select("which", tr("Marks"), options, self._which, self._choose)),
            ui.file_button("gradebook-file", tr("Choose the gradebook"), self._fill, "primary"),
            filled
            and h.div(class_=["pp-report", bool(filled.unmatched) and "pp-refused"])[
                h.ul[[h.li[line] for line in filled.report]]
            ],
        ]

    def _choose(self, which: str) -> None:
        self._which, self._filled = which, None

    def _fill(self, file_name: str, data: bytes) -> None:
        self._filled = None
        gradebook = slowly(Gradebook, within_limit(file_name, data))
        self._filled = self.overview.teacher.book.fill_in(gradebook, self._which)
        self.session.host.download(f"{PurePath(file_name).stem}-filled.csv", self._filled.data)
