"""A lesson's notebook in the reader's language, made from the English one and the catalogues.

A message is one line of Markdown, or one box of a table, less the marks around it. A link's target
is a place, so no translation can break it. Of code, only the strings that a cell's metadata lists
under "labels" are messages.
"""

import json
import re
from collections.abc import Callable, Iterator
from posixpath import dirname, join, normpath
from typing import Any, BinaryIO

from ..text import ENGLISH, tr
from ..text.language import language

LANGUAGE = "pedro_language"  # in the metadata of a notebook that is not in English

Cell = dict[str, Any]
Say = Callable[..., str]  # as `tr` is called

_TRANSLATED = re.compile(r"start\.ipynb|rules/.+\.ipynb")  # as in pyproject.toml's mappings
_IMPORT = "import pedro_widget as pedro"
_LINK = re.compile(r"\[[^]]+\]\(([^)]+)\)")
_PART = re.compile(r"(?:(?! · )[^|\n])+| · ")
_FRAMES = (
    re.compile(r"( *\*\*)([^*]+)(\*\* *)"),  # all in bold
    re.compile(r"( *\[)([^]]+)(\]\([^)]+\) *)"),  # all one link
    re.compile(r"(- |#* *)(.+?)( *)"),  # a point of a list, a heading, or plain
)
_MENU = "Keep the names in JupyterLab's menu, which is in English, and say what they mean."
_TARGET = re.compile(r"(?<=\]\()[^)]+")


def spoken_in(name: str) -> str:
    """The language that the reader gets this notebook in. `name` leads from the front page."""
    return language() if _TRANSLATED.fullmatch(name) else ENGLISH


def with_warning(title: str, name: str) -> str:
    """Words that lead to a notebook, and that it is in English if the reader expects another."""
    return title if spoken_in(name) == language() else tr("{lesson} (in English)", lesson=title)


def translated(name: str, notebook: dict[str, Any]) -> dict[str, Any]:
    """A translation has no outputs, since those have English in them."""
    if spoken_in(name) == ENGLISH:
        return notebook

    def warned(link: re.Match[str]) -> str:
        return with_warning(link[0], normpath(join(dirname(name), link[1])))

    def own(cell: Cell) -> Cell:
        source = _reworded(cell, tr)
        if cell["cell_type"] != "code":
            return {**cell, "source": _LINK.sub(warned, source)}
        return {**cell, "source": _with_language(source), "outputs": [], "execution_count": None}

    metadata = {**notebook["metadata"], LANGUAGE: language()}
    return {**notebook, "metadata": metadata, "cells": [own(cell) for cell in notebook["cells"]]}


def extract_words(
    file: BinaryIO, *_: object, options: object
) -> Iterator[tuple[int, None, str, list[str]]]:
    """Babel's extraction method for a notebook. A message's number stands for its line."""
    messages: list[str] = []

    def note(message: str, **_: str) -> str:
        messages.append(message)
        return message

    for cell in json.load(file)["cells"]:
        _reworded(cell, note)
    for number, message in enumerate(messages, 1):
        menu = "Run All Cells" in message
        yield number, None, message, [_MENU] if menu else []


def _with_language(code: str) -> str:
    """Wherever the package is imported, since a reader may begin at any such cell."""
    begun = f'{_IMPORT}\n\npedro.set_language("{language()}")'
    if _IMPORT in code:
        return code.replace(_IMPORT, begun)
    return re.sub(r"(?m)^from pedro_widget.*", rf"\g<0>\n{begun}", code, count=1)


def _reworded(cell: Cell, say: Say) -> str:
    source = "".join(cell["source"])
    if cell["cell_type"] == "markdown":
        return _PART.sub(lambda part: _part(part[0], say), source)
    for label in cell["metadata"].get("labels", ()):
        source = source.replace(f'"{label}"', json.dumps(say(label), ensure_ascii=False))
    return source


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
