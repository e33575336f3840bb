"""Where a page keeps what must survive a reload: the browser, unless a class says otherwise."""

from collections.abc import Mapping
from typing import Protocol


class Memory(Protocol):
    def keep(self, key: str, text: str) -> None: ...

    def visit(self, link: str) -> None: ...

    def changed(self, stored: Mapping[str, str]) -> Mapping[str, str]:
        """What to believe of the browser's own storage."""


class BrowserMemory:
    def __init__(self, outbox: list[dict[str, object]]) -> None:
        self._outbox = outbox

    def keep(self, key: str, text: str) -> None:
        self._outbox.append({"store": key, "text": text})

    def visit(self, link: str) -> None:
        self._outbox.append({"link": link})

    def changed(self, stored: Mapping[str, str]) -> Mapping[str, str]:
        return stored
