"""Learn and play the board game Piranha Pedro. Start with `pedro_widget.play()`."""

from importlib import import_module
from typing import TYPE_CHECKING

from .engine import Board, Card, PedroError, Rules, Square
from .game import Game

if TYPE_CHECKING:
    from . import bots
    from .arena import parallel_env
    from .arena.check import check_bot
    from .arena.tournament import tournament
    from .bots.odds import odds
    from .hosts.notebook import Level, learn, lesson, play, replay
    from .widgets.board import BoardView
    from .widgets.cards import CardPicker
    from .widgets.table import Table

__all__ = [
    "Board",
    "BoardView",
    "Card",
    "CardPicker",
    "Game",
    "Level",
    "PedroError",
    "Rules",
    "Square",
    "Table",
    "bots",
    "check_bot",
    "learn",
    "lesson",
    "odds",
    "parallel_env",
    "play",
    "replay",
    "tournament",
]

# These load NumPy or the widget libraries, so they wait until somebody asks for them.
_LAZY = {
    "BoardView": ".widgets.board",
    "CardPicker": ".widgets.cards",
    "Table": ".widgets.table",
    "check_bot": ".arena.check",
    "odds": ".bots.odds",
    "parallel_env": ".arena",
    "tournament": ".arena.tournament",
    **dict.fromkeys(["Level", "learn", "lesson", "play", "replay"], ".hosts.notebook"),
}


def __getattr__(name: str) -> object:
    if name == "bots":
        return import_module(".bots", __name__)
    if name in _LAZY:
        return getattr(import_module(_LAZY[name], __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
