"""The words of a lesson's notebook, as messages for the catalogues.

A message is one line of Markdown, or one box of a table, less the marks around it. A link's target
is a place, so no translation can break it. Of code, only the strings that a cell's metadata lists
under "labels" are messages.
"""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO

from ..text import Message

IN_ENGLISH = Message("{lesson} (in English)")

Cell = dict[str, Any]
Say = Callable[..., str]  # as `tr` is called

_PART = re.compile(r"(?:(?! · )[^|\n])+| · ")
_FRAMES = (
    re.compile(r"( *\*\*)([^*]+)(\*\* *)"),  # all in bold
    re.compile(r"( *\[)([^]]+)(\]\([^)]+\) *)"),  # all one link
    re.compile(r"(#* *)(.+?)( *)"),  # a heading, or plain
)
_MENU = "Keep the names in JupyterLab's menu, which is in English, and say what they mean."
_TARGET = re.compile(r"(?<=\]\()[^)]+")


def reworded_source(cell: Cell, say: Say) -> str:
    source = "".join(cell["source"])
    if cell["cell_type"] == "markdown":
        return _PART.sub(lambda part: _part(part[0], say), source)
    for label in cell["metadata"].get("labels", ()):
        source = source.replace(f'"{label}"', json.dumps(say(label), ensure_ascii=False))
    return source


def extract_words(
    file: BinaryIO, *_: object, options: object
) -> Iterator[tuple[int, None, str, list[str]]]:
    """Babel's extraction method for a notebook. A message's number stands for its line."""
    messages: list[str] = []

    def note(message: str, **_: str) -> str:
        messages.append(message)
        return message

    for cell in json.load(file)["cells"]:
        reworded_source(cell, note)
    for number, message in enumerate(messages, 1):
        menu = "Run All Cells" in message
        yield number, None, message, [_MENU] if menu else []


def _part(text: str, say: Say) -> str:
    if not re.search("[A-Za-z]", text):
        return text
    before, words, after = next(filter(None, (frame.fullmatch(text) for frame in _FRAMES))).groups()
    places: dict[str, str] = {}

    def place(target: re.Match[str]) -> str:
        name = f"link{len(places) + 1 if places else ''}"
        places[name] = target[0]
        return f"{{{name}}}"

    return before + say(_TARGET.sub(place, words), **places) + after
