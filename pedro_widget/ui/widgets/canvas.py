"""The ipycanvas painter. This is the one module that uses ipycanvas's private API.

ipycanvas's shared manager remembers which canvas is current and leaves out the command that
selects it, so a browser that joins later throws and stays blank. Each board therefore has its own
manager, and each batch of commands is complete in itself.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import radians, tau

from ipycanvas.canvas import COMMANDS, Canvas, _CanvasManager
from ipywidgets import Layout

from ...art.river import size
from ...art.scene import Scene, stone_on
from ...art.shapes import FONT, Group, Label, Oval, Path, Shape
from ..table.frame import HEIGHT, WIDTH, fit

Command = list[object]

_SEGMENTS = {
    "M": "moveTo",
    "L": "lineTo",
    "Q": "quadraticCurveTo",
    "C": "bezierCurveTo",
    "Z": "closePath",
}


class BoardCanvas:
    """Paints scenes. What stays put is kept on a second, hidden canvas, and copied each frame."""

    def __init__(self, layout: Layout) -> None:
        self._manager = _CanvasManager()
        self.widget, self._ground = (
            Canvas(
                width=WIDTH,
                height=HEIGHT,
                layout=layout,
                _canvas_manager=self._manager,
                _send_client_ready_event=False,  # the stage knows when a browser arrives
            )
            for _ in range(2)
        )
        self._grounded: Scene | None = None
        self._shown: Scene | None = None
        self._played: Sequence[Scene] = ()

    def forget(self) -> None:
        """A new browser starts with blank canvases."""
        self._grounded = self._shown = None

    def show(self, scene: Scene, frames: Sequence[Scene], frame_ms: int) -> None:
        fresh = frames if frames is not self._played else ()
        if scene == self._shown and not fresh:
            return
        commands: list[Command] = []
        for frame in fresh:
            commands += [*self._paint(frame), _call("sleep", frame_ms)]
        # Ending on the hidden canvas spares the next batch one copy to the screen.
        commands += [*self._paint(scene), _select(self._ground)]
        self._manager._send_custom(commands)
        self._shown, self._played = scene, frames

    def close(self) -> None:
        for widget in (self.widget, self._ground, self._manager):
            widget.close()

    def _paint(self, scene: Scene) -> list[Command]:
        return [
            *self._lay_ground(scene),
            _select(self.widget),
            _set("global_composite_operation", "copy"),  # one pass, with no clearing first
            _call("drawImage", f"IPY_MODEL_{self._ground.model_id}", 0, 0),
            _set("global_composite_operation", "source-over"),
            *_fitted(scene, scene.figures()),
        ]

    def _lay_ground(self, scene: Scene) -> list[Command]:
        old, self._grounded = self._grounded, scene
        if (
            old is None
            or (old.board, old.piranhas) != (scene.board, scene.piranhas)
            or not set(old.stones) <= set(scene.stones)
        ):
            wipe = _call("clearRect", 0, 0, WIDTH, HEIGHT)
            return [_select(self._ground), wipe, *_fitted(scene, scene.ground())]
        new = [stone_on(square) for square in scene.stones if square not in old.stones]
        return [_select(self._ground), *_fitted(scene, new)] if new else []


def _fitted(scene: Scene, shapes: Iterable[Shape]) -> list[Command]:
    left, top, scale = fit(*size(scene.board))
    style = {
        "line_cap": "round",
        "line_join": "round",
        "text_align": "center",
        "text_baseline": "alphabetic",
    }
    return [
        *(_set(name, value) for name, value in style.items()),
        *_commands(Group(tuple(shapes), left, top, scale)),
    ]


def _commands(shape: Shape) -> list[Command]:
    if not isinstance(shape, Group):
        return _strokes(shape)
    commands = [_call("save"), _call("translate", shape.x, shape.y)]
    if shape.turn:
        commands.append(_call("rotate", radians(shape.turn)))
    commands.append(_call("scale", -shape.scale if shape.mirror else shape.scale, shape.scale))
    for part in shape.parts:
        commands += _commands(part)
    return [*commands, _call("restore")]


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
        commands.append(_call("ellipse", shape.x, shape.y, shape.rx, shape.ry, 0, 0, tau))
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
