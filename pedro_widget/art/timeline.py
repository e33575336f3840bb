"""Beats as a timeline: plain data that a browser plays by itself, knowing no rule.

`backdrop` is the pieces that never move. Each of a beat's `shots` lasts `ms`, and has `sprites`:
a number in `art` (SVG), then its places at even intervals, each as x, y, x scale, y scale and turn.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any

from ..engine import State
from ..engine.events import (
    Bite,
    CardShown,
    Event,
    Fall,
    GameOver,
    HandsRefilled,
    Pay,
    SombreroPassed,
)
from .marks import Mark
from .motion import Beat, Frame, beats
from .river import size
from .scene import Scene
from .shapes import Drawing, Group
from .svg import elements, svg

Timeline = dict[str, Any]

_HOLD_MS = {CardShown: 620, Fall: 900, Bite: 700, HandsRefilled: 1500}
_LAST_HOLD_MS = 450


def worth_playing(state: State, events: Iterable[Event], marks: Sequence[Mark] = ()) -> list[Beat]:
    """The beats up to any pay-out, which does not happen on the board."""
    on_the_board = takewhile(lambda event: not isinstance(event, Pay), events)
    seen = (event for event in on_the_board if not isinstance(event, SombreroPassed | GameOver))
    return list(beats(state, seen, marks))


def timeline(played: Sequence[Beat]) -> Timeline:
    scenes = [scene for beat in played for scene in (*(s.scene for s in beat.shots), beat.scene)]
    everywhere = set.intersection(*({*scene.pieces()} for scene in scenes))
    art: dict[Drawing, int] = {}

    def shot(scene: Scene, frames: Sequence[Frame], ms: int) -> dict[str, Any]:
        still = [*(piece for piece in scene.pieces() if piece not in everywhere), *scene.figures()]
        tracks = [[s if isinstance(s, Group) else Group((s,))] for s in still]
        tracks += map(list, zip(*frames, strict=True))
        sprites = [[art.setdefault(t[0].parts, len(art)), *map(_place, t)] for t in tracks]
        return {"ms": ms, "sprites": sprites}

    def shots(beat: Beat) -> Iterator[dict[str, Any]]:
        yield from (shot(*moving, moving.ms) for moving in beat.shots)
        if hold := _HOLD_MS.get(type(beat.event), 0) + _LAST_HOLD_MS * (beat is played[-1]):
            yield shot(beat.scene, (), hold)

    backdrop = tuple(piece for piece in scenes[0].pieces() if piece in everywhere)
    return {
        "beats": [{"shots": list(shots(beat))} for beat in played],
        "art": [elements(drawing) for drawing in art],
        "backdrop": svg(backdrop, *size(scenes[0].board)),
    }


def _place(group: Group) -> list[float]:
    across = -group.scale if group.mirror else group.scale
    return [round(n, 2) for n in (group.x, group.y, across, group.scale, group.turn)]
