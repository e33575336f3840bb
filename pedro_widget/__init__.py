"""Learn and play the board game Piranha Pedro. Start with `pedro_widget.play()`."""

from importlib import import_module
from typing import TYPE_CHECKING

from .engine import Board, Card, PedroError, Rules, Square
from .game import Game

if TYPE_CHECKING:
    from . import bots
    from .bots.odds import odds
    from .ui.front import Level, learn, lesson, play, replay

__all__ = [
    "Board",
    "Card",
    "Game",
    "Level",
    "PedroError",
    "Rules",
    "Square",
    "bots",
    "learn",
    "lesson",
    "odds",
    "play",
    "replay",
]

# These load NumPy or the widget libraries, so they wait until somebody asks for them.
_LAZY = {
    "odds": ".bots.odds",
    **dict.fromkeys(["Level", "learn", "lesson", "play", "replay"], ".ui.front"),
}


def __getattr__(name: str) -> object:
    if name == "bots":
        return import_module(".bots", __name__)
    if name in _LAZY:
        return getattr(import_module(_LAZY[name], __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
