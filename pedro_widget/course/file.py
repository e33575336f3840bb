"""A course as a TOML file."""

import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, BinaryIO

from ..engine import Rules
from ..text import Message
from .course import Chapter, Course, tidy
from .level import COUNTERS, WORDS, Level


@cache
def built_in() -> Course:
    text = Path(__file__).with_name("built_in.toml").read_text(encoding="utf-8")
    return read_course(text, Message)


def read_course(text: str, words: Callable[[str], str] = str) -> Course:
    """`words` wraps all that a learner reads. With `Message`, it will be translated."""
    file = tomllib.loads(text)
    chapters, levels = {}, {}
    for chapter in file["chapter"]:
        steps, shows = tuple(chapter["levels"]), chapter.get("shows", COUNTERS)
        chapters[tidy(chapter.get("name", chapter["title"]))] = Chapter(
            words(chapter["title"]), chapter.get("icon", "flag"), steps, chapter.get("quiz", {})
        )
        for step in steps:
            if step != file.get("guided_game"):
                levels[step] = _level({"shows": shows, **file["level"][step]}, words)
    return Course(
        words(file["title"]),
        MappingProxyType(chapters),
        MappingProxyType(levels),
        tuple(file.get("quick_path", ())),
        file.get("guided_game"),
        MappingProxyType(file.get("known_from", {})),
    )


def extract_words(
    file: BinaryIO, *_: object, options: object
) -> Iterator[tuple[int, None, str, list[str]]]:
    """Babel's extraction method for a course file. tomllib tells no line numbers."""
    course = tomllib.load(file)
    for table in (course, *course["chapter"], *course["level"].values()):
        yield from ((0, None, table[key], []) for key in WORDS if key in table)


def _level(arguments: dict[str, Any], words: Callable[[str], str]) -> Level:
    arguments |= {key: words(arguments[key]) for key in WORDS if key in arguments}
    if isinstance(rules := arguments.get("rules"), dict):
        arguments["rules"] = Rules(**rules)
    return Level(**arguments)
