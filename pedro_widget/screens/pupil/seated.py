"""A pupil's screen at a class table."""

import time
from collections.abc import Mapping
from functools import partial

import htpy as h

from ...classroom.tables.shared_match import SharedMatch, nameless
from ...classroom.tables.table import SharedTable
from ...classroom.tables.tables import AT_TABLE, WATCHING_TIME
from ...page.page import Page, actions
from ...page.session import Session
from ...text import Message, tr, tr_n
from ..play import tools
from ..play.game import begin
from ..review.review import ReviewScreen
from ..shared_table.shared_table import company_news, seated_at, with_news
from .attendance import Attendance
from .lobby import FIND_TABLE


class Seated:
    def __init__(self, session: Session, now: Attendance) -> None:
        assert now.entry and now.table
        self.session, self.now, self.seat = session, now, now.table.pupils.index(now.entry.id)
        self.match = SharedMatch(now.table, (now.pupil, self.seat), now.laid)
        self.table = seated_at(session, self.match)
        self._seen_at = time.time()  # when this move's countdown was first drawn

    def refresh(self) -> bool:
        """False if this is no longer the pupil's table."""
        old, table = self.match.table, self.now.table
        if not table or table.id != old.id:
            return False
        if table.since != old.since:
            self._seen_at = time.time()
        self.match.sync(table, self.now.laid)
        self.table.catch_up()
        return True

    def draw(self, ui: Page) -> h.Node:
        session, table, playing = self.session, self.table, self.match.state.loser is None
        news = company_news(self.match)
        if self.match.table.seats[self.seat].hurried:
            news.append(tr("Time ran out, so a move was made for you."))
        display = with_news(table.display(ui, self._afterwards), news)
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
            tools.menu(ui, session, table),
            title=playing and self._countdown(),
        )
        return [bar, table.draw(ui, display)]

    def _countdown(self) -> h.Node:
        """A bar that the browser empties by itself."""
        timer, since = self.now.running.timer, self.match.table.since
        style = f"--whole:{timer + WATCHING_TIME}s;--gone:{since - self._seen_at:.1f}s"
        label = tr_n("{n} second for a move", "{n} seconds for a move", timer)
        bar = h.i(style=style, data_key=str(since))
        running = bool(timer) and not self.match.table.held_at(self._seen_at)
        return running and h.div(".pp-countdown", role="img", aria_label=label)[bar]

    def _leave(self) -> None:
        self.now.pupil.leave_table()
        self.session.site.follow(FIND_TABLE)

    def _afterwards(self, ui: Page) -> h.Node:
        again = self.session.link(FIND_TABLE)
        review = partial(open_review, self.session, self.now, self.match.table)
        return actions(
            ui.button("review", tr("Review"), review),
            ui.button("again", tr("Another game"), again, "primary", focus=True),
        )


def open_review(
    session: Session, now: Attendance, table: SharedTable, asked: Mapping[str, str] = {}
) -> None:
    assert now.entry
    seat = table.pupils.index(now.entry.id)
    match, back = SharedMatch(table, (now.pupil, seat)).for_review(), session.link(AT_TABLE)
    screen = ReviewScreen(session, match, lambda kept: begin(session, nameless(kept)), back, seat)
    screen.show(f"{AT_TABLE}={table.id}", asked)
