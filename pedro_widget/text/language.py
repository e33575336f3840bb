"""Whose language is being spoken just now. It belongs to a reader, never to the process."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from .catalogue import ENGLISH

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
