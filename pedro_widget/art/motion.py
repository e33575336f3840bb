"""Events as motion. A browser's playback and a GIF are both made of these beats."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from math import pi, sin
from typing import NamedTuple

from ..engine import Square, State
from ..engine.events import Bite, CardShown, Event, Fall, Step, StoneLaid
from .falls import falling
from .marks import Mark, Splash
from .river import footing
from .scene import Scene, pedro_at, piranha_on, stone_on
from .shapes import Group
from .shots import RIPPLE, Frame, Shot, hop, shot


class Beat(NamedTuple):
    """One event: how it moves, and the table just after it."""

    event: Event
    shots: Sequence[Shot]
    state: State
    scene: Scene


def beats(state: State, events: Iterable[Event], marks: Sequence[Mark] = ()) -> Iterator[Beat]:
    for event, following in pairwise(chain(events, [None])):
        assert event
        moving = shots(Scene.of(state, marks), event)
        state = _shown_after(state, event)
        if isinstance(event, Fall):
            marks = [*marks, Splash.of(event)]
        scene = Scene.of(state, marks)
        stops = isinstance(event, Step) and not isinstance(following, Step | StoneLaid | Fall)
        if stops and scene.mood == "worried":
            moving.append(_teetering(scene))
        yield Beat(event, moving, state, scene)


def shots(scene: Scene, event: Event) -> list[Shot]:
    """The way from the scene before an event to the scene after it."""
    match event:
        case StoneLaid(_, square):
            return [shot(scene, 5, lambda t: _dropping(square, t), "stone")]
        case Step(_, square):
            start, end = (footing(scene.board, at) for at in (scene.pedro, square))
            return [shot(replace(scene, away=True), 6, lambda t: hop(start, end, t), "step")]
        case Fall():
            return list(falling(scene, event))
        case Bite(_, Square() as square):
            rest = tuple(piranha for piranha in scene.piranhas if piranha != square)
            fish = piranha_on(square, scene.pedro)
            return [shot(replace(scene, piranhas=rest), 10, lambda t: _lifted_out(fish, t), "bite")]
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


def _teetering(scene: Scene) -> Shot:
    x, y = footing(scene.board, scene.pedro)

    def wobble(t: float) -> Frame:
        lean = 24 * (1 - t) * sin(4 * pi * t)
        return pedro_at(x + lean / 4, y, "worried", turn=lean)

    return shot(replace(scene, away=True), 12, wobble)


def _dropping(square: Square, t: float) -> Frame:
    stone = stone_on(square)
    falling = replace(stone, y=stone.y - 36 * (1 - t * t), scale=stone.scale * (1.4 - 0.4 * t))
    return Group(RIPPLE, stone.x, stone.y, t), falling


def _lifted_out(fish: Group, t: float) -> Frame:
    return (replace(fish, y=fish.y - 24 * t, scale=0.7 * sin(pi * (0.2 + 0.8 * t)), turn=90 * t),)
