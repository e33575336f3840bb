"""A whole position as one still picture: the board, with the seats below it."""

from collections.abc import Mapping, Sequence

from ..engine import Card, State
from ..engine.names import about, shown_name
from ..text import Message
from .cast import colours
from .emblems import card_token
from .palette import INK, PAPER, SEATS, WHITE
from .pieces import PIRANHA, SOMBRERO, stone
from .river import size
from .scene import Scene
from .shapes import Drawing, Group, Label, Shape, box

_SEAT_WIDTH, _SEAT_HEIGHT, _GAP = 150, 50, 6

Poster = tuple[Drawing, int, int]  # with its width and height


def poster(scene: Scene, state: State, names: Sequence[str]) -> Poster:
    seats, width, height = plaques(state, names, {})
    return (*scene.ground(), *scene.figures(), *seats), width, height


def plaques(state: State, names: Sequence[str], cards: Mapping[int, Card]) -> Poster:
    """The seats alone, with any cards that lie face up, and the size of the whole poster."""
    board_width, top = size(state.board)
    width = max(board_width, _SEAT_WIDTH + _GAP)
    fit = width // (_SEAT_WIDTH + _GAP)
    rows = -(-len(names) // fit)
    columns = -(-len(names) // rows)
    left = (width - columns * (_SEAT_WIDTH + _GAP) + _GAP) / 2
    seats = [
        Group(
            _seat(state, seat, name, SEATS[colour], cards.get(seat)),
            left + seat % columns * (_SEAT_WIDTH + _GAP),
            top + _GAP + seat // columns * (_SEAT_HEIGHT + _GAP),
        )
        for seat, (name, colour) in enumerate(zip(names, colours(names), strict=True))
    ]
    return tuple(seats), width, top + rows * (_SEAT_HEIGHT + _GAP) + 2


def _seat(state: State, seat: int, name: str, colour: str, card: Card | None) -> Drawing:
    short = name if len(name) <= 12 else name[:11] + "…"
    lost = state.loser == seat
    label = about(short, Message("You lost"), Message("{name} lost")) if lost else shown_name(short)
    parts: list[Shape] = [
        box(0, 0, _SEAT_WIDTH, _SEAT_HEIGHT, 8, PAPER, colour, 2),
        box(0, 0, _SEAT_WIDTH, 22, 8, colour),
        Label(label, _SEAT_WIDTH / 2, 11, 13, WHITE).within(18),
        Label(str(state.stocks[seat]), 14, 36, 14, INK),
    ]
    parts += [Group(stone(n), 33 + 11 * n, 35, 0.17) for n in range(min(state.stocks[seat], 6))]
    parts += [Group(PIRANHA, 136 - 15 * n, 36, 0.2) for n in range(min(state.bites[seat], 3))]
    if state.sombrero == seat:
        parts.append(Group(SOMBRERO, 15, 10, 0.27))
    if card:
        parts.append(Group(card_token(card), 128, -3, 0.28))
    return tuple(parts)
