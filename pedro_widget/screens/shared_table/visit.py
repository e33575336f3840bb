"""A tab's stay with a party: the screen that fits, for as long as the tab shows one of them."""

import re
from collections.abc import Mapping
from functools import partial

from ...classroom.friend import Friend
from ...classroom.parties import Party, new_secret
from ...classroom.people.codes import read_code
from ...classroom.store.database import Database
from ...classroom.tables.shared_match import nameless
from ...game.profile import read_profile
from ...page.session import Screen, Session, Watch
from ...text import tr
from ..play.game import begin
from ..review.review import ReviewScreen
from .gathering import Gathering
from .invited import Invited
from .party_view import FRIENDS, PartyView
from .playing import Playing
from .shared_table import AT_A_TABLE, ELSEWHERE

DEVICE = "friend"  # a key in storage: the secret by which every table knows this browser


class Visits:
    """One for each tab. `network` is the server's address for other devices, if it has one."""

    def __init__(self, session: Session, db: Database, network: str) -> None:
        self.session, self._db, self._network = session, db, network
        self._now: PartyView | None = None
        self._screen: Screen | None = None

    def open(self, link: Mapping[str, str]) -> None:
        session, device = self.session, self._device()
        if link[FRIENDS]:
            friend = Friend(self._db, read_code(link[FRIENDS]), device)
        else:
            friend = Friend.hosting(self._db, device, read_profile(session.host.storage))
        if self._now and self._now.friend.code != friend.code:
            self._now.friend.step_away()
        self._now = now = PartyView(friend)
        session.watch = Watch(self._look, self._pace)
        self._show(now)
        screen = self._screen
        if "review" in link and isinstance(screen, Playing) and not screen.match.table.playing:
            self._review(screen, link)

    def _device(self) -> str:
        storage = self.session.host.storage
        if not re.fullmatch("[0-9a-f]{32}", storage.read(DEVICE)):
            storage.write(DEVICE, new_secret())
        return storage.read(DEVICE)

    def _show(self, now: PartyView) -> None:
        if not now.party or not now.me:
            self._screen = Invited(self.session, now)
        elif now.party.table:
            self._screen = Playing(self.session, now, self._review)
        else:
            self._screen = Gathering(self.session, now, self._network)
        self.session.go(self._screen, now.link)

    def _review(self, played: Playing, asked: Mapping[str, str] = {}) -> None:
        session, link = self.session, played.now.link
        back = partial(self.open, {FRIENDS: played.now.friend.code})
        self._screen = review = ReviewScreen(
            session,
            played.match.for_review(),
            lambda kept: begin(session, nameless(kept)),
            back,
            played.seat,
        )
        review.show(link, asked)

    def _pace(self) -> float:
        waiting = isinstance(self._screen, Playing) and self._screen.match.waiting
        return AT_A_TABLE if waiting else ELSEWHERE

    def _look(self) -> bool:
        """Whether anything that this friend sees has changed."""
        now, screen = self._now, self._screen
        assert now
        if self.session.screen is not screen:
            self.session.watch, self._now = Watch(), None
            now.friend.step_away()
            return False
        if not now.stale:
            return False
        before = now.party, now.me
        now.read()
        if isinstance(screen, Invited | Gathering | Playing) and not screen.refresh():
            self._show(now)
        elif isinstance(screen, ReviewScreen) and _is_on(now.party) and not _is_on(before[0]):
            self.session.notice = tr("The next game is waiting for you!")
        return (now.party, now.me) != before


def _is_on(party: Party | None) -> bool:
    return bool(party and party.table and party.table.playing)
