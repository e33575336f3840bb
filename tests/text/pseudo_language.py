"""A language made from English: ⟦marked⟧, so that what escapes shows, and half as long again."""

import gettext
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from pedro_widget.page.session import Session
from pedro_widget.text import speaking, tr
from pedro_widget.text.language import language

PSEUDO = "de"  # whose lists and numbers it borrows


def stretched(message: str) -> str:
    """Each word grows, as German's do, since a long word is harder to fit than a long sentence."""

    def grown(found: re.Match[str]) -> str:
        word = found[1] or ""
        return found[0] + word[len(word) // 2 :].lower() * (len(word) > 1)

    return re.sub(r"\{\w+\}|</?b>|([A-Za-z]+)", grown, message)


class Marked(gettext.NullTranslations):
    def gettext(self, message):
        # Places stay outside the marks, since what fills them can escape too.
        return re.sub(r"\{\w+\}", r"⟧\g<0>⟦", f"⟦{stretched(message)}⟧")

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


@contextmanager
def installed() -> Iterator[None]:
    catalogues = defaultdict(gettext.NullTranslations, {PSEUDO: Marked()})
    with (
        patch("pedro_widget.text.messages.catalogue", catalogues.__getitem__),
        # Cached HTML is kept apart from that of the real language.
        patch("pedro_widget.art.html.language", lambda: f"pseudo-{language()}"),
    ):
        yield


@contextmanager
def redrawn(session: Session) -> Iterator[None]:
    """The same screen in this language. A notice was worded earlier, so it is left out."""
    before = session.language, session.notice
    session.language, session.notice = PSEUDO, ""
    session.draw()
    yield
    session.language, session.notice = before
    session.draw()


def unmarked(text: str) -> str:
    return re.sub("[⟦⟧]", "", text)


def said(lang, message):
    with speaking(lang):
        words = tr(message)
    assert words != message
    return words
