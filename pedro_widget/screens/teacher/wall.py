"""What the room sees: how to join, and who has."""

import htpy as h

from ...art.html import face
from ...page.page import Page
from ...page.session import Session
from ...text import tr, tr_n
from ..shared_table.company import qr_code
from .overview import Overview


class Projector:
    def __init__(self, session: Session, overview: Overview) -> None:
        self.session, self.overview, self.address = session, overview, overview.url

    def draw(self, ui: Page) -> h.Node:
        running = self.overview.running
        pupils = [pupil for pupil in self.overview.register if not pupil.away]
        link = f"{self.address}?class={running.code}"
        count = (
            tr_n("{n} pupil", "{n} pupils", len(pupils))
            if running.door_open
            else tr_n("{n} pupil, door closed", "{n} pupils, door closed", len(pupils))
        )
        return [
            self.session.bar(ui, title=tr("Projector")),
            h.div(".pp-projector")[
                qr_code(link),
                h.div[
                    running.name and h.h1[running.name],
                    h.p[tr("Scan the square, or go to this address:")],
                    h.p(".pp-address")[self.address.removeprefix("http://").removesuffix("/")],
                    h.p[tr("Then type this code:")],
                    h.p(".pp-code")[running.code],
                ],
                h.ul(".pp-joined", aria_label=tr("Who has joined"))[
                    h.li[h.b[count]],
                    [h.li[face(pupil.face), h.bdi[pupil.name]] for pupil in pupils],
                ],
            ],
        ]
