"""The four landscapes' emblems, and the cards that bear them."""

from ..engine import Card
from .palette import GOLD, LANDSCAPES, PAPER, WHITE
from .shapes import Drawing, Group, Path, box, dot

TURN = {"up": 0, "right": 90, "down": 180, "left": 270}
CARD_WIDTH, CARD_HEIGHT = 72, 100

_UP, _RIGHT, _DOWN, _LEFT = LANDSCAPES.values()
_RAY = (Path("M-8 -30 L0 -47 L8 -30 Z", _RIGHT.main, _RIGHT.dark, 2),)
_FROND = (
    Path("M0 0 Q-24 -40 0 -76 Q24 -40 0 0 Z", _LEFT.main, _LEFT.dark, 3),
    Path("M0 -6 L0 -58", stroke=_LEFT.light, width=2.5),
)

EMBLEMS: dict[str, Drawing] = {
    "up": (
        Path("M-2 36 L25 -16 L52 36 Z", "#9c8bdc", _UP.dark, 3),
        Path("M-52 36 L-12 -38 L28 36 Z", _UP.main, _UP.dark, 3),
        Path("M-12 -35 L2 -9 L-6 -14 L-12 -5 L-18 -14 L-26 -9 Z", WHITE),
    ),
    "right": (
        *(Group(_RAY, turn=turn) for turn in range(0, 360, 45)),
        dot(0, 0, 25, GOLD, _RIGHT.dark, 3),
    ),
    "down": (
        Path("M-28 -2 L28 -2 L28 38 L-28 38 Z", PAPER, _DOWN.dark, 3),
        Path("M-42 2 L0 -38 L42 2 Z", _DOWN.main, _DOWN.dark, 3),
        Path("M-9 38 L-9 18 Q0 8 9 18 L9 38 Z", _DOWN.dark),
    ),
    "left": tuple(Group(_FROND, 0, 38, 0.8 if t else 1, t) for t in (-48, 48, 0)),
}


def arrow(fill: str, stroke: str = "") -> Drawing:
    """An arrow that points up, 20 units tall."""
    return (Path("M0 -10 L9 1 L3.6 1 L3.6 10 L-3.6 10 L-3.6 1 L-9 1 Z", fill, stroke, 1.2),)


def _digit(card: Card) -> Drawing:
    """Drawn, since a picture in a style sheet cannot use our typeface."""
    strokes = {
        1: "M-4 -5 L2 -9 L2 9",
        2: "M-6 -5 Q-5 -9 0 -9 Q6 -9 6 -4 Q6 0 -6 9 L6 9",
        3: "M-5 -7 Q-3 -9 0 -9 Q5 -9 5 -5 Q5 -1 -1 -1 Q6 -1 6 4 Q6 9 0 9 Q-4 9 -6 7",
    }
    return (Path(strokes[card.steps], stroke=LANDSCAPES[card.direction].dark, width=4.6),)


def card_face(card: Card) -> Drawing:
    """Number and emblem above, one arrow for each step below, and room for the pay."""
    tones = LANDSCAPES[card.direction]
    spots = [36 + 20 * (n - (card.steps - 1) / 2) for n in range(card.steps)]
    return (
        box(1, 1, 70, 98, 9, PAPER),
        Path("M1 40 L1 10 Q1 1 10 1 L62 1 Q71 1 71 10 L71 40 Z", tones.light),
        box(1.5, 1.5, 69, 97, 9, stroke=tones.main, width=3),
        Group(_digit(card), 18, 22),
        Group(EMBLEMS[card.direction], 48, 21, 0.34),
        *(Group(arrow(tones.main, tones.dark), x, 61, 0.95, TURN[card.direction]) for x in spots),
    )


def card_token(card: Card) -> Drawing:
    """A card small enough for a seat or a sentence: its number and one arrow."""
    tones = LANDSCAPES[card.direction]
    return (
        box(2, 2, 68, 96, 12, tones.light, tones.main, 4),
        Group(_digit(card), 36, 28, 1.5),
        Group(arrow(tones.dark), 36, 71, 2, TURN[card.direction]),
    )


CARD_BACK: Drawing = (
    box(2, 2, 68, 96, 12, "#176b8a", "#0c4459", 4),
    *(
        Path(f"M14 {y} Q25 {y - 11} 36 {y} Q47 {y + 11} 58 {y}", stroke="#8fdcf0", width=5)
        for y in (30, 50, 70)
    ),
)
