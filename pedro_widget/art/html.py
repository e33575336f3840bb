"""Art in HTML: a CSS class for each piece, and the elements that wear them."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import TypeVarTuple
from urllib.parse import quote

import htpy as h
from markupsafe import Markup

from ..engine import DECK, Card
from ..text.language import language
from . import emblems, pieces
from .expressions import EXPRESSIONS, OWN_EXPRESSIONS, Mood
from .faces import HEADS
from .palette import INK, LANDSCAPES, SEATS
from .shapes import Drawing, Group
from .svg import elements, svg
from .tools import TOOLS

Ts = TypeVarTuple("Ts")


@cache
def icon(name: str, kind: str = "") -> Markup:
    """A piece of art, by its name in `art_classes`, or a calm face."""
    art = _face_classes(name, "calm") if name in HEADS else f"pp-art-{name}"
    return Markup(h.span(class_=["pp-icon", art, kind and f"pp-{kind}"]))


@cache
def face(face_id: str, mood: Mood = "calm") -> Markup:
    """A square as wide as its parent, unless the style sheet gives it a width."""
    return Markup(h.span(class_=_face_classes(face_id, mood), aria_hidden="true"))


@cache
def portrait(face_id: str, colour: int = 0, mood: Mood = "calm") -> Markup:
    """A face on a disc of a seat's colour."""
    return Markup(h.span(class_=f"pp-portrait pp-seat-{colour}")[face(face_id, mood)])


def _face_classes(face_id: str, mood: Mood) -> str:
    return f"pp-face pp-head-{face_id} pp-mood-{mood}"


def token(card: Card, name: str, kind: str = "") -> h.Element:
    """A small card. `name` is what a screen reader calls it."""
    classes = ["pp-token", f"pp-art-token-{card}", kind and f"pp-{kind}"]
    return h.span(class_=classes, role="img", aria_label=name)


def image(drawing: Drawing, width: int, height: int, words: str) -> Markup:
    """One element, however many shapes it has, so a page that holds it is quick to patch."""
    source = _data(svg(drawing, width, height))
    return Markup(h.img(src=source, alt=words, width=width, height=height))


def remembered(draw: Callable[[*Ts], h.Element]) -> Callable[[*Ts], Markup]:
    """For HTML that most clicks leave as it is. Writing it is most of what a click costs."""
    written = lru_cache(maxsize=1024)(lambda _language, *arguments: Markup(draw(*arguments)))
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
        **pieces.ICONS,
        **TOOLS,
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
    card_size = emblems.CARD_WIDTH, emblems.CARD_HEIGHT
    return "\n".join(
        [
            *(f".pp-art-{name}{{--art:{_sprite(art)}}}" for name, art in sprites.items()),
            *(
                f".pp-art-{name}{{--art:{_url(svg(art, *card_size))}}}"
                for name, art in cards.items()
            ),
            *_face_rules(),
            *(f".pp-seat-{n}{{--seat:{colour}}}" for n, colour in enumerate(SEATS)),
            *(
                f".pp-way-{way}{{--pale:{tones.light};--deep:{tones.dark}}}"
                for way, tones in LANDSCAPES.items()
            ),
        ]
    )


def _face_rules() -> Iterator[str]:
    """A face is three pictures, one on another, so that each is sent only once."""
    yield ":where(.pp-face){display:inline-block;flex:none;width:100%;aspect-ratio:1}"
    yield ".pp-face{background:var(--over),var(--mood),var(--head);background-size:100% 100%}"
    for name, head in HEADS.items():
        over = _sprite(head.over) if head.over else "none"
        yield f".pp-head-{name}{{--head:{_sprite(head.under)};--over:{over}}}"
    for mood, art in EXPRESSIONS.items():
        yield f".pp-mood-{mood}{{--mood:{_sprite(art)}}}"
    for (name, mood), art in OWN_EXPRESSIONS.items():
        yield f".pp-head-{name}.pp-mood-{mood}{{--mood:{_sprite(art)}}}"


def _sprite(drawing: Drawing) -> str:
    """With the least that an SVG needs, since there are many."""
    return _url(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-55 -57 110 110" fill="none" '
        f'stroke-linecap="round" stroke-linejoin="round">{elements(drawing)}</svg>'
    )


def _url(picture: str) -> str:
    return f'url("{_data(picture)}")'


def _data(picture: str) -> str:
    data = quote(picture.replace("'", "").replace('"', "'"), safe=" '=/<>:,()")
    return f"data:image/svg+xml,{data}"
