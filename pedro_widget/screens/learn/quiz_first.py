"""What stands in for a screen that would give away an answer to a quiz."""

import htpy as h

from ...art.html import icon
from ...learning.assignments.copies import Copy
from ...page.page import Page
from ...page.session import Session
from ...text import tr


def quiz_first(ui: Page, session: Session, quiz: Copy, heading: str, more: str) -> h.Element:
    ui.speech += [heading, more]
    go = ui.button("quiz", tr("Go to the quiz"), session.link(quiz.link), "primary", focus=True)
    return h.div(".pp-entrance")[icon("pedro"), h.h1[heading], h.p[more], go]
