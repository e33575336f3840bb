"""The style sheet: the files in static/, and a class for each piece of art."""

from functools import cache
from pathlib import Path
from urllib.parse import quote

from ...art import emblems, pieces
from ...art.faces import FACES
from ...art.palette import INK, SEATS
from ...art.shapes import Drawing, Group
from ...art.svg import svg
from ...engine import DECK

STATIC = Path(__file__).with_name("static")


@cache
def style_sheet() -> str:
    files = (path.read_text(encoding="utf-8") for path in sorted(STATIC.glob("*.css")))
    return "\n".join([*files, art_classes()])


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
