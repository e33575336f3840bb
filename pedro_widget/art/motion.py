"""Events as motion. A browser's playback and a GIF are both made of these beats."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from math import cos, pi, sin
from typing import NamedTuple

from ..engine import DIRECTIONS, Square, State
from ..engine.events import Bite, CardShown, Event, Fall, Step, StoneLaid
from .marks import Mark, Splash
from .palette import WHITE, faded
from .river import SQUARE, centre
from .scene import Scene, pedro_at, piranha_on, stone_on
from .shapes import Group, Oval, dot

FRAME_MS = 36

Frame = tuple[Group, ...]

_RIPPLE = (Oval(0, 0, 22, 15, stroke=faded(WHITE, 0.8), width=2),)
_DROP = (dot(0, 0, 4.5, WHITE),)


class Shot(NamedTuple):
    """Things that move in front of a scene. Every frame places the same things, in one order."""

    scene: Scene
    frames: Sequence[Frame]

    @property
    def ms(self) -> int:
        return FRAME_MS * (len(self.frames) - 1)


class Beat(NamedTuple):
    """One event: how it moves, and the table just after it."""

    event: Event
    shots: Sequence[Shot]
    state: State
    scene: Scene


def beats(state: State, events: Iterable[Event], marks: Sequence[Mark] = ()) -> Iterator[Beat]:
    for event in events:
        moving = shots(Scene.of(state, marks), event)
        state = _shown_after(state, event)
        if isinstance(event, Fall):
            marks = [*marks, Splash.of(event)]
        yield Beat(event, moving, state, Scene.of(state, marks))


def shots(scene: Scene, event: Event) -> list[Shot]:
    """The way from the scene before an event to the scene after it."""
    away = replace(scene, pedro=None)
    match event:
        case StoneLaid(_, square):
            return [_shot(scene, 5, lambda t: _dropping(square, t))]
        case Step(_, square) if start := scene.pedro:
            return [_shot(away, 6, lambda t: pedro_at(*_hop(start, square, t), "happy", _lift(t)))]
        case Fall(_, card, _, square):
            (x, y), (dx, dy) = centre(square), (SQUARE * n for n in DIRECTIONS[card.direction])
            return [
                _shot(away, 6, lambda t: pedro_at(x + dx * t, y + dy * t, "scared", _lift(t))),
                _shot(away, 12, lambda t: _sinking(x + dx, y + dy, t)),
            ]
        case Bite(_, Square() as square):
            rest = tuple(piranha for piranha in scene.piranhas if piranha != square)
            return [_shot(replace(scene, piranhas=rest), 10, lambda t: _lifted_out(square, t))]
    return []


def _shown_after(state: State, event: Event) -> State:
    """The table in mid-move, just after an event. This only mirrors what the event says."""

    def added(counts: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
        return (*counts[:seat], counts[seat] + more, *counts[seat + 1 :])

    match event:
        case CardShown(seat, card):
            hands = list(state.hands)
            hands[seat] = tuple(held for held in hands[seat] if held != card)
            return state._replace(hands=tuple(hands))
        case StoneLaid(seat, square):
            return state._replace(
                stones=(*state.stones, square), stocks=added(state.stocks, seat, -1)
            )
        case Step(_, square):
            return state._replace(pedro=square)
        case Bite(seat, square):
            rest = tuple(piranha for piranha in state.piranhas if piranha != square)
            return state._replace(piranhas=rest, bites=added(state.bites, seat, 1))
    return state


def _shot(scene: Scene, steps: int, frame: Callable[[float], Frame]) -> Shot:
    """`frame` takes the time, from 0 to 1."""
    return Shot(scene, [frame(n / steps) for n in range(steps + 1)])


def _hop(start: Square, end: Square, t: float) -> tuple[float, float]:
    (x0, y0), (x1, y1) = centre(start), centre(end)
    return x0 + (x1 - x0) * t, y0 + (y1 - y0) * t


def _lift(t: float) -> float:
    return 0.4 * SQUARE * sin(pi * t)


def _dropping(square: Square, t: float) -> Frame:
    stone = stone_on(square)
    falling = replace(stone, y=stone.y - 36 * (1 - t * t), scale=stone.scale * (1.4 - 0.4 * t))
    return Group(_RIPPLE, stone.x, stone.y, t), falling


def _sinking(x: float, y: float, t: float) -> Frame:
    angles = [pi * n / 8 for n in range(1, 8)]
    return (
        *(Group(_RIPPLE, x, y + 6, reach * t) for reach in (1.1, 1.8)),
        *pedro_at(x, y, "scared", -8 * t, max(0, 1 - 1.3 * t)),
        *(
            Group(_DROP, x + 44 * t * cos(a), y - 84 * t * sin(a) + 60 * t * t, 1 - t * t)
            for a in angles
        ),
    )


def _lifted_out(square: Square, t: float) -> Frame:
    fish = piranha_on(square)
    return (replace(fish, y=fish.y - 24 * t, scale=0.7 * sin(pi * (0.2 + 0.8 * t)), turn=90 * t),)
