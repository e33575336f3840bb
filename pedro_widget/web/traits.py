"""What the scripts are told. It imports no widget library, since an export has none."""

from collections.abc import Collection
from functools import lru_cache

from ..art.focus import focus
from ..art.river import BANK, MARGIN, SQUARE, nearest, river, size
from ..art.scene import Scene
from ..art.svg import svg
from ..engine import Board, Square
from ..page.page import Page
from ..text import Message, tr
from ..text.language import language

# What the browser must be able to say when it cannot ask.
WORDS = {
    "ok": Message("OK"),
    "reload": Message("Reload"),
    "blocked": Message("This browser blocks storage, so a reload will start afresh."),
    "full": Message(
        "This browser’s storage is full, so that was not saved. Keep this page open, and remove "
        "some of your games to make room. Hand in any homework before you leave."
    ),
    "unreadable": Message("That file could not be read. Choose it again."),
    "silent": Message("The game is not answering. It will carry on as soon as it can."),
    "rejoining": Message("The connection was lost. Trying again…"),
    "lostPage": Message("The connection to the game was lost. Reload to carry on where you were."),
    "lostCell": Message("The connection to the game was lost. Run this cell again."),
}


def stage_words() -> dict[str, str]:
    return {name: tr(message) for name, message in WORDS.items()}


def stage_traits(page: Page) -> dict[str, object]:
    return {
        "_lang": language(),
        "_html": page.html,
        "_speech": "\n".join(filter(None, page.speech)),
        "_words": stage_words(),
    }


def board_traits(
    scene: Scene, pickable: Collection[Square], label: str = "", zooms: bool = False
) -> dict[str, object]:
    width, height = size(scene.board)
    frame = {
        "width": width,
        "height": height,
        "label": label,
        "pickable": bool(pickable),
        "focus": focus(scene) if zooms else None,
        "square": SQUARE,
        "bank": BANK,
        "margin": MARGIN,
    }
    return {"_frame": frame, "_river": river_svg(scene.board)}


@lru_cache(maxsize=8)
def river_svg(board: Board) -> str:
    return svg(river(board), *size(board))


def picked(board: Board, x: float, y: float, pickable: Collection[Square]) -> Square | None:
    """The square meant by a click, whose place is given from 0 to 1 both ways."""
    width, height = size(board)
    return nearest(x * width, y * height, pickable)
