"""The three ways to fall, each a short comedy. All end with Pedro back on the last safe square."""

from collections.abc import Iterator
from dataclasses import replace
from math import cos, pi, sin

from ..engine import DIRECTIONS
from ..engine.events import Fall
from .palette import GOLD, INK, WHITE
from .pieces import PIRANHA, SPLASH, STAR
from .river import SQUARE, footing
from .scene import Scene, pedro_at
from .shapes import Group, Path, dot
from .shots import RIPPLE, Frame, Point, Shot, between, hop, shot

_DROP = (dot(0, 0, 4.5, WHITE),)
_BUBBLE = (dot(0, 0, 5, "#d9f3f8", WHITE, 1.5),)
_OH = tuple(
    part
    for colour, width in ((INK, 7), (GOLD, 4))
    for part in (Path("M0 -11 L0 0", stroke=colour, width=width), dot(0, 7, width / 2, colour))
)


def falling(scene: Scene, fall: Fall) -> Iterator[Shot]:
    stage, safe = replace(scene, away=True), footing(scene.board, fall.square)
    dx, dy = DIRECTIONS[fall.card.direction]
    beyond = safe[0] + SQUARE * dx, safe[1] + SQUARE * dy
    if fall.cause == "edge":
        yield from _over_the_edge(stage, safe, beyond, dx or 1)
        return
    yield shot(stage, 6, lambda t: hop(safe, beyond, t), "step")
    if fall.cause == "water":
        yield from _treading_air(stage, safe, beyond)
    else:
        others = tuple(square for square in scene.piranhas if square != fall.into)
        yield from _bitten(replace(stage, piranhas=others), safe, beyond)


def _treading_air(stage: Scene, safe: Point, beyond: Point) -> Iterator[Shot]:
    """He runs on the spot until he notices. Then there are only bubbles."""
    x, y = beyond

    def running(t: float) -> Frame:
        return pedro_at(x, y, "happy", 9 + 2 * sin(12 * pi * t), turn=12 * sin(6 * pi * t))

    def noticing(t: float) -> Frame:
        return *pedro_at(x, y, "scared", 9), Group(_OH, x + 18, y - 44, min(4 * t, 1.2), 12)

    def sinking(t: float) -> Frame:
        return (
            *(Group(RIPPLE, x, y + 6, reach * t) for reach in (1.1, 1.8)),
            *pedro_at(x, y, "scared", 9 - 40 * min(t, 0.5), max(0, 1 - 2.2 * t)),
            *(
                Group(_DROP, x + 44 * t * cos(a), y - 94 * t * sin(a) + 64 * t * t, 1 - t * t)
                for a in (pi * n / 6 for n in range(1, 6))
            ),
        )

    def bubbling(t: float) -> Frame:
        rises = [max(0, min(2 * t - n / 2, 1)) for n in range(3)]
        return tuple(
            Group(_BUBBLE, x + 7 * (n - 1), y + 6 - 26 * rise, 1.3 * sin(pi * rise))
            for n, rise in enumerate(rises)
        )

    yield shot(stage, 12, running)
    yield shot(stage, 9, noticing)
    yield shot(stage, 10, sinking, "splash")
    yield shot(stage, 10, bubbling)
    yield shot(stage, 8, lambda t: hop(beyond, safe, t, "scared", 2, size=min(3 * t, 1)))


def _bitten(stage: Scene, safe: Point, beyond: Point) -> Iterator[Shot]:
    """He goes up like a rocket, with the piranha on the seat of his trousers."""
    x, y = beyond
    height = min(64, y - 34)

    def snapping(t: float) -> Frame:
        fish = Group(PIRANHA, x + 5, y + 18 * t, 0.36 + 0.14 * sin(pi * t / 2), 70 * min(3 * t, 1))
        return Group(SPLASH, x, y, 0.75 * sin(pi * t)), *pedro_at(x, y, "scared", 6 * t), fish

    def soaring(t: float) -> Frame:
        lift, wag = height * sin(pi * t / 2), sin(7 * pi * t)
        fish = Group(PIRANHA, x + 4 - 5 * wag, y + 22 - lift, 0.46, 70 + 25 * wag)
        return *pedro_at(x, y, "scared", lift, turn=10 * wag), fish

    def dropping(t: float) -> Frame:
        lift = height * (1 - t * t)
        he = pedro_at(*between(beyond, safe, t), "scared", lift, turn=360 * t)
        return Group(PIRANHA, x, y + 22 * (1 - t) - lift, 0.46 - 0.1 * t, 70 * (1 - t)), *he

    yield shot(stage, 8, snapping, "bite")
    yield shot(stage, 18, soaring, "whistle")
    yield shot(stage, 12, dropping)


def _over_the_edge(stage: Scene, safe: Point, beyond: Point, side: int) -> Iterator[Shot]:
    """He windmills on the brink, spins away to a speck, and drops back in, seeing stars."""
    brink = between(safe, beyond, 0.5)

    def windmilling(t: float) -> Frame:
        place = between(safe, brink, min(4 * t, 1))
        return pedro_at(*place, "scared", turn=side * t * (25 + 30 * sin(6 * pi * t)))

    def vanishing(t: float) -> Frame:
        place = between(brink, beyond, 1.4 * t)
        return pedro_at(*place, "scared", -13 * t, 1 - t, side * (25 + 900 * t))

    def dazed(t: float) -> Frame:
        x, y = safe
        lift = 90 * max(0, 1 - 4 * t) ** 2
        turns = [3 * pi * t + n * 2 * pi / 3 for n in range(3)]
        stars = [
            Group(STAR, x + 15 * cos(a), y - 38 + 5 * sin(a), 0.13 * (t > 0.25)) for a in turns
        ]
        return *pedro_at(x, y, "worried", lift), *stars

    yield shot(stage, 20, windmilling)
    yield shot(stage, 16, vanishing, "tumble")
    yield shot(stage, 20, dazed, "splash")
