"""Which browsers can open the desk."""

from functools import partial

import htpy as h

from ...classroom.desks import LINK_MINUTES
from ...page.page import Page
from ...page.session import Session
from ...page.share import copyable
from ...text import Message, tr
from ..class_links import TEACHER
from ..shared_table.company import qr_code
from .overview import Overview


class KeysSheet:
    def __init__(self, session: Session, overview: Overview) -> None:
        self.session, self._desks, self._url = session, overview.school.desks, overview.url
        self._link = ""

    def draw(self, ui: Page) -> h.Node:
        own = self.session.storage.read(TEACHER)
        others = self._desks.others(own)
        sign_out = partial(
            self.session.confirm,
            Message("Sign out?"),
            Message("To open the desk here again, you need a new link. “pedro class” makes one."),
            Message("Sign out here"),
            partial(self._desks.sign_out, own),
        )
        return [
            h.p[tr("Other browsers that can open your desk: {n}", n=len(others))],
            self._invitation()
            if self._link
            else [
                h.p(".pp-legend")[tr("Turn the projector off before you show a link.")],
                ui.button("invite", tr("Open the desk on another device"), self._invite),
            ],
            ui.button(
                "sign-others-out",
                tr("Sign out everywhere else"),
                partial(self._sign_out, others) if others or self._link else None,
            ),
            ui.button("sign-out", tr("Sign out here"), sign_out),
        ]

    def _invitation(self) -> h.Node:
        advice = tr("This link works once, in the next {n} minutes.", n=LINK_MINUTES)
        return [h.p[advice], h.div(".pp-key-code")[qr_code(self._link)], copyable(self._link)]

    def _invite(self) -> None:
        secret = self._desks.invite(anywhere=True, minutes=LINK_MINUTES)
        self._link = f"{self._url}?{TEACHER}={secret}"

    def _sign_out(self, keys: list[str]) -> None:
        self._desks.sign_out(*keys)
        self._link = ""
