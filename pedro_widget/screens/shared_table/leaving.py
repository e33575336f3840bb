"""Giving up a seat for good. Home only steps away from it."""

from functools import partial

import htpy as h

from ...classroom.friend import Friend
from ...page.page import Page
from ...page.session import Session
from ...text import Message, tr


def leave_button(ui: Page, session: Session, friend: Friend, *, playing: bool) -> h.Element:
    def leave() -> None:
        friend.leave()
        session.site.follow("")

    warning = (
        Message("A bot will take your seat.")
        if playing
        else Message("You give up your seat. When everybody has left, the table closes.")
    )
    ask = partial(session.confirm, Message("Leave this table?"), warning, Message("Leave"), leave)
    return ui.button("leave", tr("Leave"), ask, "quiet")
