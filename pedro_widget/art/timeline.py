"""Shots as a timeline: plain data that player.js plays by itself, knowing no rule.

`backdrop` is the pieces that never move. Each of a beat's `shots` lasts `ms`, may begin with a
`sound`, and has `sprites`: a number in `art` (SVG), then its places at even intervals, each as
x, y, x scale, y scale and turn. table/playback.py adds what happens around the board.
"""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any

from ..engine import State
from ..engine.events import CardShown, Event, Fall, GameOver, HandsRefilled, Pay, SombreroPassed
from .marks import Mark
from .motion import Beat, beats
from .river import size
from .shapes import Drawing, Group
from .shots import Shot
from .svg import elements, svg

Timeline = dict[str, Any]

PLAYER, PLAYER_STYLES = (Path(__file__).with_name(name) for name in ("player.js", "player.css"))

_HOLDS = {CardShown: (640, "card"), Fall: (600, ""), HandsRefilled: (900, "card")}


def worth_playing(state: State, events: Iterable[Event], marks: Sequence[Mark] = ()) -> list[Beat]:
    """The beats up to any pay-out, which does not happen on the board, with their pauses."""
    on_the_board = takewhile(lambda event: not isinstance(event, Pay), events)
    seen = (event for event in on_the_board if not isinstance(event, SombreroPassed | GameOver))
    return [
        beat._replace(shots=[*beat.shots, Shot(beat.scene, *hold)])
        if (hold := _HOLDS.get(type(beat.event)))
        else beat
        for beat in beats(state, seen, marks)
    ]


def timeline(played: Sequence[Sequence[Shot]]) -> Timeline:
    """Takes the shots of each beat."""
    scenes = [shot.scene for shots in played for shot in shots]
    everywhere = set.intersection(*({*scene.pieces()} for scene in scenes))
    art: dict[Drawing, int] = {}

    def written(shot: Shot) -> dict[str, Any]:
        scene = shot.scene
        still = [*(piece for piece in scene.pieces() if piece not in everywhere), *scene.figures()]
        tracks = [[s if isinstance(s, Group) else Group((s,))] for s in still]
        tracks += map(list, zip(*shot.frames, strict=True))
        sprites = [[art.setdefault(t[0].parts, len(art)), *map(_place, t)] for t in tracks]
        return {"ms": shot.ms, "sprites": sprites} | ({"sound": shot.sound} if shot.sound else {})

    backdrop = tuple(piece for piece in scenes[0].pieces() if piece in everywhere)
    return {
        "beats": [{"shots": [*map(written, shots)]} for shots in played],
        "art": [elements(drawing) for drawing in art],
        "backdrop": svg(backdrop, *size(scenes[0].board)),
    }


def _place(group: Group) -> list[float]:
    across = -group.scale if group.mirror else group.scale
    return [
        round(group.x),
        round(group.y),
        round(across, 2),
        round(group.scale, 2),
        round(group.turn),
    ]
