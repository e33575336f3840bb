"""A pupil's screen at a class table."""

import time
from functools import partial

import htpy as h

from ...classroom.match import SharedMatch
from ...classroom.tables import AT_TABLE, WATCHING_TIME
from ...table.options import Options
from ...table.page import Page, actions
from ...text import Message, tr, tr_n
from ..play import tools
from ..play.screen import begin
from ..review.screen import ReviewScreen
from ..session import Session
from .attendance import Attendance
from .lobby import FIND_TABLE


class Seated:
    def __init__(self, session: Session, now: Attendance) -> None:
        assert now.entry and now.table
        self.session, self.now, self.seat = session, now, now.table.pupils.index(now.entry.id)
        self.match = SharedMatch(now.table, (now.pupil, self.seat))
        self.table = session.table(self.match, Options())  # against classmates, nobody gets hints
        self._seen_at = time.time()  # when this move's countdown was first drawn

    @property
    def waiting(self) -> bool:
        """Whether somebody else may make the next move at any moment."""
        state = self.match.state
        return state.loser is None and (state.faller is not None or not self.match.owes_a_move)

    def refresh(self) -> bool:
        """False if this is no longer the pupil's table, with the same company."""
        since = self.match.table.since
        if not self.match.sync(self.now.table):
            return False
        if self.match.table.since != since:
            self._seen_at = time.time()
        self.table.catch_up()
        return True

    def draw(self, ui: Page) -> h.Node:
        session, table, playing = self.session, self.table, self.match.state.loser is None
        display = table.display(ui, self._afterwards)
        if self.match.overtaken:
            late = h.p(".pp-tip", role="status")[tr("Time ran out, so a move was made for you.")]
            display = display._replace(controls=[display.controls, late])
        leave = partial(
            session.confirm,
            Message("Leave this table?"),
            Message("A bot will take your seat."),
            Message("Leave"),
            self._leave,
        )
        bar = session.bar(
            ui,
            playing and ui.button("leave", tr("Leave"), leave, "quiet"),
            tools.rules(ui, session, table),
            tools.log(ui, session, table),
            tools.cards_left(ui, session, table),
            title=playing and self._countdown(),
        )
        return [bar, table.draw(ui, display)]

    def _countdown(self) -> h.Node:
        """A bar that the browser empties by itself."""
        timer, since = self.now.running.timer, self.match.table.since
        style = f"--whole:{timer + WATCHING_TIME}s;--gone:{since - self._seen_at:.1f}s"
        label = tr_n("{n} second for a move", "{n} seconds for a move", timer)
        bar = h.i(style=style, data_key=str(since))
        return bool(timer) and h.div(".pp-countdown", role="img", aria_label=label)[bar]

    def _leave(self) -> None:
        self.now.pupil.leave_table()
        self.session.site.follow(FIND_TABLE)

    def _afterwards(self, ui: Page) -> h.Node:
        again = self.session.link(FIND_TABLE)
        return actions(
            ui.button("review", tr("Review"), self._review),
            ui.button("again", tr("Another game"), again, "primary", focus=True),
        )

    def _review(self) -> None:
        session, match = self.session, self.match.for_review()
        session.go(
            ReviewScreen(session, match, partial(begin, session), session.link(AT_TABLE), self.seat)
        )
