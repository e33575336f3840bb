"""An author's words as HTML. They stay text, but for paragraphs and `code`."""

import re

import htpy as h


def prose(text: str) -> list[h.Element]:
    paragraphs = filter(str.strip, re.split(r"\n\s*\n", text))
    return [h.p[_with_code(paragraph)] for paragraph in paragraphs]


def plain(text: str) -> str:
    return " ".join(text.replace("`", "").split())


def _with_code(text: str) -> list[h.Node]:
    return [h.code[part] if n % 2 else part for n, part in enumerate(re.split("`([^`]+)`", text))]
