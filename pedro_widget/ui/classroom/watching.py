"""The teacher watching a table. Face-down cards stay hidden here too."""

from functools import partial
from typing import TYPE_CHECKING

import htpy as h

from ...classroom.tables import Table
from ..draft import Draft
from .shared_table import SharedMatch, SharedTable

if TYPE_CHECKING:
    from .desk import Desk


class Watching:
    def __init__(self, desk: "Desk", table: Table) -> None:
        self.desk, self.view = desk, SharedTable(desk.shell, SharedMatch(table, None))

    def draw(self, ui: Draft) -> h.Node:
        tables, shell = self.desk.teacher.tables, self.desk.shell
        if (table := tables.get(self.view.match.table.id)) and not self.view.sync(table):
            self.view = SharedTable(shell, SharedMatch(table, None))
        table = self.view.match.table
        hurry = partial(tables.hurry, table.id, table.since) if table.loser is None else None
        body = self.view.draw(ui, lambda _: None)
        return [shell.bar(ui, ui.button("Play for the slow ones", hurry, "quiet")), body]
