"""On the home screen: the way back to an assignment, without its link."""

import htpy as h

from ...art.html import icon
from ...page.page import Page
from ...page.session import Session
from ...text import tr


def reminder(ui: Page, session: Session) -> h.Element | None:
    if not (current := session.workbook and session.workbook.current()):
        return None
    label = tr("Your assignment: {title}", title=current[0].assignment.title)
    inside: h.Node = [icon("flag"), h.span[label]]
    return ui.button("work", label, session.link(current[0].link), "reminder", inside=inside)
