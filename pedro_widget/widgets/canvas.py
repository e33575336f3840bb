"""The ipycanvas painter. This module and canvas.js use ipycanvas's private API.

ipycanvas's shared manager remembers which canvas is current and leaves out the command that
selects it, so a browser that joins later throws and stays blank. Each board therefore has its own
manager, and each batch of commands is complete in itself.

The canvas is painted as if it were one unit wide and one high. The browser gives it its pixels.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType

from ipywidgets import Layout, Widget

from ..art.canvas import Command, repaint
from ..art.scene import Scene
from ..text.language import language


class _LateImage:
    def __getattr__(self, name: str) -> object:
        return getattr(import_module("PIL.Image"), name)


@contextmanager
def _pillow_put_off() -> Iterator[None]:
    """ipycanvas imports Pillow at once, for methods that we never call. A browser may lack it."""
    stand_in = ModuleType("PIL")
    vars(stand_in)["Image"] = _LateImage()
    sys.modules.setdefault("PIL", stand_in)
    try:
        yield
    finally:
        if sys.modules["PIL"] is stand_in:
            del sys.modules["PIL"]


with _pillow_put_off():
    from ipycanvas.canvas import COMMANDS, Canvas, _CanvasManager

_PROPERTIES = {name.replace("_", ""): number for name, number in Canvas.ATTRS.items()}


class Painter:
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
        self._language = ""  # of the words in it

    @property
    def widgets(self) -> dict[str, Widget]:
        return {"canvas": self._canvas, "ground": self._ground, "manager": self._manager}

    def paint(self, scene: Scene, afresh: bool = False) -> None:
        """`afresh` is for a browser whose canvases are blank."""
        old = None if afresh or self._language != language() else self._shown
        self._shown, self._language = scene, language()
        if scene != old:
            names = (f"IPY_MODEL_{canvas.model_id}" for canvas in (self._canvas, self._ground))
            self._manager._send_custom([*map(_numbered, repaint(old, scene, *names))])


def _numbered(command: Command) -> list[object]:
    name, arguments = command
    if name == "set":
        arguments = _PROPERTIES[arguments[0].lower()], arguments[1]
    return [COMMANDS[name], arguments]
