"""A shot: things that move in front of a scene."""

from collections.abc import Callable, Sequence
from math import pi, sin
from typing import NamedTuple

from .palette import WHITE, faded
from .pieces import Mood
from .scene import Scene, pedro_at
from .shapes import Group, Oval

FRAME_MS = 36

Frame = tuple[Group, ...]
Point = tuple[float, float]

RIPPLE = (Oval(0, 0, 22, 15, stroke=faded(WHITE, 0.8), width=2),)


class Shot(NamedTuple):
    """Every frame places the same things, in one order. With no frames, the scene is held."""

    scene: Scene
    ms: int
    sound: str = ""  # one of sound.js
    frames: Sequence[Frame] = ()


def shot(scene: Scene, steps: int, frame: Callable[[float], Frame], sound: str = "") -> Shot:
    """`frame` takes the time, from 0 to 1."""
    return Shot(scene, FRAME_MS * steps, sound, [frame(n / steps) for n in range(steps + 1)])


def between(start: Point, end: Point, t: float) -> Point:
    return start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t


def hop(
    start: Point, end: Point, t: float, mood: Mood = "happy", height: float = 1, size: float = 1
) -> Frame:
    return pedro_at(*between(start, end, t), mood, 16 * height * sin(pi * t), size)
