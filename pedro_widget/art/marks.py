"""What is drawn on top of the board to explain it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import dist

from ..engine import DIRECTIONS, Square
from ..engine.events import Fall
from ..engine.walking import Cause, Leg
from .emblems import TURN
from .palette import DANGER, GOLD, INK, LANDSCAPES, WHITE, faded
from .pieces import FLAG, PIRANHA, SPLASH
from .river import SQUARE, centre
from .shapes import Group, Label, Oval, Path, Shape, box, dot

_CAUSES = {"edge": "Edge!", "piranha": "Piranha!", "water": "No stone!"}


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
class Ring:
    """A square that can be chosen, or has been."""

    square: Square
    tag: str = ""


@dataclass(frozen=True)
class Flag:
    """A level's goal."""

    square: Square


@dataclass(frozen=True)
class Heat:
    """The chance that Pedro stands on a square."""

    square: Square
    chance: float


Mark = Route | Splash | Ring | Flag | Heat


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
        case Heat(square, chance):
            x, y = centre(square)
            yield box(
                x - 19, y - 19, 38, 38, 5, faded("#4a148c", min(0.85, 0.06 + 3 * chance**0.7))
            )
        case Flag(square):
            yield dot(*centre(square), 17, faded(WHITE, 0.55), DANGER, 1.5)
            yield Group(FLAG, *centre(square), 0.36)
        case Ring(square):
            yield dot(*centre(square), 20, stroke=INK, width=5.5)
            yield dot(*centre(square), 20, stroke=GOLD, width=3.2)


def over_pedro(mark: Mark) -> Iterator[Shape]:
    if isinstance(mark, Heat) and mark.chance >= 0.02:
        x, y = centre(mark.square)
        yield box(x - 15, y + 6, 30, 13, 5, "#2d0a57")
        yield Label(f"{mark.chance:.0%}", x, y + 12.5, 10.5, WHITE)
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
        text = _CAUSES[mark.cause]
        half = 8 + 3.3 * len(text)
        x = max(x, half + 1)
        yield box(x - half, y - 9, 2 * half, 18, 9, DANGER, WHITE, 1.5)
        yield Label(text, x, y, 11, WHITE)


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
