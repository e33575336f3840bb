"""A level as one still picture, for saved notebooks and for paper."""

from textwrap import wrap

from ...art.marks import Flag
from ...art.palette import INK
from ...art.poster import PLAQUE_HEIGHT, Poster, plaque, token
from ...art.river import size
from ...art.scene import Scene
from ...art.shapes import Drawing, Group, Label, Shape
from ...text import ordinal, shown, tr_in
from .level import Level

_LINE, _ROW, _NARROWEST = 19, PLAQUE_HEIGHT + 4, 420


def flags(level: Level) -> list[Flag]:
    """A route's are numbered. A square that it visits twice has both numbers."""
    route = [*enumerate(level.route.squares if level.route else (), 1)]
    return [
        Flag(square, ",".join(str(number) for number, at in route if at == square))
        for square in dict.fromkeys(level.flagged)
    ]


def picture(level: Level, caption: bool = True) -> Poster:
    """The words, the board, and a row for each player."""
    board_width, board_height = size(level.start.board)
    width = max(board_width, _NARROWEST)
    lines = wrap(_caption(level), width // 8) if caption else []
    parts: list[Shape] = [
        Label(line, width / 2, (n + 0.7) * _LINE, 14, INK) for n, line in enumerate(lines)
    ]
    scene, top = Scene.of(level.start, flags(level)), len(lines) * _LINE + 8
    parts.append(Group((*scene.ground(), *scene.figures()), (width - board_width) / 2, top))
    top += board_height + 6
    for seat in dict.fromkeys(level.start.order):
        parts.append(Group(_row(level, seat), (width - _NARROWEST) / 2, top))
        top += _ROW
    return tuple(parts), width, top


def _caption(level: Level) -> str:
    instruction = level.question.instruction if level.question and not level.ask else ""
    return f"{shown(level.text)} {level.task} {shown(instruction)}"


def _follows_script(level: Level, seat: int) -> bool:
    return bool(level.cast[seat].plays and (level.question or seat != level.me))


def _verb(level: Level, seat: int) -> str:
    plays = _follows_script(level, seat)
    if seat == level.me:
        return tr_in("before your cards", "plays") if plays else tr_in("before your cards", "holds")
    return tr_in("before their cards", "plays") if plays else tr_in("before their cards", "holds")


def _row(level: Level, seat: int) -> Drawing:
    player, state = level.cast[seat], level.start
    cards = player.plays if _follows_script(level, seat) else player.holds
    step, middle = min(28, 154 / len(cards)), PLAQUE_HEIGHT / 2
    parts: list[Shape] = [
        Group(plaque(state, level.names, seat, {*level.counters, "sombrero"}), 36),
        Label(_verb(level, seat), 218, middle, 13, INK),
        *(token(card, 250 + n * step, middle - 18, 0.36) for n, card in enumerate(cards)),
    ]
    if state.players > 1:
        parts.append(Label(ordinal(state.order.index(seat) + 1), 17, middle, 13, INK))
    return tuple(parts)
