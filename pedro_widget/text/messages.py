"""Sentences with named places, such as "{name} played {card}.", looked up with gettext."""

from .catalogue import catalogue
from .language import language


class Message(str):
    """Words of ours that are written down before their reader is known. `tr` translates them."""


def tr(message: str, /, **places: object) -> str:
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
