"""What is drawn on top of the board to explain it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import dist

from ..engine import DIRECTIONS, Board, Card, Square
from ..engine.events import Fall
from ..engine.walking import Cause, Leg
from ..text import Message, number_writer, percent, tr
from .emblems import TURN
from .palette import DANGER, GOLD, INK, LANDSCAPES, PAPER, WATER, WHITE, faded
from .pieces import FLAG, PIRANHA, SPLASH
from .river import BANK, SQUARE, centre, size
from .shapes import Group, Label, Oval, Path, Shape, box, dot

_MOST_LABELS = 24
_SAFE = "#0b6248"
_HEAT = ("#e6f2e0", "#fdf0b0", "#fdc877", "#f2906b", "#cb5683", "#7b2f8e")  # from pale to dark
_CAUSES = {"edge": Message("Edge!"), "piranha": Message("Piranha!"), "water": Message("No stone!")}


@dataclass(frozen=True)
class Route:
    """Where a card would walk, the stones that it would cost, and any fall."""

    leg: Leg
    supposed: bool = False  # somebody else's card, which is only a guess


@dataclass(frozen=True)
class Splash:
    """A fall from a square, in a direction."""

    square: Square
    direction: str
    cause: Cause

    @staticmethod
    def of(fall: Fall) -> "Splash":
        return Splash(fall.square, fall.card.direction, fall.cause)


@dataclass(frozen=True)
class Landing:
    """A square where earlier cards could leave Pedro, and how a card would fare from it."""

    square: Square
    card: Card | None = None  # without one, it only marks the square
    falls: bool = False


@dataclass(frozen=True)
class Ring:
    """A square that can be chosen, or has been."""

    square: Square
    tag: str = ""


@dataclass(frozen=True)
class Flag:
    """A level's goal."""

    square: Square
    tag: str = ""  # its place in a route


@dataclass(frozen=True)
class Heat:
    """A square's share of a shaded map."""

    square: Square
    shade: float  # from 0 to 1
    label: str


@dataclass(frozen=True)
class Legend:
    """What the palest and the darkest shade stand for."""

    low: str
    high: str


@dataclass(frozen=True)
class Note:
    """Somebody's own words on a square."""

    square: Square
    text: str


Mark = Route | Splash | Landing | Ring | Flag | Heat | Legend | Note


def heat_map(values: Mapping[Square, float]) -> list[Mark]:
    """Shades from zero, or from the lowest number, to the highest; and their legend."""
    if not values:
        return []
    write = number_writer(values.values())
    low, high = min(0, *values.values()), max(0, *values.values())
    # On a wide map of small chances, a label on each square would hide the shades.
    wide = write is percent and len(values) > _MOST_LABELS
    faint = sorted(values.values())[-_MOST_LABELS] if wide else 0
    shaded: list[Mark] = [
        Heat(square, (value - low) / (high - low), write(value) if abs(value) >= faint else "")
        for square, value in values.items()
        if value or low
    ]
    return [*shaded, Legend(write(low), write(high))]


def under_pedro(mark: Mark, piranhas: Sequence[Square]) -> Iterator[Shape]:
    match mark:
        case Route(leg, supposed):
            yield from _route(leg, supposed)
        case Splash():
            x, y = _beyond(mark.square, mark.direction)
            yield Group(SPLASH, x, y, 0.48)
            if any(dist(centre(piranha), (x, y)) < SQUARE / 2 for piranha in piranhas):
                yield Group(PIRANHA, x, y, 0.3)
            else:
                cross = Path("M-5 -5 L5 5 M5 -5 L-5 5", stroke=DANGER, width=3.5)
                yield Group((cross,), x, y)
        case Heat(square, shade):
            x, y = centre(square)
            yield box(x - 19, y - 19, 38, 38, 5, _heat(shade))
        case Flag(square):
            yield dot(*centre(square), 17, faded(WHITE, 0.55), DANGER, 1.5)
            yield Group(FLAG, *centre(square), 0.36)
        case Ring(square):
            yield dot(*centre(square), 20, stroke=INK, width=5.5)
            yield dot(*centre(square), 20, stroke=GOLD, width=3.2)


def over_pedro(mark: Mark, board: Board) -> Iterator[Shape]:
    if isinstance(mark, Landing):
        yield Group(_landing(mark.card, mark.falls), *centre(mark.square))
    if isinstance(mark, Heat) and mark.label:
        x, y = centre(mark.square)
        yield from _pill(mark.label, x, y + 12, 10.5, WHITE, "#2d0a57")
    if isinstance(mark, Legend):
        yield from _legend(mark, *size(board))
    if isinstance(mark, Note):
        x, y = centre(mark.square)
        half = _half_width(mark.text, 12)
        yield from _pill(mark.text, min(max(x, half), size(board)[0] - half), y - 4, 12, INK, PAPER)
    if isinstance(mark, Flag) and mark.tag:
        x, y = centre(mark.square)
        yield from _pill(mark.tag, x - 11, y + 11, 12, WHITE, DANGER)
    if isinstance(mark, Ring) and mark.tag:
        x, y = centre(mark.square)
        yield dot(x + 12, y + 12, 9, INK, GOLD, 1.5)
        yield Label(mark.tag, x + 12, y + 12, 12, WHITE)
    if isinstance(mark, Splash):
        x, y = _beyond(mark.square, mark.direction)
        # The label goes on the side away from Pedro, unless that is off the picture.
        if mark.cause == "edge" and mark.direction in ("up", "down"):
            x += 50
        else:
            y += -28 if mark.direction == "up" else 28
        text = tr(_CAUSES[mark.cause])
        yield from _pill(text, max(x, _half_width(text, 12) + 1), y, 12, WHITE, DANGER)


def _landing(card: Card | None, falls: bool) -> tuple[Shape, ...]:
    """A tick or a splash, with a pointer to where the card goes."""
    if not card:
        return (dot(0, 0, 7, GOLD, INK, 2),)
    colour = DANGER if falls else _SAFE
    pointer = Group(
        (Path("M0 -19 L5.5 -11 L-5.5 -11 Z", colour, WHITE, 1),), turn=TURN[card.direction]
    )
    if falls:
        cross = Path("M-4 -4 L4 4 M4 -4 L-4 4", stroke=DANGER, width=3)
        return Group(SPLASH, 0, 0, 0.33), pointer, cross
    tick = Path("M-4.5 0 L-1.5 3.5 L4.5 -3.5", stroke=WHITE, width=2.6)
    return pointer, dot(0, 0, 9.5, _SAFE, WHITE, 1.2), tick


def _heat(shade: float) -> str:
    """Faint shades let the water through. So does any, a little, for the land under it."""
    return faded(_HEAT[round(shade * (len(_HEAT) - 1))], min(0.3 + 3 * shade, 0.8))


def _half_width(text: str, size: float) -> float:
    return size * (0.45 + 0.31 * len(text))


def _pill(text: str, x: float, y: float, size: float, ink: str, fill: str) -> Iterator[Shape]:
    half, tall = _half_width(text, size), 1.45 * size
    yield box(x - half, y - tall / 2, 2 * half, tall, tall / 2, fill, ink, 0.08 * size)
    yield Label(text, x, y, size, ink)


def _legend(legend: Legend, width: int, height: int) -> Iterator[Shape]:
    """On the lowest bank, where it covers no square."""
    x, y = width / 2, height - BANK / 2
    end = max(_half_width(legend.low, 13), _half_width(legend.high, 13))
    yield box(x - 44 - 2 * end, y - 12, 88 + 4 * end, 24, 8, PAPER, INK, 1.2)
    yield box(x - 40, y - 7, 80, 14, 0, WATER)
    yield from (box(x - 40 + 16 * n, y - 7, 16, 14, 0, _heat(n / 4)) for n in range(5))
    yield Label(legend.low, x - 42 - end, y, 13, INK)
    yield Label(legend.high, x + 42 + end, y, 13, INK)


def _beyond(square: Square, direction: str) -> tuple[float, float]:
    (x, y), (dx, dy) = centre(square), DIRECTIONS[direction]
    return x + dx * SQUARE * 0.95, y + dy * SQUARE * 0.95


def _route(leg: Leg, supposed: bool) -> Iterator[Shape]:
    colour = LANDSCAPES[leg.card.direction].dark
    for x, y in map(centre, leg.laid):
        yield Oval(x, y, 16, 14, faded("#e9e6df", 0.85), INK, 1.2)
    x0, y0 = centre(leg.start)
    x1, y1 = _beyond(leg.end, leg.card.direction) if leg.fall else centre(leg.end)
    line = f"M{x0:g} {y0:g} L{x1:g} {y1:g}"
    yield Path(line, stroke=WHITE, width=8)
    yield Path(line, stroke=colour, width=4.5, dash=7 if supposed else 0)
    if not leg.fall:
        head = Path("M0 -12 L10 6 L-10 6 Z", colour, WHITE, 2)
        yield Group((head,), x1, y1, turn=TURN[leg.card.direction])
    for number, (x, y) in enumerate(map(centre, leg.laid), 1):
        yield dot(x + 12, y + 12, 7, INK, WHITE, 1.2)
        yield Label(str(number), x + 12, y + 12, 9.5, WHITE)
