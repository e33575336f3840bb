"""An author's words as HTML. They stay text, but for paragraphs, `code`, *emphasis* and $maths$."""

import re
from collections.abc import Iterator

import htpy as h

from .maths import maths

# A mark hugs its words, and stands outside any other. So 2*3*4, 2 * 3 and "$5 or $6" are text.
_MARKED = re.compile(
    r"`(?P<code>[^`]+)`"
    r"|(?<![\w$])\$(?P<maths>[^ $][^$]*(?<! ))\$(?![\w$])"
    r"|(?<![\w*)])(?P<stars>\*{1,3})(?P<stressed>[^\s*].{0,500}?(?<!\s))"
    r"(?P=stars)(?![\w*(])",
    re.DOTALL,
)


def prose(text: str) -> list[h.Element]:
    return [h.p[[html for html, _ in _parts(paragraph)]] for paragraph in _paragraphs(text)]


def plain(text: str) -> str:
    """For a screen reader, a picture or a printed line."""
    said = ("".join(words for _, words in _parts(one)) for one in _paragraphs(text))
    return " ".join(" ".join(said).split())


def _paragraphs(text: str) -> Iterator[str]:
    return filter(str.strip, re.split(r"\n\s*\n", text))


def _parts(text: str) -> Iterator[tuple[h.Node, str]]:
    """Each as HTML, and as plain text."""
    done = 0
    for found in _MARKED.finditer(text):
        yield text[done : found.start()], text[done : found.start()]
        yield _marked(found)
        done = found.end()
    yield text[done:], text[done:]


def _marked(found: re.Match[str]) -> tuple[h.Node, str]:
    if found["code"]:
        return h.code[found["code"]], found["code"]
    if found["maths"]:
        return maths(found["maths"]) or (found[0], found[0])
    inner, words = zip(*_parts(found["stressed"]), strict=True)
    html = h.em[inner] if len(found["stars"]) % 2 else inner
    return h.strong[html] if len(found["stars"]) > 1 else html, "".join(words)
