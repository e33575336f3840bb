"""A browser's tab as a host. It takes the tab's messages, and needs no widget to do so."""

import asyncio
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Protocol

from ..app.host import Host
from ..app.session import Session
from ..art.timeline import Timeline
from ..game.storage import Storage
from ..table.page import Action, Page


class Window(Protocol):
    """What carries pages and requests to the browser."""

    def show(self, page: Page) -> None: ...

    def perform(self, timeline: Timeline) -> None: ...

    def request(self, message: Mapping[str, str], data: bytes | None = None) -> None: ...


class BrowserStorage(Storage):
    """A copy of the browser's own, which sends each change there."""

    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window = window

    def write(self, key: str, text: str) -> None:
        if text != self.read(key):
            super().write(key, text)
            self._window.request({"store": key, "text": text})

    def absorb(self, stored: Mapping[str, str]) -> None:
        for key, text in stored.items():
            super().write(key, text)


class Tab:
    def __init__(
        self, window: Window, greet: Callable[[Session, str], object] | None = None
    ) -> None:
        """`greet` gets the link's query. A kernel is preheated, so that comes with the browser."""
        self.storage, self._greet = BrowserStorage(window), greet
        host = Host(
            storage=self.storage,
            address="",
            visit=lambda link: window.request({"link": link}),
            download=lambda name, data: window.request({"download": name}, data),
            later=_later,
            show=window.show,
            play=window.perform,
        )
        self.session = Session(host, Random())

    def receive(self, message: Any) -> None:
        match message:
            case {"act": str(name), "fields": dict(fields)}:
                self.session.act(name, _texts(fields))
            case {"url": str(url), "stored": dict(stored)}:
                self.storage.absorb(_texts(stored))
                self.session.run(lambda: self._arrive(url))
            case {"stored": dict(stored)}:
                self.storage.absorb(_texts(stored))

    def _arrive(self, url: str) -> None:
        greet, self._greet = self._greet, None
        if greet:
            address, _, query = url.partition("?")
            self.session.host = self.session.host._replace(address=address)
            greet(self.session, query)


def _later(seconds: float, action: Action) -> Action:
    return asyncio.get_running_loop().call_later(seconds, action).cancel


def _texts(values: dict[Any, Any]) -> dict[str, str]:
    return {key: value for key, value in values.items() if isinstance(value, str)}
