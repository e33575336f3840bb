"""A scene as commands for a browser's canvas, which is taken to be one unit wide and one high.

What stays put is kept on a second, hidden canvas, the ground, and copied from there each time.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import radians
from typing import Any

from .river import SQUARE, centre, size, squares
from .scene import Scene
from .shapes import FONT, Group, Label, Oval, Path, Shape

# A method of the 2D context, with its arguments. Besides those, "set" assigns to a property, and
# "switchCanvas" says which canvas is meant from then on.
Command = tuple[str, tuple[Any, ...]]

_SEGMENTS = {
    "M": "moveTo",
    "L": "lineTo",
    "Q": "quadraticCurveTo",
    "C": "bezierCurveTo",
    "Z": "closePath",
}
_STYLE = {"lineCap": "round", "lineJoin": "round", "textAlign": "center"}
_FULL_CIRCLE = 6.3


def repaint(old: Scene | None, scene: Scene, canvas: str, ground: str) -> list[Command]:
    """From the `old` scene, or from blank canvases, to this one. The canvases go by these names."""
    laying = _lay_ground(old, scene)
    return [
        *([_call("switchCanvas", ground), *laying] if laying else []),
        _call("switchCanvas", canvas),
        _set("globalCompositeOperation", "copy"),  # one pass, with no clearing first
        _call("drawImage", ground, 0, 0, 1, 1),
        _set("globalCompositeOperation", "source-over"),
        *_fitted(scene, _painted(scene.figures())),
        _call("switchCanvas", ground),  # spares ipycanvas's next batch one copy to the screen
    ]


def _lay_ground(old: Scene | None, scene: Scene) -> list[Command]:
    if old is None or old.board != scene.board:
        return [_call("clearRect", 0, 0, 1, 1), *_fitted(scene, _painted(scene.ground()))]
    if (old.pedro, old.stones, old.piranhas) == (scene.pedro, scene.stones, scene.piranhas):
        return []
    before, after = {*old.pieces()}, {*scene.pieces()}
    return _fitted(scene, [*_bare(scene, before - after), *_painted(after - before)])


def _bare(scene: Scene, gone: set[Group]) -> list[Command]:
    """Paint the river again where pieces lay. Its banks are most of a whole repaint."""
    corners = [(piece.x - SQUARE / 2, piece.y - SQUARE / 2) for piece in gone]
    holes = [_call("rect", *corner, SQUARE, SQUARE) for corner in corners]
    clip = [_call("save"), _call("beginPath"), *holes, _call("clip")]
    places = {(piece.x, piece.y) for piece in gone}
    water = squares(scene.board, [at for at in scene.board.squares if centre(at) in places])
    return [*clip, *_painted(water), _call("restore")] if gone else []


def _fitted(scene: Scene, commands: list[Command]) -> list[Command]:
    width, height = size(scene.board)
    style = [_set(name, value) for name, value in _STYLE.items()]
    fit = _call("scale", 1 / width, 1 / height)
    return [_call("save"), fit, *style, *commands, _call("restore")]


def _painted(shapes: Iterable[Shape]) -> list[Command]:
    return [command for shape in shapes for command in _commands(shape)]


def _commands(shape: Shape) -> list[Command]:
    if not isinstance(shape, Group):
        return _strokes(shape)
    commands = [_call("save"), _call("translate", shape.x, shape.y)]
    if shape.turn:
        commands.append(_call("rotate", round(radians(shape.turn), 3)))
    commands.append(_call("scale", -shape.scale if shape.mirror else shape.scale, shape.scale))
    return [*commands, *_painted(shape.parts), _call("restore")]


@lru_cache(maxsize=512)
def _strokes(shape: Path | Oval | Label) -> list[Command]:
    if isinstance(shape, Label):
        return [
            _set("font", f"bold {shape.size:g}px {FONT}"),
            _set("fillStyle", shape.fill),
            _call("fillText", shape.text, shape.x, shape.y + 0.36 * shape.size),
        ]
    commands = [_call("beginPath")]
    if isinstance(shape, Oval):
        commands.append(_call("ellipse", shape.x, shape.y, shape.rx, shape.ry, 0, 0, _FULL_CIRCLE))
    else:
        commands += [_call(_SEGMENTS[kind], *numbers) for kind, numbers in shape.segments()]
    if shape.fill:
        commands += [_set("fillStyle", shape.fill), _call("fill")]
    if shape.stroke:
        line = [_call("stroke")]
        if isinstance(shape, Path) and shape.dash:
            line = [_call("setLineDash", [shape.dash]), *line, _call("setLineDash", [])]
        commands += [_set("strokeStyle", shape.stroke), _set("lineWidth", shape.width), *line]
    return commands


def _call(name: str, *arguments: object) -> Command:
    return name, arguments


def _set(name: str, value: object) -> Command:
    return _call("set", name, value)
