"""Which language a page speaks. voila/template/language.js has the same rule, for before Python."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import parse_qsl

from ..text import ENGLISH, best_language, languages, own_names

PARAMETER, KEY = "lang", "language"  # in a link, and in the browser's storage


@dataclass
class Reader:
    preset: str = ""  # by --lang
    offered: Callable[[], Collection[str]] = languages
    names: Callable[[], Mapping[str, str]] = own_names
    has_arrived: Callable[[str], bool] = lambda _: True  # an export fetches one when it is asked
    asked: str = ""  # by the link
    browsers: Sequence[str] = ()

    def language(self, remembered: str) -> str:
        wishes = [self.asked, remembered, self.preset, *self.browsers]
        return best_language(wishes, self.offered()) or ENGLISH


def split_language(query: str) -> tuple[str, str]:
    """The language that a link asks for, and the rest of the link as it was written."""
    rest = [part for part in query.split("&") if part.partition("=")[0] != PARAMETER]
    return dict(parse_qsl(query)).get(PARAMETER, ""), "&".join(rest)
