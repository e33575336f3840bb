"""A language as programs, commands and links name it."""

from collections.abc import Collection

from ..text import best_language, languages, listed, speak_by_default, tr
from ..text.language import language
from .errors import PedroError, quoted


def read_language(given: object, offered: Collection[str] = ()) -> str:
    """None is the language in use."""
    if given is None:
        return language()
    offered = offered or languages()
    if isinstance(given, str) and (found := best_language([given], offered)):
        return found
    raise PedroError(
        tr(
            "Pedro does not speak {language}. Choose from {codes}.",
            language=quoted(given),
            codes=listed(offered, "or"),
        )
    )


def set_language(lang: str) -> None:
    """The language, such as "de", of all that follows in this notebook and has no `lang=`."""
    speak_by_default(read_language(lang))
