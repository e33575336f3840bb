"""What Home, the map, the ladder and the puzzles are dressed in, as CSS classes."""

from urllib.parse import quote

from .palette import GOLD, INK, SAND, WHITE, faded
from .pieces import PALM
from .places import BUSH, FERN, GRASS, HEIGHT, HOUSE, PLACES, SUN, WIDTH, islet
from .shapes import Drawing, Group, Path, box, dot
from .svg import svg

# These two repeat from side to side.
_RANGE: Drawing = (
    Path(
        "M0 160 L0 110 L70 60 L130 100 L220 30 L320 110 L400 70 L470 112 L570 44 L650 96 "
        "L720 66 L800 110 L800 160 Z",
        "#b6a9e8",
    ),
    Path("M220 30 L250 54 L232 50 L220 62 L208 50 L192 52 Z", WHITE),
    Path("M570 44 L598 62 L580 61 L570 71 L558 61 L542 63 Z", WHITE),
    Path(
        "M0 160 L0 128 Q100 84 220 124 Q330 150 440 118 "
        "Q580 84 690 126 Q750 146 800 128 L800 160 Z",
        "#6fbf7c",
    ),
)
_BANK: Drawing = tuple(
    Path(
        f"M0 0 L400 0 L400 {y} Q350 {y + 12} 290 {y} Q220 {y - 12} 150 {y + 2} "
        f"Q70 {y + 12} 40 {y - 1} Q20 {y - 5} 0 {y} Z",
        colour,
    )
    for y, colour in ((70, faded(WHITE, 0.55)), (62, SAND), (42, GRASS))
)
_GROVE: Drawing = (
    Group(PALM, 72, 88, 1.45, mirror=True),
    Group(PALM, 160, 104, 1.1),
    Group(BUSH, 50, 140, 0.8),
    Group(FERN, 116, 136, 0.6),
    Group(BUSH, 196, 147, 0.55),
)
_HAMLET: Drawing = (
    Group(PALM, 180, 90, 1.3),
    Group(HOUSE, 110, 112, 0.95),
    Group(HOUSE, 48, 132, 0.65),
    Group(HOUSE, 166, 134, 0.62),
    Group(BUSH, 212, 148, 0.5),
)
_SPRITES: dict[str, Drawing] = {
    "bush": BUSH,
    "fern": FERN,
    "sun": SUN,
    "moon": (
        Path("M10 -40 C-50 -40 -50 44 14 40 Q30 38 38 26 C-8 32 -20 -18 10 -40 Z", "#fdf3c4"),
    ),
    "cloud": (Path("M-40 16 Q-56 -2 -30 -6 Q-22 -30 2 -18 Q24 -26 30 -4 Q56 0 42 16 Z", WHITE),),
    "flame": (
        Path(
            "M2 -48 Q8 -24 26 -6 C48 22 24 46 0 46 C-30 46 -46 16 -24 -14 L-14 -2 Q-16 -30 2 -48 Z",
            "#ff8a1f",
            "#8f2e0e",
            4,
        ),
        Path("M2 0 C26 22 16 38 0 38 C-18 38 -20 18 2 0 Z", GOLD),
    ),
    "lock": (
        Path("M-20 -4 C-26 -52 26 -52 20 -4", stroke="#6b7885", width=11),
        box(-33, -8, 66, 50, 10, "#d3dee6", INK, 4),
        dot(0, 16, 8, INK),
    ),
    "cup": (
        Path("M-26 -30 C-58 -34 -46 6 -18 4 M26 -30 C58 -34 46 6 18 4", stroke="#8a5a00", width=6),
        Path(
            "M-28 -42 L28 -42 Q30 10 6 16 L6 30 L22 34 L22 44 L-22 44 L-22 34 L-6 30 L-6 16 "
            "Q-30 10 -28 -42 Z",
            GOLD,
            "#8a5a00",
            4,
        ),
        Path("M-15 -30 Q-15 -10 -9 -2", stroke=WHITE, width=5),
    ),
}


def scenery_classes() -> str:
    pictures = {
        "range": _url(_RANGE, 800, 160),
        "bank": _url(_BANK, 400, 80),
        "grove": _url(_GROVE, 240, 164),
        "hamlet": _url(_HAMLET, 240, 164),
        "place-goal": _url(islet(Group(_SPRITES["cup"], 80, 58, 0.9)), WIDTH, HEIGHT),
        **{name: _url((Group(art, 55, 57),), 110, 110) for name, art in _SPRITES.items()},
        **{f"place-{name}": _url(art, WIDTH, HEIGHT) for name, art in PLACES.items()},
    }
    return "\n".join(f".pp-art-{name}{{--art:{url}}}" for name, url in pictures.items())


def _url(drawing: Drawing, width: int, height: int) -> str:
    picture = svg(drawing, width, height).replace("'", "").replace('"', "'")
    data = quote(picture, safe=" '=/<>:,()")
    return f'url("data:image/svg+xml,{data}")'
