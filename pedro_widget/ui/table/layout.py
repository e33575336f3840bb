"""The table: one line that says what to do, the board, and a column beside it."""

from typing import NamedTuple

import htpy as h

from ...art.html import icon
from ...art.scene import Scene
from ..draft import Action, Draft

BEARINGS = "Letters run from left to right, and numbers from top to bottom."


class Prompt(NamedTuple):
    line: str
    more: str = ""
    tone: str = ""  # "good" or "bad"


def table(
    ui: Draft,
    prompt: Prompt,
    scene: Scene,
    position: str,
    side: h.Node,
    on_click: Action | None = None,
    kind: str = "",
) -> h.Element:
    """`position` is the board in words."""
    ui.scene = scene
    ui.say = ui.say or f"{prompt.line}\n{prompt.more}".strip()
    return h.div(class_=["pp-table", *(f"pp-{word}" for word in kind.split())])[
        h.div(class_=["pp-prompt", prompt.tone and f"pp-{prompt.tone}"], tabindex="-1")[
            icon("scared" if prompt.tone == "bad" else "pedro"),
            h.div[h.p(".pp-line")[prompt.line], h.p(".pp-more")[prompt.more]],
        ],
        h.div(
            ".pp-board",
            role="img",
            aria_label=f"{position} The palm is on {scene.board.palm}. {BEARINGS}",
            data_slot="board",
            data_act=on_click and ui.offer("board", on_click),
        ),
        h.div(".pp-side")[side, ui.callout],
    ]


def actions(*buttons: h.Node) -> h.Element:
    return h.div(".pp-actions")[buttons]
