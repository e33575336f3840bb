"""Whose language is being spoken just now. It belongs to a reader, never to the process."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

ENGLISH = "en"

_language = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def language() -> str:
    return _language.get()


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    folder = Path(__file__).with_name("catalogues")
    return gettext.translation("pedro", folder, [language], fallback=True)
