"""Learn and play the board game Piranha Pedro. Start with `pedro_widget.play()`."""

# Nothing is imported here: `pedro` can catch Ctrl+C only once this file has run.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import bots
    from .base.errors import PedroError
    from .base.languages import set_language
    from .bots.analysis.odds import odds
    from .bots.coach.review import review
    from .engine import Board, Card, Rules, Square
    from .game import Game
    from .learning.courses.file import Course
    from .tournaments import parallel_env
    from .tournaments.check import check_bot
    from .tournaments.tournament import tournament
    from .ui.analysis import analyse
    from .ui.cells import Level, learn, lesson, play, replay
    from .ui.exercises import Exercise, check
    from .ui.hand_in import hand_in
    from .ui.maker import make
    from .widgets.board import BoardView
    from .widgets.cards import CardPicker
    from .widgets.chart import Chart, Tree, Venn
    from .widgets.panel import Panel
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
    "Panel",
    "PedroError",
    "Rules",
    "Square",
    "Table",
    "Tree",
    "Venn",
    "analyse",
    "bots",
    "check",
    "check_bot",
    "hand_in",
    "learn",
    "lesson",
    "make",
    "odds",
    "parallel_env",
    "play",
    "replay",
    "review",
    "set_language",
    "tournament",
]

_LAZY = {
    "BoardView": ".widgets.board",
    "CardPicker": ".widgets.cards",
    "Course": ".learning.courses.file",
    "Game": ".game",
    "Panel": ".widgets.panel",
    "PedroError": ".base.errors",
    "Table": ".widgets.table",
    "analyse": ".ui.analysis",
    "check_bot": ".tournaments.check",
    "hand_in": ".ui.hand_in",
    "make": ".ui.maker",
    "odds": ".bots.analysis.odds",
    "parallel_env": ".tournaments",
    "review": ".bots.coach.review",
    "set_language": ".base.languages",
    "tournament": ".tournaments.tournament",
    **dict.fromkeys(["Board", "Card", "Rules", "Square"], ".engine"),
    **dict.fromkeys(["Chart", "Tree", "Venn"], ".widgets.chart"),
    **dict.fromkeys(["Exercise", "check"], ".ui.exercises"),
    **dict.fromkeys(["Level", "learn", "lesson", "play", "replay"], ".ui.cells"),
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
