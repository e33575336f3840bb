"""A lesson's notebook, set into a pupil's page, which the teacher can still pause or send on."""

from urllib.parse import quote, urlencode

import htpy as h

from ...art.html import icon
from ...lessons.units import Notebook
from ...page.page import Page
from ...page.reader import PARAMETER
from ...page.session import Draw, Session
from ...text import shown, tr
from ..class_links import TICKET
from ..questions.screen import shut_for_a_quiz


class LessonFrame:
    def __init__(self, session: Session, lesson: Notebook, ticket: str) -> None:
        self._session, self._lesson, self._ticket = session, lesson, ticket

    def draw(self, ui: Page) -> h.Node:
        return self.behind(None, ui)

    def behind(self, cover: Draw | None, ui: Page) -> h.Node:
        """The frame stays in place under a cover, or every kernel would have to start again."""
        session, title = self._session, shown(self._lesson.title)
        query = urlencode({TICKET: self._ticket, PARAMETER: session.language})
        if session.workbook and session.workbook.quiz_in_class():
            if cover:
                return cover(ui)
            return [session.bar(ui, title=title), shut_for_a_quiz(ui, session)]
        ui.speech.append(title)
        return [
            cover(ui) if cover else session.bar(ui, title=title),
            h.div(".pp-lesson-frame", hidden=bool(cover), data_key=self._ticket)[
                h.p(aria_hidden="true")[icon("piranha"), tr("Waking the piranhas…")],
                h.iframe(src=f"{quote(self._lesson.path)}?{query}", title=title),
            ],
        ]
