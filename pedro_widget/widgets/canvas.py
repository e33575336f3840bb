"""The ipycanvas painter. This module and static/canvas.js use ipycanvas's private API.

ipycanvas's shared manager remembers which canvas is current and leaves out the command that
selects it, so a browser that joins later throws and stays blank. Each board therefore has its own
manager, and each batch of commands is complete in itself.

The canvas is painted as if it were one unit wide and one high. The browser gives it its pixels.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import radians

from ipycanvas.canvas import COMMANDS, Canvas, _CanvasManager
from ipywidgets import Layout, Widget

from ..art.river import SQUARE, centre, size, squares
from ..art.scene import Scene
from ..art.shapes import FONT, Group, Label, Oval, Path, Shape

Command = list[object]

_SEGMENTS = {
    "M": "moveTo",
    "L": "lineTo",
    "Q": "quadraticCurveTo",
    "C": "bezierCurveTo",
    "Z": "closePath",
}
_STYLE = {"line_cap": "round", "line_join": "round", "text_align": "center"}
_FULL_CIRCLE = 6.3


class Painter:
    """Paints scenes. What stays put is kept on a second, hidden canvas, and copied each time."""

    def __init__(self, layout: Layout) -> None:
        self._manager = _CanvasManager()
        self._canvas, self._ground = (
            Canvas(
                width=1,
                height=1,
                layout=layout,
                _canvas_manager=self._manager,
                _send_client_ready_event=False,  # our own script asks, once it has a size
            )
            for _ in range(2)
        )
        self._shown: Scene | None = None

    @property
    def widgets(self) -> dict[str, Widget]:
        return {"canvas": self._canvas, "ground": self._ground, "manager": self._manager}

    def paint(self, scene: Scene, afresh: bool = False) -> None:
        """`afresh` is for a browser whose canvases are blank."""
        old, self._shown = None if afresh else self._shown, scene
        if scene == old:
            return
        self._manager._send_custom(
            [
                *self._lay_ground(old, scene),
                _select(self._canvas),
                _set("global_composite_operation", "copy"),  # one pass, with no clearing first
                _call("drawImage", f"IPY_MODEL_{self._ground.model_id}", 0, 0, 1, 1),
                _set("global_composite_operation", "source-over"),
                *_fitted(scene, _painted(scene.figures())),
                _select(self._ground),  # spares the next batch one copy to the screen
            ]
        )

    def _lay_ground(self, old: Scene | None, scene: Scene) -> list[Command]:
        if old is None or old.board != scene.board:
            wipe = _call("clearRect", 0, 0, 1, 1)
            return [_select(self._ground), wipe, *_fitted(scene, _painted(scene.ground()))]
        if (old.pedro, old.stones, old.piranhas) == (scene.pedro, scene.stones, scene.piranhas):
            return []
        before, after = {*old.pieces()}, {*scene.pieces()}
        changes = [*_bare(scene, before - after), *_painted(after - before)]
        return [_select(self._ground), *_fitted(scene, changes)]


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
            _set("fill_style", shape.fill),
            _call("fillText", shape.text, shape.x, shape.y + 0.36 * shape.size),
        ]
    commands = [_call("beginPath")]
    if isinstance(shape, Oval):
        commands.append(_call("ellipse", shape.x, shape.y, shape.rx, shape.ry, 0, 0, _FULL_CIRCLE))
    else:
        commands += [_call(_SEGMENTS[kind], *numbers) for kind, numbers in shape.segments()]
    if shape.fill:
        commands += [_set("fill_style", shape.fill), _call("fill")]
    if shape.stroke:
        line = [_call("stroke")]
        if isinstance(shape, Path) and shape.dash:
            line = [_call("setLineDash", [shape.dash]), *line, _call("setLineDash", [])]
        commands += [_set("stroke_style", shape.stroke), _set("line_width", shape.width), *line]
    return commands


def _call(name: str, *arguments: object) -> Command:
    return [COMMANDS[name], arguments]


def _set(name: str, value: object) -> Command:
    return _call("set", Canvas.ATTRS[name], value)


def _select(canvas: Canvas) -> Command:
    return _call("switchCanvas", f"IPY_MODEL_{canvas.model_id}")
