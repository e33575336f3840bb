"""Learn and play the board game Piranha Pedro. Start with `pedro_widget.play()`."""

# Nothing is imported here: `pedro` can catch Ctrl+C only once this file has run.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import bots
    from .arena import parallel_env
    from .arena.check import check_bot
    from .arena.tournament import tournament
    from .bots.odds import odds
    from .course.file import Course
    from .engine import Board, Card, PedroError, Rules, Square
    from .engine.languages import set_language
    from .game import Game
    from .hosts.checking import Exercise, check
    from .hosts.making import make
    from .hosts.notebook import Level, learn, lesson, play, replay
    from .widgets.board import BoardView
    from .widgets.cards import CardPicker
    from .widgets.chart import Chart
    from .widgets.table import Table

__all__ = [
    "Board",
    "BoardView",
    "Card",
    "CardPicker",
    "Chart",
    "Course",
    "Exercise",
    "Game",
    "Level",
    "PedroError",
    "Rules",
    "Square",
    "Table",
    "bots",
    "check",
    "check_bot",
    "learn",
    "lesson",
    "make",
    "odds",
    "parallel_env",
    "play",
    "replay",
    "set_language",
    "tournament",
]

_LAZY = {
    "BoardView": ".widgets.board",
    "CardPicker": ".widgets.cards",
    "Chart": ".widgets.chart",
    "Course": ".course.file",
    "Game": ".game",
    "Table": ".widgets.table",
    "check_bot": ".arena.check",
    "make": ".hosts.making",
    "odds": ".bots.odds",
    "parallel_env": ".arena",
    "set_language": ".engine.languages",
    "tournament": ".arena.tournament",
    **dict.fromkeys(["Board", "Card", "PedroError", "Rules", "Square"], ".engine"),
    **dict.fromkeys(["Exercise", "check"], ".hosts.checking"),
    **dict.fromkeys(["Level", "learn", "lesson", "play", "replay"], ".hosts.notebook"),
}


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    import_module(".game", __name__)  # it gives the engine's objects their pictures
    if name == "bots":
        return import_module(".bots", __name__)
    globals()[name] = value = getattr(import_module(_LAZY[name], __name__), name)
    return value


def __dir__() -> list[str]:
    return __all__
