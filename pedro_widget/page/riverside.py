"""The scenery behind Home, the ladder and the puzzles. riverside.css moves it."""

from functools import cache

import htpy as h
from markupsafe import Markup

from ..art.expressions import Mood
from ..art.html import face, icon
from ..art.palette import COLOURS


@cache
def shore() -> Markup:
    """The far bank, with the board's four landscapes. It fills its parent."""
    parts = ("sun", "moon", "cloud", "cloud", "range", "bank", "grove", "hamlet")
    return Markup(h.div(".pp-shore")[[h.i(class_=f"pp-art-{part}") for part in parts]])


@cache
def crossing() -> Markup:
    """Pedro hops to and fro on five stones, among the piranhas."""
    return Markup(
        h.div(".pp-crossing")[
            [h.div(".pp-drifter", style=f"--n:{n}") for n in range(4)],
            [h.div(".pp-swimmer", style=f"--n:{n}")[icon("piranha")] for n in range(3)],
            h.div(".pp-ford")[
                [icon("stone") for _ in range(5)],
                [h.div(".pp-leaper", style=f"--n:{n}")[h.div[icon("piranha")]] for n in range(2)],
                h.div(".pp-hopper")[icon("pedro")],
            ],
        ]
    )


def riverside(bar: h.Node, title: str, body: h.Node, *, over: h.Node = None) -> h.Element:
    """A screen under a strip of the far bank, which bears its title."""
    return h.div(".pp-riverside")[h.div(".pp-far")[shore(), bar, h.h1[title], over], body]


def figure(rival: str, mood: Mood = "calm", badge: str = "") -> h.Element:
    """A rival as a playing piece in its own colour. `badge` names a piece of art."""
    return h.span(class_=["pp-pawn", f"pp-seat-{COLOURS[rival]}"])[
        face(rival, mood), badge and icon(badge, "medal")
    ]
