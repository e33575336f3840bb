"""What the printed pages share. Each is one file that loads nothing."""

from pathlib import Path

import htpy as h
from markupsafe import Markup

from ..art.html import art_classes, icon, token
from ..art.palette import SAND, WATER
from ..art.scene import Scene
from ..art.shapes import Drawing
from ..art.svg import svg
from ..engine import Card, State
from ..game.narration import card_name, describe
from ..text import tr
from ..text.language import language

# In grey, the screen's river is as dark as a piranha, and hides a pupil's pencil.
PALE_WATER, DEEP_SAND = "#f0f9fc", "#e8c673"


def document(title: str, aside: h.Node, *pages: h.Node, styles: str = "") -> str:
    """Every page has the heading, since pages get parted."""
    heading = h.header[icon("pedro"), h.h1[h.small["Piranha Pedro"], title], aside]
    css = Path(__file__).with_name("paper.css").read_text(encoding="utf-8")
    return str(
        h.html(lang=language())[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=device-width"),
                h.title[tr("Piranha Pedro: {title}", title=title)],
                h.style[Markup(css + styles + art_classes())],
            ],
            h.body[h.main[[h.div(".page")[heading, page] for page in pages]]],
        ]
    )


def figure(drawing: Drawing, width: int, height: int, title: str) -> Markup:
    drawn = svg(drawing, width, height, title)
    return Markup(drawn.replace(WATER, PALE_WATER).replace(SAND, DEEP_SAND))


def small_card(card: Card) -> h.Element:
    return token(card, card_name(card))


def board(state: State) -> Markup:
    return figure(*Scene.of(state).picture(), describe(state, ()))
