"""A pupil's screen at a class table."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

import htpy as h

from ...classroom.tables import WATCHING_TIME, Table
from ..confirm import confirm
from ..draft import Draft
from ..review.screen import ReviewScreen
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
        self._counting = 0.0, ""

    def draw(self, ui: Draft) -> h.Node:
        shell, view, timer = self.shell, self.view, self.site.running.timer
        if view.match.overtaken:
            ui.callout = h.p(".pp-tip", role="status")["Time ran out, so a move was made for you."]
        body = view.draw(ui, self._afterwards)
        tools = [
            view.game.state.loser is None and ui.button("Leave", self._ask_to_leave, "quiet"),
            ui.button("Rules", view.show_rules, "quiet"),
            ui.button("Log", view.show_log, "quiet roomy"),
            ui.button("Cards left", view.show_cards, "quiet"),
        ]
        ticking = timer and view.game.state.loser is None
        return [shell.bar(ui, tools, title=self._countdown(timer) if ticking else None), body]

    def _countdown(self, timer: int) -> h.Element:
        """A bar that the browser empties by itself. Its start is fixed once for each move."""
        since, seconds = self.view.match.table.since, timer + WATCHING_TIME
        if self._counting[0] != since:
            self._counting = since, f"--whole:{seconds}s;--gone:{since - time.time():.1f}s"
        label = f"{timer} seconds for a move"
        bar = h.i(style=self._counting[1], data_key=str(since))
        return h.div(".pp-countdown", role="img", aria_label=label)[bar]

    def _ask_to_leave(self) -> None:
        warning = "A bot will take your seat."
        confirm(self.shell, "Leave this table?", warning, "Leave", self.site.leave_table)

    def _synced(self, move: Callable[[int, T], None]) -> Callable[[int, T], None]:
        def make(number: int, choice: T) -> None:
            try:
                move(number, choice)
                self.view.match.moved_at, self.view.match.overtaken = number, False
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
