"""A friend's screen during a game, and after it."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ...classroom.tables.shared_match import SharedMatch
from ...classroom.tables.table import SharedTable
from ...game.names import shown_name
from ...page.page import Page, actions
from ...page.session import Session
from ...table.layout import Display
from ...text import listed, tr, tr_n
from ..play import tools
from .leaving import leave_button
from .party_view import PartyView
from .shared_table import company_news, seated_at, with_news


class Playing:
    def __init__(
        self, session: Session, now: PartyView, review: Callable[["Playing"], None]
    ) -> None:
        assert now.party and now.party.table and now.me
        self.session, self.now, self._review = session, now, review
        self.seat = now.party.table.pupils.index(now.me.id)
        self.match = SharedMatch(now.party.table, (now.friend, self.seat), now.laid)
        self.table = seated_at(session, self.match)

    def refresh(self) -> bool:
        """A finished game stays on show, whatever the others have gone on to."""
        now = self.now
        table, number = now.party and now.party.table, self.match.table.id
        if not table or table.id != number:
            table = now.friend.tables.get(number)
        if not now.me or not table:
            return False
        self.match.sync(table, now.laid if table.playing else ())
        self.table.catch_up()
        return True

    def draw(self, ui: Page) -> h.Node:
        session, table, playing = self.session, self.table, self.match.table.playing
        display = with_news(table.display(ui, self._afterwards), self._news())
        leave = leave_button(ui, session, self.now.friend, playing=playing)
        return [
            session.bar(ui, leave, tools.menu(ui, session, table)),
            table.draw(ui, self._with_absences(ui, display) if playing else display),
            h.span(hidden=True, data_rejoins=True),
        ]

    def _names(self, seats: list[int]) -> str:
        return listed(shown_name(self.match.names[seat]) for seat in seats)

    def _news(self) -> list[str]:
        table, party = self.match.table, self.now.party
        if party and not party.table:
            return [tr("Your friends are setting up the next game.")]
        if party and party.table and party.table.id != table.id:
            return [tr("The next game is waiting for you!")]
        news = company_news(self.match)
        if table.playing and table.covered:
            news.append(tr("A bot plays for {names}.", names=self._names(table.covered)))
        return news

    def _with_absences(self, ui: Page, display: Display) -> Display:
        table = self.match.table
        away = {seat: h.b(".pp-away")[tr("Away")] for seat in table.away}
        display = display._replace(badges={**away, **display.badges})
        if not table.missed or self.match.owes_a_move or self.table.paying:
            return display
        label = tr_n(
            "Let a bot play for {names}",
            "Let bots play for {names}",
            len(table.missed),
            names=self._names(table.missed),
        )
        offer = ui.button("stand-in", label, self.now.friend.let_bots_play, "primary")
        return display._replace(over=h.div(".pp-stand-in")[offer])

    def _afterwards(self, ui: Page) -> h.Node:
        now, table = self.now, self.match.table
        assert now.party and now.me
        review = ui.button("review", tr("Review"), partial(self._review, self))

        def then_on(act: Callable[[SharedTable], None]) -> None:
            act(table)
            self.session.site.follow(now.link)

        rematch = partial(then_on, now.friend.rematch)
        change = partial(then_on, now.friend.gather_again)
        latest = now.party.table and now.party.table.id == table.id
        label = tr("Rematch") if now.party.table else tr("Join them")
        return actions(
            review,
            latest and now.party.is_led_by(now.me) and ui.button("change", tr("New game"), change),
            ui.button("rematch", label, rematch, "primary", focus=True),
        )
