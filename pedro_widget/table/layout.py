"""The table's layout: one line that says what to do, the board, and a column beside it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from ..art.expressions import Mood
from ..art.html import icon, remembered
from ..art.marks import Mark
from ..engine import Square, State
from .slots import Slot


class Prompt(NamedTuple):
    line: str
    more: str = ""
    tone: str = ""  # such as "good" or "bad"
    rich: Markup | None = None  # shown in place of the two lines, which are still spoken

    def html(self) -> Markup:
        return _prompt(*self)


@remembered
def _prompt(line: str, more: str, tone: str, rich: Markup | None) -> h.Element:
    wordy = not rich and 1.4 * len(line) + len(more) > 150  # more than its usual room holds
    return h.div(class_=["pp-prompt", tone and f"pp-{tone}", wordy and "pp-wordy"], tabindex="-1")[
        icon("scared" if tone in ("bad", "worried") else "pedro"),
        h.div[rich or [h.p(".pp-line")[line], h.p(".pp-more")[more]]],
    ]


class Display(NamedTuple):
    """What the table shows while it waits for somebody."""

    prompt: Prompt
    controls: h.Node = None
    slots: Mapping[int, Slot] | None = None  # by place in the walking order
    active: int | None = None  # the seat to point out
    marks: Sequence[Mark] = ()
    state: State | None = None  # if not the present one
    pickable: Collection[Square] = ()
    on_pick: Callable[[Square], object] | None = None
    over: h.Node = None  # the board
    badges: Mapping[int, h.Node] = {}  # by seat
    moods: Mapping[int, Mood] = {}  # where the state does not tell
    below: h.Node = None  # across the whole table
    on_hand: Mapping[int, Callable[[], None]] = {}  # by seat, for a tap on its cards


def part(name: str, inside: h.Node) -> h.Element:
    """While a move plays, each of its beats has its own HTML for these."""
    return h.div(".pp-part", data_part=name)[inside]


def tip(text: str, button: h.Node) -> h.Element:
    return h.div(".pp-tip")[h.p[text], button]
