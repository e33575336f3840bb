"""Stills for ipywidgets' own boxes and controls, which `interact` and a teacher's lessons show."""

import re
from collections.abc import Sequence
from html import unescape
from textwrap import wrap
from typing import Any

from ipywidgets import HTML, Box, Button, HBox, HTMLMath, Output, Widget
from ipywidgets.widgets.widget_description import DescriptionWidget

from ..art.palette import INK, WHITE
from ..art.poster import Poster
from ..art.shapes import Group, Label, Shape, box
from ..text import speaking
from .still import Still, caught_by

PLAIN = (Box, Button, DescriptionWidget, Output)
_GAP, _LINE, _LETTER, _WIDEST = 10, 20, 8, 900

Part = tuple[Poster, str]  # with its words


def pictured(widget: Widget, bundle: dict[str, Any]) -> dict[str, Any]:
    """`bundle`, with the pictures of all that is in the widget. Their results are shown too."""
    parts = _parts(widget)
    picture, words = parts[0] if parts else (((), 1, 1), "")
    (still := Still.of(picture, words)).stand_in()
    if parts and isinstance(widget, Box | Output):
        return bundle | still.bundle()
    return bundle | {"text/plain": words}


def _parts(widget: Widget) -> list[Part]:
    """One, or none if it has nothing to see."""
    if hasattr(widget, "_still"):
        if hasattr(widget, "_show_receipt"):
            widget._show_receipt()
        with speaking(widget.lang):
            return [(still.picture, still.words)] if (still := widget._still()) else []
    if isinstance(widget, Box):
        parts = [part for child in widget.children for part in _parts(child)]
        return _joined(parts, isinstance(widget, HBox))
    if isinstance(widget, Output):
        return _joined([(still.picture, still.words) for still in caught_by(widget)], False)
    words = _in_words(widget) if isinstance(widget, PLAIN) else ""
    return [(written(words), words)] if words else []


def _in_words(control: Widget) -> str:
    """Such as "Stones: 3"."""
    value = control.label if control.has_trait("label") else getattr(control, "value", None)
    if control._view_name == "PasswordView" or value is None:
        value = ""
    elif isinstance(control, HTML | HTMLMath):
        value = unescape(re.sub(r"(?s)<(style|script).*?</\1>|<[^>]*>", " ", value))
    said = f"{value:g}" if isinstance(value, float) else str(value)
    return " ".join(": ".join(filter(None, [control.description.rstrip(": "), said])).split())


def written(words: str) -> Poster:
    lines = wrap(words, 60, max_lines=20)
    width = _LETTER * max(map(len, lines)) + 2 * _GAP
    labels = (Label(line, width / 2, (n + 0.7) * _LINE, 15, INK) for n, line in enumerate(lines))
    height = round((len(lines) + 0.4) * _LINE)
    return (box(0, 0, width, height, 8, WHITE), *labels), width, height


def _joined(parts: Sequence[Part], across: bool) -> list[Part]:
    if not parts:
        return []
    placed, x, y, width, height = list[Shape](), 0, 0, 1, 1
    for (drawing, wide, high), _ in parts:
        placed.append(Group(drawing, x, y))
        width, height = max(width, x + wide), max(height, y + high)
        x, y = (width + _GAP, 0) if across else (0, height + _GAP)
    scale = min(1, _WIDEST / width)
    picture = (Group(tuple(placed), scale=scale),), round(width * scale), round(height * scale)
    return [(picture, "\n".join(words for _, words in parts))]
