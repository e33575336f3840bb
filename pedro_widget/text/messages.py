"""Sentences with named places, such as "{name} played {card}.", looked up with gettext."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

from .catalogue import catalogue
from .language import language

_rewordings = ContextVar[Mapping[str, str] | None]("rewordings", default=None)


class Message(str):
    """Words of ours that are written down before their reader is known. `tr` translates them."""


@contextmanager
def reworded(rewordings: Mapping[str, Message]) -> Iterator[None]:
    """For a while, `tr` says these in place of some messages. They may use the same places."""
    token = _rewordings.set(rewordings)
    try:
        yield
    finally:
        _rewordings.reset(token)


def tr(message: str, /, **places: object) -> str:
    if rewordings := _rewordings.get():
        message = rewordings.get(message, message)
    return _filled(catalogue(language()).gettext(message), places)


def tr_n(one: str, many: str, n: int, /, **places: object) -> str:
    """The form that fits a number, which fills the place `{n}`."""
    return _filled(catalogue(language()).ngettext(one, many, n), {"n": n, **places})


def tr_in(context: str, message: str, /, **places: object) -> str:
    """For words that English spells alike and other languages may not."""
    return _filled(catalogue(language()).pgettext(context, message), places)


def shown(text: str) -> str:
    """Our own words in the reader's language, and anybody else's as they were written."""
    return tr(text) if isinstance(text, Message) and text else text


def _filled(message: str, places: dict[str, object]) -> str:
    return message.format_map(places) if places else str(message)
