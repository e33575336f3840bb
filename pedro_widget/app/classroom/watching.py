"""The teacher watching a table. Face-down cards stay hidden here too."""

from functools import partial

import htpy as h

from ...classroom.match import SharedMatch
from ...classroom.tables import Table, Tables
from ...table.options import Options
from ...table.page import Page
from ...text import tr
from ..session import Session


class Watching:
    def __init__(self, session: Session, tables: Tables, table: Table) -> None:
        self.session, self._tables, self.match = session, tables, SharedMatch(table)
        self.table = session.table(self.match, Options())

    def refresh(self) -> None:
        if self.match.sync(table := self._tables.get(self.match.table.id)):
            self.table.catch_up()
        elif table:
            self.session.go(Watching(self.session, self._tables, table))

    def draw(self, ui: Page) -> h.Node:
        table = self.match.table
        hurry = partial(self._tables.hurry, table.id, table.since) if table.loser is None else None
        bar = self.session.bar(ui, ui.button("hurry", tr("Play for the slow ones"), hurry, "quiet"))
        return [bar, self.table.draw(ui, self.table.display(ui))]
