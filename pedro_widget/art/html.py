"""Art in HTML: a CSS class for each piece, and the elements that wear them."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import TypeVarTuple
from urllib.parse import quote

import htpy as h
from markupsafe import Markup

from ..engine import DECK, Card
from ..text.language import language
from . import emblems, pieces
from .faces import FACES
from .palette import INK, SEATS
from .shapes import Drawing, Group
from .svg import svg

Ts = TypeVarTuple("Ts")


@cache
def icon(name: str, kind: str = "") -> Markup:
    """A piece of art, by its name in `art_classes`."""
    return Markup(h.span(class_=["pp-icon", f"pp-art-{name}", kind and f"pp-{kind}"]))


def token(card: Card, name: str, kind: str = "") -> h.Element:
    """A small card. `name` is what a screen reader calls it."""
    classes = ["pp-token", f"pp-art-token-{card}", kind and f"pp-{kind}"]
    return h.span(class_=classes, role="img", aria_label=name)


def remembered(draw: Callable[[*Ts], h.Element]) -> Callable[[*Ts], Markup]:
    """For HTML that most clicks leave as it is. Writing it is most of what a click costs."""
    written = lru_cache(maxsize=256)(lambda _language, *arguments: Markup(draw(*arguments)))
    return lambda *arguments: written(language(), *arguments)


def art_classes() -> str:
    sprites = {
        "pedro": pieces.pedro(),
        "scared": pieces.pedro("scared"),
        "piranha": pieces.PIRANHA,
        "stone": pieces.stone(),
        "palm": pieces.PALM,
        "sombrero": pieces.SOMBRERO,
        "star": pieces.STAR,
        "splash": pieces.SPLASH,
        "flag": pieces.FLAG,
        **FACES,
        **{
            f"arrow-{way}": (Group(emblems.arrow(INK), scale=5, turn=turn),)
            for way, turn in emblems.TURN.items()
        },
    }
    cards = {
        "back": emblems.CARD_BACK,
        **{f"face-{card}": emblems.card_face(card) for card in DECK},
        **{f"token-{card}": emblems.card_token(card) for card in DECK},
    }
    return "\n".join(
        [
            *(_art(name, (Group(art, 55, 57),), 110, 110) for name, art in sprites.items()),
            *(_art(n, art, emblems.CARD_WIDTH, emblems.CARD_HEIGHT) for n, art in cards.items()),
            *(f".pp-seat-{n}{{--seat:{colour}}}" for n, colour in enumerate(SEATS)),
        ]
    )


def _art(name: str, drawing: Drawing, width: int, height: int) -> str:
    data = quote(svg(drawing, width, height).replace("'", "").replace('"', "'"), safe=" '=/<>:,")
    return f'.pp-art-{name}{{--art:url("data:image/svg+xml,{data}")}}'
