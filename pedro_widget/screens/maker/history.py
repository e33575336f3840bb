"""Undo and redo, over texts in storage."""

from collections import deque
from functools import partial
from typing import NamedTuple

import htpy as h

from ...art.html import icon
from ...base.storage import Storage
from ...page.page import Action, Page
from ...text import tr

DEPTH = 200


class Change(NamedTuple):
    key: str
    before: str
    after: str
    burst: str = ""  # changes in a row that share it are one: a word typed, a stroke of the brush


class History:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._done, self._undone = deque[Change](maxlen=DEPTH), deque[Change]()

    def write(self, key: str, text: str, burst: str = "") -> None:
        before = self._storage.read(key)
        if text == before:
            return
        self._storage.write(key, text)
        last = self._done[-1] if self._done else None
        if burst and last and (last.key, last.after, last.burst) == (key, before, burst):
            before = self._done.pop().before
        self._done.append(Change(key, before, text, burst))
        self._undone.clear()

    def buttons(self, ui: Page) -> h.Node:
        undo, redo = self._step(self._done, self._undone), self._step(self._undone, self._done)
        return [
            ui.button("undo", tr("Undo"), undo, "tool repeat", inside=icon("undo", "sign")),
            ui.button("redo", tr("Redo"), redo, "tool repeat", inside=icon("redo", "sign")),
        ]

    def _step(self, source: deque[Change], target: deque[Change]) -> Action | None:
        return partial(self._revert, source, target) if self._stands(source) else None

    def _stands(self, changes: deque[Change]) -> bool:
        """What another tab has written since is not this one's to take back."""
        return bool(changes) and self._storage.read(changes[-1].key) == changes[-1].after

    def _revert(self, source: deque[Change], target: deque[Change]) -> None:
        if self._stands(source):
            key, before, after, _ = source.pop()
            self._storage.write(key, before)
            target.append(Change(key, after, before))
