"""The page as a friend has it: the screen that fits their party. Other links lead out of it."""

import re
from collections.abc import Callable
from functools import partial

import htpy as h

from ...classroom.friend import Friend
from ...classroom.parties import Party, new_secret
from ...classroom.people.codes import read_code
from ...classroom.store.database import Database
from ...classroom.tables.table import SharedTable
from ...classroom.tables.tables import AT_TABLE
from ...game.profile import read_profile
from ...page.page import Page
from ...page.routes import Asked, read_link
from ...page.session import Session, Watch
from ...text import tr
from ..class_links import number_in
from ..play.shelf import keep_played
from .gathering import Gathering
from .invited import Invited
from .party_view import FRIENDS, PartyView
from .seated import Seated, as_played, open_review

DEVICE = "friend"  # a key in storage: the secret by which every table knows this browser
SHELVED = "friends-shelved"  # another: the party and the latest table that went to Your games


class FriendsSite:
    has_home = True

    def __init__(self, session: Session, db: Database, network: str) -> None:
        """`network` is the server's address for other devices, if it has one."""
        self.session, self._db, self._network = session, db, network
        self._now: PartyView | None = None
        session.site, session.starts_loud = self, True
        session.watch = Watch(self._look, ended=self._step_away, is_concerned=self._is_stale)

    def arrive(self, query: str) -> None:
        self.follow(query)

    def follow(self, link: str) -> None:
        session, asked = self.session, read_link(link)
        if FRIENDS not in asked:
            self._step_away()
            session.host.leave_for(link)
            return
        if asked[FRIENDS]:
            friend = Friend(self._db, read_code(asked[FRIENDS]), self._device())
        else:
            friend = Friend.hosting(self._db, self._device(), read_profile(session.storage))
        if not self._now or self._now.friend.code != friend.code:
            self._step_away()
            self._now = PartyView(friend)
        self._read()
        table = self.now.friend.table(number_in(asked.get(AT_TABLE, "")) or None)
        if "review" in asked and table and table.loser is not None:
            self.review(table, asked)
        else:
            self._show()

    @property
    def now(self) -> PartyView:
        assert self._now
        return self._now

    # Around the table

    def news(self, table: SharedTable) -> list[str]:
        if not (party := self.now.party) or (party.table and party.table.id == table.id):
            return []
        if party.table:
            return [tr("The next game is waiting for you!")]
        return [tr("Your friends are setting up the next game.")]

    def next_games(self, ui: Page, table: SharedTable) -> h.Node:
        now = self.now
        assert now.party and now.me

        def then_on(act: Callable[[SharedTable], None]) -> None:
            act(table)
            self.follow(now.link)

        rematch = partial(then_on, now.friend.rematch)
        change = partial(then_on, now.friend.gather_again)
        latest = now.party.table and now.party.table.id == table.id
        label = tr("Rematch") if now.party.table else tr("Join them")
        return [
            latest and now.party.is_led_by(now.me) and ui.button("change", tr("New game"), change),
            ui.button("rematch", label, rematch, "primary", focus=True),
        ]

    def review(self, table: SharedTable, asked: Asked) -> None:
        open_review(self.session, self.now.friend, table, self.now.link, asked)

    def leave_table(self) -> None:
        self.now.friend.leave()
        self._read()
        self._show()  # until the next page has loaded, no seat that is gone may be drawn
        self.follow("")

    # Keeping up

    def _device(self) -> str:
        storage = self.session.storage
        if not re.fullmatch("[0-9a-f]{32}", storage.read(DEVICE)):
            storage.write(DEVICE, new_secret())
        return storage.read(DEVICE)

    def _step_away(self) -> None:
        if self._now:
            self._now.step_away()

    def _show(self) -> None:
        session, now = self.session, self.now
        if not now.party or not now.me:
            session.go(Invited(session, now), now.link)
        elif now.party.table:
            session.go(Seated(session, now.friend, now.party.table, self), now.link)
        else:
            session.go(Gathering(session, now, self._network, self.leave_table), now.link)

    def _read(self) -> None:
        now, storage = self.now, self.session.storage
        now.read()
        if not now.me:
            return
        self.session.account = self.session.account._replace(who=f"friend {now.me.id}")
        code, _, last = storage.read(SHELVED).partition(" ")
        after = number_in(last) if code == now.friend.code else 0
        for table in now.friend.tables.finished_by(now.me.id, after):
            name = f"{now.friend.code[:6]}{table.id}"
            keep_played(self.session, name, as_played(now.friend, table))
            storage.write(SHELVED, f"{now.friend.code} {table.id}")

    def _is_stale(self) -> bool:
        return bool(self._now and self._now.stale)

    def _look(self) -> bool:
        """Whether anything that this friend sees has changed."""
        now, screen = self._now, self.session.screen
        if not now or not self._is_stale():
            return False
        before = now.party, now.me
        self._read()
        if isinstance(screen, Invited | Gathering | Seated):
            if not screen.refresh():
                self._show()
        elif _is_on(now.party) and not _is_on(before[0]):
            self.session.notice = tr("The next game is waiting for you!")
        return (now.party, now.me) != before


def _is_on(party: Party | None) -> bool:
    return bool(party and party.table and party.table.playing)
