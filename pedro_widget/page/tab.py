"""A browser's tab as a host. It takes the tab's messages, and needs no widget to do so."""

import asyncio
import re
import time
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import Any, Protocol

from ..art.timeline import Timeline
from ..base.languages import read_language
from ..base.storage import Storage
from .host import Host
from .page import Action, Page
from .people import People
from .reader import KEY, PARAMETER, Reader, split_language
from .session import Session
from .waiting import Runner, inline

_WITHIN = re.compile(r"&(?:(?:seat|turn|tab)=\d+|at=[\w-]+)")
_LATEST = 10**13  # milliseconds since 1970: a clock past the year 2286 is no clock


class Window(Protocol):
    """What carries pages and requests to the browser."""

    def show(self, page: Page) -> None: ...

    def perform(self, timeline: Timeline) -> None: ...

    def request(self, message: Mapping[str, object], data: bytes | None = None) -> None: ...


class BrowserStorage(Storage):
    """A copy of the browser's own, which sends each change there."""

    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window = window
        self._unsent: list[Mapping[str, object]] | None = []  # until there is a browser to hear

    def write(self, key: str, text: str) -> None:
        if text != self.read(key):
            super().write(key, text)
            self._window.request({"store": key, "text": text})

    def replace(self, key: str, text: str, spare: str) -> None:
        """News of another tab's write may still be on its way, so the browser compares too."""
        self._window.request({"store": key, "text": text, "was": self.read(key), "spare": spare})
        super().write(key, text)

    def amend(self, key: str, text: str) -> None:
        """Write JSON that other widgets write too. The browser applies only what has changed."""
        request = {"store": key, "text": text, "since": self.read(key)}
        super().write(key, text)
        if self._unsent is None:
            self._window.request(request)
        else:
            self._unsent.append(request)

    @property
    def letters(self) -> int:
        return sum(len(key) + len(text) for key, text in self._texts.items())

    def absorb(self, stored: Mapping[str, str]) -> None:
        for key, text in stored.items():
            super().write(key, text)

    def send_held(self, prefix: str) -> None:
        """What was written before the browser had said whose it is."""
        unsent, self._unsent = self._unsent, None
        for request in unsent or ():
            self._window.request({**request, "store": f"{prefix}{request['store']}"})


class SharedDocuments(Storage):
    """A visitor's tries and feats, to which every widget of every tab adds."""

    def __init__(self, browser: BrowserStorage) -> None:
        self._browser = browser

    def read(self, key: str) -> str:
        return self._browser.read(key)

    def write(self, key: str, text: str) -> None:
        self._browser.amend(key, text)

    def keys(self) -> list[str]:
        return self._browser.keys()

    def set_aside(self, key: str) -> Path | None:
        return self._browser.set_aside(key)


class Tab:
    def __init__(
        self,
        window: Window,
        greet: Callable[[Session, str], object] | None = None,
        reader: Reader | None = None,
        runner: Runner = inline,
        *,
        notebooks: bool = False,
    ) -> None:
        """`greet` gets the link's query. A kernel is preheated, so that comes with the browser."""
        self.storage, self._greet = BrowserStorage(window), greet
        self._window, self._arrived, self._reader = window, False, reader or Reader()
        self.on_arrival: Action = lambda: None  # under a cell, once the storage is known
        self._link, self._may_add = "", False  # to the browser's history
        self._address, self._ahead = "", float(time.localtime().tm_gmtoff)  # until a browser says
        self.people = People(self.storage, window.request)
        host = Host(
            storage=self.storage,
            people=self.people,
            start_again=lambda link: greet and greet(self.session, link),
            address=lambda: self._address,
            visit=self._visit,
            leave_for=self._leave_for,
            download=lambda name, data: window.request({"download": name}, data),
            later=_later,
            show=window.show,
            play=window.perform,
            runner=runner,
            today=lambda: datetime.fromtimestamp(time.time() + self._ahead, UTC).date(),
            notebooks=notebooks,
            languages=self._reader.names,
            choose_language=self._choose_language,
        )
        self.session = Session(host, Random())

    def receive(self, message: Any) -> None:
        self._may_add = not (isinstance(message, dict) and "url" in message)
        match message:
            case {"act": str(name), "fields": dict(fields)}:
                self.session.act(name, _texts(fields))
            case {"url": str(url), "stored": dict(stored)}:
                self.storage.absorb(_texts(stored))
                if not self._arrived:
                    self.people.arrive(url, message.get("person"))
                    self.storage.send_held(self.people.me.prefix)
                self._set_clock(message.get("clock"))
                if self._greet and not self._arrived:
                    self._meet(url, message.get("languages"))
                self.session.run(lambda: self._arrive(url))
                self._may_add = not self.session.waiting.holds_an_action
            case {"stored": dict(stored)}:
                self.storage.absorb(_texts(stored))
                if KEY in stored and self._greet and self._arrived:  # chosen in another tab
                    self._follow_language()
                    self.session.draw()
                self.session.wake()

    def _follow_language(self) -> None:
        language = self._reader.language(self.storage.read(KEY))
        if self._reader.has_arrived(language):
            self.session.language = language

    def _meet(self, url: str, browsers: object) -> None:
        """Only a load reads `?lang=`, so that Back does not undo a later choice."""
        self._reader.asked, _ = split_language(url.partition("?")[2])
        self._reader.browsers = list(map(str, browsers)) if isinstance(browsers, list) else []
        self._follow_language()

    def _choose_language(self, language: str) -> None:
        if not self._reader.has_arrived(language):
            return
        self.storage.write(KEY, language)
        if self._reader.asked:
            self._reader.asked = ""
            self._window.request({"forget": PARAMETER})
        self._follow_language()

    def _set_clock(self, clock: object) -> None:
        """`clock` is the time on the player's wall, written as if it were UTC."""
        if isinstance(clock, int) and 0 < clock < _LATEST:
            self._ahead = clock / 1000 - time.time()

    def _arrive(self, url: str) -> None:
        """A load, or Back or Forward. Under a notebook's cell, the address is not ours."""
        session, (address, _, query) = self.session, url.partition("?")
        _, query = split_language(query)
        if self._greet and self._arrived:
            session.notice = ""
            session.site.arrive(query)
        elif self._greet:
            self._address, self._arrived = address, True
            asked, self._reader.asked = self._reader.asked, ""
            try:
                self._reader.asked = asked and read_language(asked, self._reader.offered())
            finally:  # the rest of the link holds, even if its language is refused
                self._greet(session, query)
        elif not self._arrived:
            self._arrived = True
            self.on_arrival()

    def _visit(self, link: str) -> None:
        """An action adds one step to the history at most, and moving within a screen adds none."""
        step = self._may_add and _WITHIN.sub("", link) != _WITHIN.sub("", self._link)
        self._window.request({"link": self._with_language(link), "step": step})
        self._link, self._may_add = link, self._may_add and not step

    def _leave_for(self, link: str) -> None:
        self._window.request(
            {"link": self._with_language(link), "step": self._may_add, "load": True}
        )

    def _with_language(self, link: str) -> str:
        language = self._reader.asked and f"{PARAMETER}={self._reader.asked}"
        return "&".join(filter(None, [link, language]))


def _later(seconds: float, action: Action) -> Action:
    return asyncio.get_running_loop().call_later(seconds, action).cancel


def _texts(values: dict[Any, Any]) -> dict[str, str]:
    return {key: value for key, value in values.items() if isinstance(value, str)}
