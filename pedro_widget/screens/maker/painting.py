"""What the brushes do to a level's board."""

from dataclasses import replace
from functools import lru_cache

from ...base.errors import PedroError
from ...engine import Rules, Square, State
from ...engine.squares import square_at
from ...game.names import YOU
from ...game.players import Player
from ...game.position import read_position
from ...learning.levels.goals import MAX_FLAGS
from ...learning.levels.level import Level
from ...text import tr
from .aim import Aim
from .dealing import for_playing

WATER, ISLAND, STONE, PIRANHA, PALM, PEDRO = ".#oxP@"
MARKS = {
    "island": ISLAND,
    "water": WATER,
    "stone": STONE,
    "piranha": PIRANHA,
}  # these can be dragged

Marks = dict[Square, str]


@lru_cache(maxsize=128)
def ground(board: str) -> State:
    """The board alone, which can be shown whatever is wrong with the rest of a level."""
    return read_position(board, [Player(YOU)], Rules(supply=None))


def marks(level: Level) -> Marks:
    state = ground(level.board)
    found = {at: state.board.rows[at.y][at.x] for at in state.board.squares}
    return found if state.pedro == state.board.palm else found | {state.pedro: PEDRO}


def dabbed(level: Level, brush: str, square: Square) -> Level:
    """A tap. A second one with the same brush takes it back."""
    board = marks(level)
    here = board[square]
    if brush in MARKS:
        if here == PALM:
            raise PedroError(tr("A level needs its palm tree. Move that somewhere else first."))
        return painted(level, "water" if here == MARKS[brush] else brush, [square])
    if brush == "pedro":  # he stands at the palm tree, or on a stone
        board = {at: STONE if mark == PEDRO else mark for at, mark in board.items()}
        if here not in (ISLAND, PALM):
            return _drawn(level, board | {square: PEDRO})
    board = {at: ISLAND if mark == PALM else mark for at, mark in board.items()}
    return _drawn(level, board | {square: PALM})


def painted(level: Level, brush: str, squares: list[Square]) -> Level:
    """A stroke, which passes over the palm tree."""
    board = marks(level)
    wet = [at for at in squares if board.get(at, PALM) != PALM]
    return _drawn(level, board | dict.fromkeys(wet, MARKS[brush]))


def flagged(level: Level, square: Square, several: bool) -> Level:
    """Moves the flag. Of `several`, it adds the next one, or takes one away."""
    aim = Aim.of(level)
    flags = aim.flags if several else []
    flags = [at for at in flags if at != square] if square in flags else [*flags, square]
    if len(flags) > MAX_FLAGS:
        raise PedroError(tr("That is enough flags. Tap one to take it away."))
    level = aim.flagged(flags or [square]).set_for(level)
    return level if level.question else for_playing(level)


def reframed(level: Level, width: int, height: int, dx: int = 0, dy: int = 0) -> Level | None:
    """On a board of this size, with all of it moved. None if Pedro, his palm or a flag fell off."""
    state, aim = ground(level.board), Aim.of(level)
    moved = {
        at: square_at(at.x + dx, at.y + dy)
        for at in state.board.squares
        if 0 <= at.x + dx < width and 0 <= at.y + dy < height
    }
    if not {state.pedro, state.board.palm, *aim.flags} <= moved.keys():
        return None
    board = {square_at(x, y): WATER for y in range(height) for x in range(width)}
    board |= {moved[at]: mark for at, mark in marks(level).items() if at in moved}
    if aim.flags and (dx or dy):
        level = aim.flagged([moved[at] for at in aim.flags]).set_for(level)
    return _drawn(level, board)


def _drawn(level: Level, board: Marks) -> Level:
    rows: dict[int, list[str]] = {}
    for at, mark in board.items():
        rows.setdefault(at.y, []).append(mark)
    return replace(level, board="".join(" ".join(row) + "\n" for row in rows.values()))
