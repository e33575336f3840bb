"""A member's screen at a shared table, during the game and after it."""

import time
from collections.abc import Sequence
from functools import partial
from typing import Protocol

import htpy as h

from ...bots.match import Match
from ...classroom.member import Member
from ...classroom.tables.shared_match import SharedMatch
from ...classroom.tables.table import WATCHING_TIME, SharedTable
from ...classroom.tables.tables import AT_TABLE
from ...game.names import shown_name
from ...page.page import Action, Page, actions
from ...page.routes import Asked
from ...page.session import Session
from ...table.calls import Calls
from ...table.controller import Controller
from ...table.layout import Display
from ...table.options import Options
from ...text import Message, listed, tr, tr_n
from ..play import tools
from ..play.shelf import Kept
from ..review.review import ReviewScreen
from .company import company_news, with_news

PAYING = "pay-out"  # a key in storage: the one on show, which a reload comes back to
CALLS = "calls"  # another: the table's number, and the calls made at it


class Venue(Protocol):
    """What is around the table: a class, or a party of friends."""

    def news(self, table: SharedTable) -> Sequence[str]: ...

    def next_games(self, ui: Page, table: SharedTable) -> h.Node: ...

    def review(self, table: SharedTable, asked: Asked) -> None: ...

    def leave_table(self) -> None: ...


class Seated:
    def __init__(self, session: Session, member: Member, table: SharedTable, venue: Venue) -> None:
        self.session, self._member, self._venue = session, member, venue
        self.seat = member.seat_at(table)
        self.match = SharedMatch(table, (member, self.seat), member.laid(table))
        # Against other people, nobody gets hints.
        self.table = Controller(session, self.match, Options(), self._note)
        number, _, calls = session.storage.read(CALLS).partition("/")
        if number == str(table.id):
            self.table.calls = Calls.loads(calls)
        if session.storage.read(PAYING) == self._moment():
            self.table.show_payout()
        self._seen_at = time.time()  # when this move's countdown was first drawn

    def refresh(self) -> bool:
        """False if the seat is gone. A finished game stays, whatever the others go on to."""
        old = self.match.table
        if not (table := self._member.table(old.id)):
            return False
        if table.deadline != old.deadline:
            self._seen_at = time.time()
        self.match.sync(table, self._member.laid(table))
        self.table.catch_up()
        return True

    def draw(self, ui: Page) -> h.Node:
        session, table, shared = self.session, self.table, self.match.table
        display = with_news(table.display(ui, self._afterwards), self._news())
        may_leave = shared.playing or not self._member.has_teacher
        bar = session.bar(
            ui,
            may_leave and leave_button(ui, session, self._venue.leave_table, shared.playing),
            tools.menu(ui, session, table),
            title=self._countdown(),
        )
        return [
            bar,
            table.draw(ui, self._with_absences(ui, display) if shared.playing else display),
        ]

    def _news(self) -> list[str]:
        table = self.match.table
        news = [*self._venue.news(table), *company_news(self.match)]
        if table.playing and table.covered:
            news.append(tr("A bot plays for {names}.", names=self._names(table.covered)))
        if table.seats[self.seat].hurried:
            news.append(tr("Time ran out, so a move was made for you."))
        return news

    def _with_absences(self, ui: Page, display: Display) -> Display:
        table = self.match.table
        away = {seat: h.b(".pp-away")[tr("Away")] for seat in table.away}
        display = display._replace(badges={**away, **display.badges})
        kept_waiting = table.missed and not self.match.owes_a_move and not self.table.paying
        if not kept_waiting or self._member.has_teacher:
            return display
        label = tr_n(
            "Let a bot play for {names}",
            "Let bots play for {names}",
            len(table.missed),
            names=self._names(table.missed),
        )
        offer = ui.button("stand-in", label, self._member.let_bots_play, "primary")
        return display._replace(over=h.div(".pp-stand-in")[offer])

    def _countdown(self) -> h.Node:
        """A bar that the browser empties by itself."""
        table = self.match.table
        if not table.deadline or table.held_until > self._seen_at:
            return None
        style = f"--whole:{table.timer + WATCHING_TIME}s;--gone:{table.since - self._seen_at:.1f}s"
        label = tr_n("{n} second for a move", "{n} seconds for a move", table.timer)
        bar = h.i(style=style, data_key=str(table.since))
        return h.div(".pp-countdown", role="img", aria_label=label)[bar]

    def _afterwards(self, ui: Page) -> h.Node:
        table = self.match.table
        review = ui.button("review", tr("Review"), partial(self._venue.review, table, {}))
        return actions(review, self._venue.next_games(ui, table))

    def _names(self, seats: list[int]) -> str:
        return listed(shown_name(self.match.names[seat]) for seat in seats)

    def _moment(self) -> str:
        return f"{self.match.table.id}/{len(self.match.history)}"

    def _note(self) -> None:
        storage, calls = self.session.storage, self.table.calls
        if calls.made and storage.read(CALLS) != (text := f"{self.match.table.id}/{calls.dumps()}"):
            storage.write(CALLS, text)
        if storage.read(PAYING) != (note := self._moment() if self.table.paying else ""):
            storage.write(PAYING, note)


def leave_button(ui: Page, session: Session, leave: Action, playing: bool) -> h.Element:
    """It gives up a seat for good. Home only steps away from it."""
    warning = (
        Message("A bot will take your seat.")
        if playing
        else Message("You give up your seat. When everybody has left, the table closes.")
    )
    ask = partial(session.confirm, Message("Leave this table?"), warning, Message("Leave"), leave)
    return ui.button("leave", tr("Leave"), ask, "quiet")


def as_played(member: Member, table: SharedTable) -> Match:
    return SharedMatch(table, (member, member.seat_at(table))).for_review()


def open_review(
    session: Session, member: Member, table: SharedTable, link: str, asked: Asked
) -> None:
    """`link` leads back to the member's table. The review has its number, and so outlives it."""

    def play_on(match: Match) -> None:
        (kept := Kept(session, match.nameless())).save()
        session.site.follow(kept.address)

    back, seat = session.link(link), member.seat_at(table)
    review = ReviewScreen(session, as_played(member, table), play_on, back, seat)
    number = f"{AT_TABLE}={table.id}"
    review.show(number if link == AT_TABLE else f"{link}&{number}", asked)
