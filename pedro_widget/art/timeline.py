"""Shots as a timeline: plain data that player.js plays by itself, knowing no rule.

`backdrop` is the pieces that never move. Each of a beat's `shots` lasts `ms`, may begin with a
`sound`, and has `sprites`: a number in `art` (SVG), then its places at even intervals, each as
x, y, x scale, y scale and turn. table/playback.py adds what happens around the board.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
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

# Every seat of a shared table is sent the same ones.
_elements, _svg = lru_cache(maxsize=256)(elements), lru_cache(maxsize=8)(svg)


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
    pieces = {id(scene): {_key(piece): piece for piece in scene.pieces()} for scene in scenes}
    everywhere = set.intersection(*({*one} for one in pieces.values()))
    art: dict[Drawing, int] = {}
    numbers: dict[int, tuple[int, Drawing]] = {}  # holding the drawing keeps its id its own

    def number(parts: Drawing) -> int:
        if id(parts) not in numbers:
            numbers[id(parts)] = art.setdefault(parts, len(art)), parts
        return numbers[id(parts)][0]

    def written(shot: Shot) -> dict[str, Any]:
        moved = (piece for key, piece in pieces[id(shot.scene)].items() if key not in everywhere)
        still = [*moved, *shot.scene.figures()]
        tracks = [[s if isinstance(s, Group) else Group((s,))] for s in still]
        tracks += map(list, zip(*shot.frames, strict=True))
        sprites = [[number(track[0].parts), *map(_place, track)] for track in tracks]
        return {"ms": shot.ms, "sprites": sprites} | ({"sound": shot.sound} if shot.sound else {})

    backdrop = tuple(piece for key, piece in pieces[id(scenes[0])].items() if key in everywhere)
    return {
        "beats": [{"shots": [*map(written, shots)]} for shots in played],
        "art": [*map(_elements, art)],
        "backdrop": _svg(backdrop, *size(scenes[0].board)),
    }


def _key(piece: Group) -> Hashable:
    """Pieces share their drawings, and to hash a whole one would cost most of a turn's time."""
    return id(piece.parts), piece.x, piece.y, piece.turn, piece.mirror


def _place(group: Group) -> list[float]:
    across = -group.scale if group.mirror else group.scale
    return [
        round(group.x),
        round(group.y),
        round(across, 2),
        round(group.scale, 2),
        round(group.turn),
    ]
