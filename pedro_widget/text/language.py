"""Whose language is being spoken just now. It belongs to a reader, never to the process."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from .catalogue import ENGLISH

_language = ContextVar("language", default="")
_otherwise = ENGLISH  # not in the context, of which each cell and callback may have its own


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def language() -> str:
    return _language.get() or _otherwise


def speak_by_default(language: str) -> None:
    """For a notebook, which has one reader."""
    global _otherwise
    _otherwise = language


def best_language(wishes: Iterable[str], offered: Collection[str]) -> str | None:
    """The first wish that can be met. "de-AT" is met by "de_AT", or else by "de"."""
    codes = {code.lower(): code for code in offered}
    tags = (wish.strip().lower().replace("-", "_") for wish in wishes)
    return next(
        (codes[one] for tag in tags for one in (tag, tag.split("_")[0]) if one in codes), None
    )
