"""The teacher watching a table. Face-down cards stay hidden here too."""

from functools import partial

import htpy as h

from ...classroom.tables.shared_match import SharedMatch
from ...classroom.tables.table import SharedTable
from ...classroom.teacher import Teacher
from ...page.page import Page, actions
from ...page.session import Session
from ...table.controller import Controller
from ...table.options import Options
from ...text import tr
from ..shared_table.company import company_news, with_news

WATCH = "watch"  # a link's parameter


class Watching:
    def __init__(self, session: Session, teacher: Teacher, table: SharedTable) -> None:
        self.session, self._teacher, self.match = session, teacher, SharedMatch(table)
        self.table = Controller(session, self.match, Options())

    def refresh(self, table: SharedTable) -> None:
        self.match.sync(table)
        self.table.catch_up()

    def draw(self, ui: Page) -> h.Node:
        table, teacher = self.match.table, self._teacher
        hurry = partial(teacher.tables.hurry, table.id, table.since) if table.playing else None
        bar = self.session.bar(ui, ui.button("hurry", tr("Play for the slow ones"), hurry, "quiet"))
        display = with_news(self.table.display(ui), company_news(self.match))
        if table.playing and table.away:
            step_in = partial(teacher.replace_the_absent, table.id)
            button = ui.button("step-in", tr("Let bots play on for those away"), step_in)
            display = display._replace(controls=[display.controls, actions(button)])
        return [bar, self.table.draw(ui, display)]
