"""Where the action is, for a screen too small to show the whole board large."""

from collections.abc import Iterable, Iterator

from ..engine import DIRECTIONS, Card, Square
from .marks import Flag, Landing, Mark, Ring, Route, Splash
from .river import SQUARE, centre, size
from .scene import Scene
from .shots import Point

_AROUND = 0.95 * SQUARE  # each point of interest

Box = tuple[float, float, float, float]  # left, top, right, bottom


def focus(scene: Scene, *also: Square) -> list[float]:
    """The point to look at, then the box that must be in view."""
    marked = (point for mark in scene.marks for point in _points(mark))
    return _focus(scene, [*marked, *map(centre, also)])


def reveal(scene: Scene, card: Card) -> tuple[Box, list[float]]:
    """Where a card turns over, beside Pedro and off its own path; and the focus for its walk."""
    (x, y), (dx, dy), (width, height) = (
        centre(scene.pedro),
        DIRECTIONS[card.direction],
        size(scene.board),
    )
    tall = min(max(0.26 * height, 84), 130)
    wide = 0.72 * tall
    if dx:
        left, top = x - wide / 2, y - 44 - tall if y > height / 2 else y + 26
    else:
        left, top = x - 28 - wide if x > width / 2 else x + 28, y - tall / 2
    left, top = min(max(left, 4), width - wide - 4), min(max(top, 4), height - tall - 4)
    inset = _AROUND  # the card needs no room around it
    corners = [(left + inset, top + inset), (left + wide - inset, top + tall - inset)]
    end = x + dx * card.steps * SQUARE, y + dy * card.steps * SQUARE
    return (left, top, left + wide, top + tall), _focus(scene, [*corners, end])


def _focus(scene: Scene, points: Iterable[Point]) -> list[float]:
    xs, ys = zip(pedro := centre(scene.pedro), *points, strict=True)
    box = min(xs) - _AROUND, min(ys) - _AROUND, max(xs) + _AROUND, max(ys) + _AROUND
    return [round(n) for n in (*pedro, *box)]


def _points(mark: Mark) -> Iterator[Point]:
    match mark:
        case Route(leg):
            yield centre(leg.end)
        case Splash(square, direction):
            (x, y), (dx, dy) = centre(square), DIRECTIONS[direction]
            yield x + dx * SQUARE, y + dy * SQUARE
        case Ring(square) | Flag(square) | Landing(square):
            yield centre(square)
