"""A pupil's screen at a class table."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

import htpy as h

from ...classroom.tables import Table
from ..confirm import confirm
from ..draft import Draft
from ..review.screen import ReviewScreen
from ..table import sheets
from ..table.layout import actions
from .shared_table import SharedMatch, SharedTable

if TYPE_CHECKING:
    from .pupil_site import PupilSite

T = TypeVar("T")


class Seated:
    def __init__(self, site: "PupilSite", table: Table) -> None:
        assert site.entry
        self.site, self.shell, pupil = site, site.shell, site.pupil
        seat = table.pupils.index(site.entry.id)
        match = SharedMatch(table, seat, self._synced(pupil.choose), self._synced(pupil.take))
        self.view = SharedTable(self.shell, match)

    def draw(self, ui: Draft) -> h.Node:
        shell, view, timer = self.shell, self.view, self.site.running.timer
        body = view.draw(ui, self._afterwards)
        tools = [
            view.game.state.loser is None and ui.button("Leave", self._ask_to_leave, "quiet"),
            ui.button("Rules", lambda: shell.open("The rules", self._rules), "quiet"),
            ui.button("Log", lambda: shell.open("What has happened", self._log), "quiet roomy"),
            ui.button("Cards left", lambda: shell.open("Cards left", self._cards), "quiet"),
        ]
        title = [f"{timer} s", h.span(".pp-roomy")[" a move"]] if timer else None
        return [shell.bar(ui, tools, title=title), body]

    def _ask_to_leave(self) -> None:
        warning = "A bot will take your seat."
        confirm(self.shell, "Leave this table?", warning, "Leave", self.site.leave_table)

    def _synced(self, move: Callable[[int, T], None]) -> Callable[[int, T], None]:
        def make(number: int, choice: T) -> None:
            try:
                move(number, choice)
            finally:
                self.site.refresh()

        return make

    def _afterwards(self, ui: Draft) -> h.Node:
        return actions(
            ui.button("Review", self._review),
            ui.button("Another game", self.site.find_table, "primary", focus=True),
        )

    def _review(self) -> None:
        self.shell.go(ReviewScreen(self.shell, self.view.match, self.site.play, self.site.to_table))

    def _rules(self, _: Draft) -> h.Node:
        return sheets.rules_card(self.view.game.state)

    def _log(self, _: Draft) -> h.Node:
        return sheets.turn_log(self.view.shown)

    def _cards(self, _: Draft) -> h.Node:
        return sheets.cards_left(self.view.game.state, self.view.company)
