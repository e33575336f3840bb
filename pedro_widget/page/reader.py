"""Which language a page speaks. Until Python runs, language.html.j2 decides alike."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar
from urllib.parse import parse_qsl

from ..text import ENGLISH, best_language, languages, own_names, speaking

PARAMETER, KEY = "lang", "language"  # in a link, and in the browser's storage
PRESET = "PEDRO_LANG"  # how --lang reaches kernels

T = TypeVar("T")


def preset() -> str:
    return os.environ.get(PRESET, "")


@dataclass
class Reader:
    preset: str = field(default_factory=preset)
    offered: Callable[[], Collection[str]] = languages
    names: Callable[[], Mapping[str, str]] = own_names
    has_arrived: Callable[[str], bool] = lambda _: True  # an export fetches one when it is asked
    asked: str = ""  # by the link
    browsers: Sequence[str] = ()

    def language(self, remembered: str) -> str:
        wishes = [self.asked, remembered, self.preset, *self.browsers]
        return best_language(wishes, self.offered()) or ENGLISH


def in_each(codes: Iterable[str], write: Callable[[], T]) -> dict[str, T]:
    """For a page that is written before its reader is known."""
    written = {}
    for code in codes:
        with speaking(code):
            written[code] = write()
    return written


def split_language(query: str) -> tuple[str, str]:
    """The language that a link asks for, and the rest of the link as it was written."""
    rest = [part for part in query.split("&") if part.partition("=")[0] != PARAMETER]
    return dict(parse_qsl(query)).get(PARAMETER, ""), "&".join(rest)
