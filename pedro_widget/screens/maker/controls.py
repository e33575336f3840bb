"""The maker's small parts: counters, fields, tiles and thumbnails."""

from collections.abc import Callable
from functools import lru_cache, partial

import htpy as h
from markupsafe import Markup

from ...art.html import icon
from ...engine import Square
from ...learning.courses.exercises import Written, position_of
from ...learning.courses.reader import MAX_TITLE
from ...page.page import Action, Fields, Form, Page
from ...text import tr
from .aim import Aim
from .painting import ground


def tool(
    ui: Page, name: str, label: str, art: str, action: Action | None, once: bool = False
) -> h.Element:
    """A button that shows only a sign. With `once`, a double click is one click."""
    return ui.button(
        name, label, action, "tool" if once else "tool repeat", inside=icon(art, "sign")
    )


def tile(ui: Page, name: str, label: str, art: h.Node, action: Action, on: bool) -> h.Element:
    """One of several things to choose, with its picture."""
    return ui.button(name, label, action, "choice", inside=[art, h.span[label]], pressed=on)


def counter(
    ui: Page,
    name: str,
    label: str,
    number: int,
    setter: Callable[[int], Action | None],
    limits: tuple[int, int],
    zero: str = "",
) -> h.Element:
    """`setter` gives the action for a number, or None. `zero` is shown in place of a 0."""
    fewer = setter(number - 1) if number > limits[0] else None
    more = setter(number + 1) if number < limits[1] else None
    return h.div(".pp-dial", role="group", aria_label=label)[
        h.span[label],
        tool(ui, f"{name}:fewer", tr("{what}: fewer", what=label), "minus", fewer),
        h.output[number or zero or "0"],
        tool(ui, f"{name}:more", tr("{what}: more", what=label), "plus", more),
    ]


def line(ui: Page, name: str, label: str, text: str, write: Callable[[str], object]) -> h.Node:
    """A title, which is kept letter by letter."""
    act = ui.offer(name, Form(partial(_typed, write)))
    return h.input(
        type="text", aria_label=label, value=text, data_act=act, data_key=name, maxlength=MAX_TITLE
    )


def lines(
    ui: Page,
    name: str,
    label: str,
    text: str,
    write: Callable[[str], object],
    example: str,
    most: int,
) -> h.Element:
    """Its `value` and `tabindex` let dom.js and focus.js treat it as they do an input."""
    act = ui.offer(name, Form(partial(_typed, write)))
    return h.textarea(
        rows=2,
        aria_label=label,
        value=text,
        data_act=act,
        placeholder=example,
        maxlength=most,
        tabindex="0",
    )[text]


def _typed(write: Callable[[str], object], fields: Fields) -> None:
    # A field's limit can cut an emoji in half, and no file could hold that.
    write(fields.get("value", "").encode(errors="ignore").decode())


def thumbnail(written: Written) -> h.Node:
    if not (level := position_of(written)):
        return h.span(".pp-thumb")[icon("question")]
    return _thumbnail(level.board, tuple(Aim.of(level).flags))


@lru_cache(maxsize=256)
def _thumbnail(drawn: str, flags: tuple[Square, ...]) -> Markup:
    state = ground(drawn)
    board = state.board
    layers = {
        "pp-shoal": board.island,
        "pp-art-stone": board.stones,
        "pp-art-piranha": board.piranhas,
        "pp-art-flag": [at for at in flags if at in board],
        "pp-art-pedro": [state.pedro],
    }
    pieces = [
        h.i(class_=look, style=f"grid-area:{at.row}/{at.x + 1}")
        for look, squares in layers.items()
        for at in squares
    ]
    size = f"--columns:{board.width};--rows:{board.height}"
    return Markup(h.span(".pp-thumb")[h.span(style=size)[pieces]])
