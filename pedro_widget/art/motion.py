"""Events as frames. Each function starts from the scene before its event."""

from dataclasses import replace
from math import cos, pi, sin

from ..engine import DIRECTIONS, Square, State
from ..engine.events import Bite, CardShown, Event, Fall, Step, StoneLaid
from .palette import WHITE, faded
from .river import SQUARE, centre
from .scene import Pose, Scene, piranha_on, stone_on
from .shapes import Drawing, Oval, dot

FRAME_MS = 36


def frames(scene: Scene, event: Event) -> list[Scene]:
    """The moments between the scene before an event and the scene after it."""
    match event:
        case StoneLaid(_, square):
            return _drop(scene, square)
        case Step(_, square):
            return _hop(scene, square.x - scene.pedro.x, square.y - scene.pedro.y)
        case Fall():
            return _fall(scene, *DIRECTIONS[event.card.direction])
        case Bite(_, Square() as square):
            return _lift_out(scene, square)
    return []


def shown_after(state: State, event: Event) -> State:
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


def _moments(count: int) -> list[float]:
    return [n / (count + 1) for n in range(1, count + 1)]


def _drop(scene: Scene, square: Square) -> list[Scene]:
    stone = stone_on(square)
    return [
        replace(
            scene,
            effects=(
                Oval(stone.x, stone.y, 22 * t, 17 * t, stroke=faded(WHITE, 0.8), width=2),
                replace(stone, y=stone.y - 36 * (1 - t * t), scale=stone.scale * (1.4 - 0.4 * t)),
            ),
        )
        for t in _moments(4)
    ]


def _hop(scene: Scene, dx: int, dy: int) -> list[Scene]:
    return [replace(scene, pose=Pose(dx * t, dy * t, 0.4 * sin(pi * t))) for t in _moments(5)]


def _fall(scene: Scene, dx: int, dy: int) -> list[Scene]:
    x, y = centre(scene.pedro)
    leap = [replace(s, pose=replace(s.pose, mood="scared")) for s in _hop(scene, dx, dy)]
    sink = [
        replace(
            scene,
            pose=Pose(dx, dy, -0.2 * t, max(0, 1 - 1.3 * t), "scared"),
            effects=_spray(x + dx * SQUARE, y + dy * SQUARE, t),
        )
        for t in _moments(12)
    ]
    return leap + sink


def _spray(x: float, y: float, t: float) -> Drawing:
    foam = faded(WHITE, 1 - t * t)
    rings = [Oval(x, y + 6, r * t, r * t * 0.6, stroke=foam, width=3) for r in (26, 44)]
    angles = [pi * n / 8 for n in range(1, 8)]
    drops = [dot(x + 44 * t * cos(a), y - 84 * t * sin(a) + 60 * t * t, 3.5, foam) for a in angles]
    return (*rings, *drops)


def _lift_out(scene: Scene, square: Square) -> list[Scene]:
    fish = piranha_on(square)
    rest = tuple(piranha for piranha in scene.piranhas if piranha != square)
    return [
        replace(
            scene,
            piranhas=rest,
            effects=(
                replace(
                    fish, y=fish.y - 24 * t, scale=0.7 * sin(pi * (0.2 + 0.8 * t)), turn=90 * t
                ),
            ),
        )
        for t in _moments(10)
    ]
