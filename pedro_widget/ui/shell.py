"""What surrounds every screen: the bar, sheets, notices and settings.

A screen draws itself from its own state and offers actions; after each action it is drawn again.
None of this needs a widget, so tests drive a shell directly.
"""

import logging
from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

import htpy as h

from ..art.html import icon
from ..engine import PedroError
from .draft import Action, Draft
from .memory import BrowserMemory, Memory

SPEEDS = {"Slow": 1.7, "Normal": 1.0, "Fast": 0.45}

log = logging.getLogger("pedro_widget")


class Screen(Protocol):
    def draw(self, ui: Draft) -> h.Node: ...


class Sheet(NamedTuple):
    """A dialog over the screen."""

    title: str
    draw: Callable[[Draft], h.Node]


class Watch(NamedTuple):
    """Something outside this kernel to keep looking at."""

    changed: Callable[[], bool]
    every: Callable[[], float]  # seconds


class Shell:
    def __init__(self) -> None:
        self.screen: Screen | None = None
        self.sheet: Sheet | None = None
        self.notice = ""
        self.home: Action | None = None  # only the page has a home screen
        self.on_arrival: Callable[[str], None] | None = None  # gets the link's query
        self.address = ""  # of the page, without its query
        self.calm = False  # the browser asks for reduced motion
        self.stored: dict[str, str] = {}
        self.fields: Mapping[str, str] = {}  # what came with the action being run
        self.outbox: list[dict[str, object]] = []  # requests to the browser
        self.memory: Memory = BrowserMemory(self.outbox)
        self.watch: Watch | None = None
        self.cover: Callable[[Draft], h.Node] | None = None  # drawn in the screen's place
        self.rejoins = False  # the browser reloads by itself when it loses its kernel
        self.draft = Draft()

    def go(self, screen: Screen, link: str | None = None) -> None:
        """Show a screen. On the page, `link` is the query that a reload comes back to."""
        self.screen, self.sheet = screen, None
        if link is not None and self.home:
            self.memory.visit(link)

    def open(self, title: str, draw: Callable[[Draft], h.Node]) -> None:
        self.sheet = Sheet(title, draw)

    def close(self) -> None:
        self.sheet = None

    def store(self, key: str, text: str) -> None:
        if self.stored.get(key) != text:
            self.memory.keep(key, text)
            self.stored[key] = text

    def set_aside(self, key: str) -> None:
        """Keep a damaged text under another key, so that nothing overwrites it."""
        number = 1
        while f"damaged-{number}:{key}" in self.stored:
            number += 1
        self.store(f"damaged-{number}:{key}", self.stored[key])
        self.store(key, "")

    def download(self, name: str, data: bytes) -> None:
        self.outbox.append({"download": name, "data": data})

    @property
    def speed(self) -> str:
        return chosen if (chosen := self.stored.get("speed", "")) in SPEEDS else "Normal"

    def arrive(self, url: str, stored: Mapping[str, str], calm: bool) -> None:
        """A browser has begun to show this shell."""
        self.absorb(stored)
        self.calm = calm
        self.address, _, query = url.partition("?")
        greet, self.on_arrival = self.on_arrival, None
        self.run(lambda: greet and greet(query))

    def absorb(self, stored: Mapping[str, str]) -> None:
        self.stored.update(self.memory.changed(stored))

    def look_around(self) -> bool:
        """Draw again if what is being watched has changed."""
        before = self.notice
        try:
            changed = bool(self.watch and self.watch.changed())
        except Exception as error:
            self._report(error)
            changed = self.notice != before
        if changed:
            self.draw()
        return changed

    def act(self, key: str, fields: Mapping[str, str] | None = None) -> bool:
        """Do what a click asked for, if that is still on offer."""
        if (action := self.draft.actions.get(key)) is None:
            return False
        self.notice, self.fields = "", fields or {}
        self.run(action)
        return True

    def run(self, action: Action) -> None:
        """Run an action and draw again. A widget callback would swallow errors, so show them."""
        try:
            action()
        except Exception as error:
            self._report(error)
        self.draw()

    def draw(self) -> None:
        ui = Draft(paused=bool(self.sheet or self.notice))
        try:
            draw = self.cover or (self.screen.draw if self.screen else None)
            screen = draw(ui) if draw else None
            sheet = self._sheet(ui, self.sheet) if self.sheet and not self.cover else None
        except Exception as error:
            self._report(error)
            ui, self.sheet, sheet = Draft(paused=True), None, None
            screen = self.bar(ui)
        covered = bool(sheet)
        ui.page = h.fragment[
            h.div(
                ".pp-screen",
                inert=covered,
                aria_hidden=covered and "true",
                data_rejoins=self.rejoins,
            )[screen],
            sheet or self._notice(ui),
        ]
        self.draft = ui

    def bar(self, ui: Draft, *tools: h.Node, title: h.Node = None) -> h.Element:
        brand = [icon("piranha"), h.span(".pp-name")["Piranha Pedro"]]
        return h.div(".pp-bar")[
            ui.button("Home", self.home, "brand", inside=[icon("piranha"), h.span["Home"]])
            if self.home
            else h.span(".pp-brand")[brand],
            h.div(".pp-title")[title],
            h.div(".pp-tools")[tools],
        ]

    def _sheet(self, ui: Draft, sheet: Sheet) -> h.Element:
        return h.div(".pp-veil")[
            h.div(".pp-sheet", role="dialog", aria_modal="true", aria_label=sheet.title)[
                h.div(".pp-sheet-head")[
                    h.h2[sheet.title], ui.button("Close", self.close, "quiet escape", focus=True)
                ],
                h.div[self._notice(ui)],  # always there, so that the body keeps what was typed
                h.div(".pp-sheet-body", tabindex="0", role="group", aria_label=sheet.title)[
                    sheet.draw(ui)
                ],
            ]
        ]

    def _notice(self, ui: Draft) -> h.Node:
        if not self.notice:
            return None
        dismiss = ui.button("OK", lambda: None, "escape", key="Dismiss")
        return h.div(".pp-notice", role="alert", data_key=self.notice)[h.p[self.notice], dismiss]

    def _report(self, error: Exception) -> None:
        if isinstance(error, PedroError):
            self.notice = str(error)
        else:
            log.error("Unexpected error", exc_info=error)
            self.notice = f"Something went wrong, sorry: {type(error).__name__}: {error}"
