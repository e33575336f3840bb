"""One reader's stay: their screen, the sheet or notice over it, and their language.

Actions change a screen's state, and after each one it is drawn again. None of this needs a widget.
"""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Final, NamedTuple, Protocol

import htpy as h

from ..art.html import icon
from ..base.errors import PedroError
from ..base.slow import Pending, answered_by
from ..base.storage import Storage
from ..bots.asking import Bot
from ..learning.assignments.workbook import Workbook
from ..learning.progress.log import Log
from ..learning.progress.progress import Progress
from ..text import Message, shown, speaking, tr
from ..text.language import language
from .host import Account, Host
from .page import Action, Fields, Page, actions
from .waiting import Waiting

log = logging.getLogger("pedro_widget")

Draw = Callable[[Page], h.Node]


class Screen(Protocol):
    def draw(self, ui: Page) -> h.Node: ...


class Sheet(NamedTuple):
    """A dialog over the screen."""

    title: str
    draw: Draw


class Watch(NamedTuple):
    """Something outside the session. It is looked at when the host says, and after each action."""

    changed: Callable[[], bool] = lambda: False
    due: Callable[[], float | None] = lambda: None  # seconds until time alone changes it
    cover: Callable[[], Draw | None] = lambda: None  # drawn in the screen's place
    ended: Action = lambda: None  # the tab has gone
    is_concerned: Callable[[], bool] = lambda: False  # by any write since; asked at every one
    admits_click: Callable[[], bool] = lambda: True  # not if it may be somebody else's by now


class Site(Protocol):
    """Where links lead. Screens reach each other through it, so none imports another's door."""

    @property
    def has_home(self) -> bool: ...

    def follow(self, link: str) -> None: ...

    def arrive(self, query: str) -> None:
        """Open an address that was typed, reloaded, or reached by Back or Forward."""


class Session:
    site: Site

    def __init__(self, host: Host, rng: Random) -> None:
        self.host: Final = host
        self.account = Account(host.people.own, host.visit)
        self.rng, self.language = rng, language()
        self.screen: Screen | None = None
        self.sheet: Sheet | None = None
        self.notice = ""
        self.starts_loud = False  # thirty tablets in a room, or a notebook in a library, do not
        self.watch = Watch()
        self.workbook: Workbook | None = None
        self.page = Page()
        self.waiting = Waiting(self.run, self.draw)
        self.own_bots: dict[str, Sequence[Bot | None]] = {}  # by game, since no record holds them
        self._screens = 0  # tells the browser that one is new
        self._stop_timer: Action = lambda: None

    # For screens

    @property
    def storage(self) -> Storage:
        return self.account.storage

    @property
    def log(self) -> Log:
        return self.account.log or Progress(self.storage)

    def visit(self, link: str) -> None:
        self.account.visit(link)

    def go(self, screen: Screen, link: str | None = None) -> None:
        """Show a screen. `link` is the query that a reload comes back to."""
        if screen is not self.screen:
            self._screens += 1
            self.waiting.cancel()
        self.screen, self.sheet = screen, None
        if link is not None:
            self.visit(link)

    def link(self, link: str) -> Action:
        return partial(self.site.follow, link)

    def open(self, title: str, draw: Draw) -> None:
        self.sheet = Sheet(title, draw)

    def close(self) -> None:
        self.sheet = None

    def closing(self, action: Action) -> Action:
        def act_and_close() -> None:
            action()
            self.close()

        return act_and_close

    def confirm(
        self, title: str, warning: Message, label: Message, action: Action, **places: object
    ) -> None:
        """Ask before something that cannot be undone."""

        def draw(ui: Page) -> h.Node:
            go = ui.button("confirm", tr(label), self.closing(action))
            cancel = ui.button("cancel", tr("Cancel"), self.close, "primary")
            return [h.p[tr(warning, **places)], actions(go, cancel)]

        self.open(title, draw)

    def bar(self, ui: Page, *tools: h.Node, title: h.Node = None) -> h.Element:
        home: h.Node = [icon("piranha"), h.span(".pp-name")[tr("Home")]]
        return h.div(".pp-bar")[
            ui.button("home", tr("Home"), self.link(""), "brand", inside=home)
            if self.site.has_home
            else h.span(".pp-brand")[icon("piranha"), h.span(".pp-name")["Piranha Pedro"]],
            h.div(".pp-title")[title],
            h.div(".pp-tools")[tools, self.sound_switch(ui)],
        ]

    @property
    def sounds(self) -> bool:
        return {"on": True, "off": False}.get(self.storage.read("sound"), self.starts_loud)

    def sound_switch(self, ui: Page) -> h.Element:
        on = self.sounds
        flip = partial(self.storage.write, "sound", "off" if on else "on")
        inside = icon("sound" if on else "silence", "sign")
        return ui.button("sound", tr("Sound"), flip, "sound meanwhile", inside=inside, pressed=on)

    # For hosts

    def act(self, name: str, fields: Fields) -> bool:
        """Do what a click asked for, if that is still on offer."""
        if (form := self.page.actions.get(name)) is None:
            return False
        self.notice = ""
        self.run(lambda: self.watch.admits_click() and form.action(fields))
        return True

    def run(self, action: Action) -> None:
        """Run an action and draw again. A widget callback would swallow errors, so show them."""
        with speaking(self.language):
            self._try(partial(self.waiting.do, action))
            self._try(self.watch.changed)
        self.draw()

    def wake(self) -> None:
        """Something outside may have changed. Draw again only if this reader would see it."""
        before = self.notice
        with speaking(self.language):
            changed = self._try(self.watch.changed)
        if changed or self.notice != before:
            self.draw()
        else:
            self._keep_watch()

    def end(self) -> None:
        watch, self.watch = self.watch, Watch()
        self._keep_watch()
        self.waiting.cancel()
        self._try(watch.ended)

    def draw(self) -> None:
        with speaking(self.language):
            with self.waiting.drawing():
                try:
                    self.page = self._drawn(self.screen.draw if self.screen else lambda _: None)
                except Pending as pending:
                    self.waiting.want(pending.job)
                    self.page = self._drawn(self._unready, with_sheet=False)
                except Exception as error:
                    self._report(error)
                    self.sheet = None
                    self.page = self._drawn(self.bar)
            if not self.waiting.is_young:
                self.host.show(self.page)
        self._keep_watch()
        self.waiting.begin(self.host.runner)

    def fail(self, error: Exception) -> None:
        with speaking(self.language):
            self._report(error)
        self.draw()

    def _report(self, error: Exception) -> None:
        if isinstance(error, PedroError):
            self.notice = str(error)
        else:
            log.error("Unexpected error", exc_info=error)
            cause = f"{type(error).__name__}: {error}"
            self.notice = tr("Something went wrong, sorry: {cause}", cause=cause)

    def _try(self, action: Action) -> object:
        try:
            with answered_by(None):  # another session's action may have woken this one
                return action()
        except Exception as error:
            self._report(error)
            return None

    def _keep_watch(self) -> None:
        self._stop_timer()
        if (seconds := self.watch.due()) is not None:
            self._stop_timer = self.host.later(seconds, self.wake)

    def _drawn(self, draw: Draw, with_sheet: bool = True) -> Page:
        cover, held = self.watch.cover(), self.waiting.holds_an_action
        ui = Page(paused=bool(self.sheet or self.notice or held))
        screen, sheet = (cover or draw)(ui), None
        if held:
            sheet = self._held(ui)
        elif self.sheet and with_sheet and not cover:
            sheet = self._sheet(ui, self.sheet)
        ui.body = h.fragment[
            h.div(
                ".pp-screen",
                data_screen=self._screens,
                data_sounds=self.sounds,
                inert=bool(sheet),
                aria_hidden=bool(sheet) and "true",
            )[screen],
            sheet or self._notice(ui),
        ]
        return ui

    def _unready(self, ui: Page) -> h.Node:
        return [self.bar(ui), self.waiting.progress(ui)]

    def _held(self, ui: Page) -> h.Element:
        """Nothing else is on offer, so the action finds things as it left them."""
        ui.actions.clear()
        dialog = h.div(
            ".pp-sheet", role="dialog", aria_modal="true", aria_label=tr("Just a moment…")
        )
        return h.div(".pp-veil")[dialog[self.waiting.progress(ui, self._give_up)]]

    def _give_up(self) -> None:
        self.waiting.cancel()
        if self.screen is None:  # it was the first link that was slow
            self.site.follow("")

    def _sheet(self, ui: Page, sheet: Sheet) -> h.Element:
        title = shown(sheet.title)
        close = ui.button("close", tr("Close"), self.close, "quiet escape", focus=True)
        return h.div(".pp-veil")[
            h.div(".pp-sheet", role="dialog", aria_modal="true", aria_label=title)[
                h.div(".pp-sheet-head")[h.h2[title], close],
                h.div[self._notice(ui)],  # always there, so that the body keeps what was typed
                h.div(".pp-sheet-body", tabindex="0", role="group", aria_label=title)[
                    sheet.draw(ui)
                ],
            ]
        ]

    def _notice(self, ui: Page) -> h.Node:
        if not self.notice:
            return None
        dismiss = ui.button("dismiss", tr("OK"), lambda: None, "escape")
        return h.div(".pp-notice", role="alert", data_key=self.notice)[h.p[self.notice], dismiss]
