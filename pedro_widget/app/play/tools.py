"""What every screen with a game on its table offers."""

from functools import partial

import htpy as h

from ...match.match import Match
from ...paper.rules import rules_card
from ...table import sheets
from ...table.controller import Controller
from ...table.page import Page
from ...text import Message, tr
from ..session import Session


def rules(ui: Page, session: Session, table: Controller) -> h.Element:
    show = partial(session.open, Message("The rules"), lambda _: rules_card(table.match.state))
    return ui.button("rules", tr("Rules"), show, "quiet")


def log(ui: Page, session: Session, table: Controller, kind: str = "quiet roomy") -> h.Element:
    title = Message("What has happened")
    show = partial(session.open, title, lambda _: sheets.turn_log(table.match.history))
    return ui.button("log", tr("Log"), show, kind)


def cards_left(ui: Page, session: Session, table: Controller, kind: str = "quiet") -> h.Element:
    title = Message("Cards left")
    show = partial(
        session.open, title, lambda _: sheets.cards_left(table.match.state, table.lineup)
    )
    return ui.button("cards-left", tr(title), show, kind)


def undo(ui: Page, match: Match, table: Controller) -> h.Element:
    def take_back() -> None:
        match.undo()
        table.reset()
        table.catch_up()

    return ui.button(
        "undo", tr("Undo"), take_back if match.history or match.laid else None, "quiet"
    )


def bots(ui: Page, match: Match, table: Controller) -> h.Node:
    """For a move that no person's card sets off: in a game of bots alone, or one just opened."""
    due = match.waits_for_bots and not table.paying
    return due and ui.soon(f"bots:{len(match.history)}", partial(table.move, match.move_bots))
