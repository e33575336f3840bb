"""The style sheet: the files in static/, and a class for each piece of art."""

from functools import cache
from pathlib import Path

from ...art.html import art_classes

STATIC = Path(__file__).with_name("static")


@cache
def style_sheet() -> str:
    files = (path.read_text(encoding="utf-8") for path in sorted(STATIC.glob("*.css")))
    return "\n".join([*files, art_classes()])
