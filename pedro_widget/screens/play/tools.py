"""What every screen with a game on its table offers."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ...bots.match import Match
from ...page.page import Page
from ...page.session import Draw, Session
from ...paper.rules import rules_in_force
from ...table.controller import Controller
from ...table.log import turn_log
from ...table.playback import speed_switch
from ...text import Message, tr


def menu(ui: Page, session: Session, table: Controller, more: Draw = lambda _: None) -> h.Element:
    """All that the turn itself does not need. `more` is the screen's own share of it."""

    def sheet(
        ui: Page, name: str, label: str, title: Message, draw: Callable[[], h.Node]
    ) -> h.Node:
        return ui.button(name, label, partial(session.open, title, lambda _: draw()))

    def draw(ui: Page) -> h.Node:
        match = table.match
        rules = partial(rules_in_force, match.state)
        log = partial(turn_log, match.history, match.state)
        return h.div(".pp-menu")[
            sheet(ui, "rules", tr("Rules"), Message("The rules"), rules),
            sheet(ui, "log", tr("Log"), Message("What has happened"), log),
            more(ui),
            h.div(".pp-setting")[h.h3[tr("Speed")], speed_switch(ui, table.storage)],
        ]

    return ui.button("menu", tr("Menu"), partial(session.open, Message("Menu"), draw))


def undo(ui: Page, session: Session, match: Match, table: Controller) -> h.Element:
    back = session.closing(partial(take_back, match, table))
    return ui.button("undo", tr("Undo"), back if match.history or match.laid else None)


def take_back(match: Match, table: Controller) -> None:
    match.undo()
    table.reset()
    table.catch_up()


def bots(ui: Page, match: Match, table: Controller) -> h.Node:
    """For a move that no person's card sets off: in a game of bots alone, or one just opened."""
    due = match.waits_for_bots and not table.paying
    return due and ui.soon(f"bots:{len(match.history)}", partial(table.move, match.move_bots))
