"""The tabs that share one file and one event loop, and what keeps each from harming the rest."""

import asyncio
import json
import logging
import time
from base64 import b64encode
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

from tornado.iostream import StreamBufferFullError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ...base.allowance import Allowance
from ...classroom.people.codes import guesses_of_an_address
from ...classroom.store.database import Database
from ...page.session import Session
from ...page.tab import Tab
from ...screens.class_links import TEACHER
from ...screens.entrance import Caller
from ..answers import from_this_computer
from ..wire import Wire
from ..workers import Workers
from .page import edition

log = logging.getLogger("pedro_widget")

MAX_MESSAGE = 10 * 2**20  # bytes: the largest file that a page takes, in base 64, and to spare
MAX_UNSENT = 4 * MAX_MESSAGE  # to a browser that has stopped reading
PING = 7  # seconds. A sleeping tablet closes no connection: only its silence shows it has gone.
SHARE, BURST = 0.1, 1.0  # of the server's time that one pupil may take; seconds of it at once
NEWCOMERS = 10  # tabs that may come in to a full house, to say whose they are
WAKING_BURST = 0.1  # the same share holds for redrawing after others' writes, as a desk does
# Why a socket is closed. web/socket/line.js reads it.
GOING_AWAY, UNREADABLE, FULL, OUTDATED = 1001, 1003, 4001, 4002

Greet = Callable[[Session, str, Caller], object]  # with the query


class Room:
    def __init__(self, db: Database, greet: Greet, places: int) -> None:
        self.db, self.greet, self.places = db, greet, places
        self.workers = Workers()
        self.tabs: list[TabSocket] = []
        self.guesses = defaultdict[str, Allowance](guesses_of_an_address)
        self._shares: dict[str, Allowance] = {}
        self._waking = False
        db.on_change = self._wake_soon

    def share_of(self, who: str, so_far: Allowance) -> Allowance:
        """All of somebody's tabs have one share between them."""
        return self._shares.setdefault(who, so_far) if who else so_far

    def make_room(self, spare: int = 0) -> None:
        """In a full house, whoever has the most tabs loses their newest. The teacher never does."""
        tabs = [tab for tab in self.tabs if tab.owner != TEACHER]
        if len(tabs) > self.places + spare:
            open_by = Counter(tab.owner for tab in tabs)
            max(reversed(tabs), key=lambda tab: open_by[tab.owner]).turn_away(FULL)

    def close(self) -> None:
        for tab in [*self.tabs]:
            tab.turn_away(GOING_AWAY)
        self.workers.close()
        self.db.on_change = lambda: None

    def _wake_soon(self) -> None:
        """After the write has ended, and once for all that came together."""
        if not self._waking:
            self._waking = True
            asyncio.get_running_loop().call_soon(self._wake)

    def _wake(self) -> None:
        """The teacher's screen is the largest, so no table waits for it."""
        self._waking = False
        for tab in sorted(self.tabs, key=lambda tab: tab.owner == TEACHER):
            tab.wake()


class TabSocket(WebSocketHandler):
    """Each frame to the browser is a list of the wire's messages."""

    max_message_size = MAX_MESSAGE
    ping_interval = ping_timeout = PING

    def initialize(self, room: Room) -> None:
        self._room, self._share = room, Allowance(SHARE, BURST)
        self._outbox: list[Mapping[str, object]] = []
        self._waking = Allowance(SHARE, WAKING_BURST)
        self._alarm: asyncio.TimerHandle | None = None
        self._address = self.request.remote_ip or ""
        self._caller = Caller(room.guesses[self._address], from_this_computer(self.request))

    @property
    def owner(self) -> str:
        return self._tab.session.account.who or self._address

    def open(self, *_: str, **__: str) -> None:
        room, self._wire = self._room, Wire(self._post)
        self._tab = Tab(
            self._wire,
            lambda session, query: room.greet(session, query, self._caller),
            runner=room.workers,
        )
        if self.get_query_argument("edition", edition()) != edition():
            self.close(OUTDATED)
            return
        assert self.ws_connection and self.ws_connection.stream
        self.ws_connection.stream.max_write_buffer_size = MAX_UNSENT
        self.set_nodelay(True)
        room.tabs.append(self)
        room.make_room(spare=NEWCOMERS)

    async def on_message(self, text: str | bytes) -> None:
        """Tornado reads no more from this tab until it returns, so a flood waits in its sender."""
        await asyncio.sleep(0 if self.owner == TEACHER else self._share.wait)
        if self not in self._room.tabs:
            return
        is_new = not self._tab.session.screen
        with self._working():
            self._wire.receive(json.loads(text), self._tab)
            if self._tab.storage.letters > MAX_MESSAGE:
                raise ValueError("No browser stores so much.")
            self._flush()  # even if it is empty, since the browser waits for an answer
        self._share = self._room.share_of(self._tab.session.account.who, self._share)
        if is_new:
            self._room.make_room()

    def on_pong(self, data: bytes) -> None:
        """A script cannot see pings, and must be able to tell a quiet line from a dead one."""
        self._flush()

    def on_close(self) -> None:
        if self in self._room.tabs:
            self._room.tabs.remove(self)
            self._tab.session.end()

    def turn_away(self, why: int) -> None:
        self.close(why)
        self.on_close()

    def wake(self) -> None:
        session = self._tab.session
        if self._alarm or not session.watch.is_concerned():
            return
        if wait := self._waking.wait:
            self._alarm = asyncio.get_running_loop().call_later(wait, self._wake_late)
            return
        start = time.perf_counter()
        session.wake()
        self._flush_news()
        self._waking.spend(time.perf_counter() - start)

    def _wake_late(self) -> None:
        self._alarm = None
        self.wake()

    @contextmanager
    def _working(self) -> Iterator[None]:
        """A session reports its own errors. What gets past it is no message of our page's."""
        start = time.perf_counter()
        try:
            yield
        except Exception:
            log.debug("A tab sent what cannot be read.", exc_info=True)
            self.turn_away(UNREADABLE)
        self._share.spend(time.perf_counter() - start)

    def _post(self, message: Mapping[str, object], data: bytes | None) -> None:
        if not self._outbox:  # for what a timer draws
            asyncio.get_running_loop().call_soon(self._flush_news)
        self._outbox.append({**message, "bytes": b64encode(data).decode()} if data else message)

    def _flush_news(self) -> None:
        if self._outbox:
            self._flush()

    def _flush(self) -> None:
        messages, self._outbox = self._outbox, []
        try:
            with suppress(WebSocketClosedError):
                sent = self.write_message(json.dumps(messages, separators=(",", ":")))
                sent.add_done_callback(lambda done: done.cancelled() or done.exception())
        except StreamBufferFullError:
            assert self.ws_connection and self.ws_connection.stream
            self.ws_connection.stream.close()
