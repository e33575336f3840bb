"""The globe, and its list of languages. Neither needs a word of the language on show."""

from functools import partial

import htpy as h

from ..art.html import icon
from ..text import Message, tr
from .page import Page
from .session import Session


def language_button(ui: Page, session: Session) -> h.Element:
    choose = partial(session.open, Message("Language"), partial(_languages, session))
    return ui.button("language", tr("Language"), choose, "globe", inside=icon("globe"))


def _languages(session: Session, ui: Page) -> h.Node:
    return h.div(".pp-languages")[
        [
            h.div(lang=code.replace("_", "-"))[
                ui.button(
                    f"language:{code}",
                    name,
                    session.closing(partial(session.host.choose_language, code)),
                    pressed=code == session.language,
                )
            ]
            for code, name in session.host.languages().items()
        ]
    ]
