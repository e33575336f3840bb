"""A whole position as one still picture: the board, with the seats below it."""

from collections.abc import Mapping, Sequence
from textwrap import wrap

from ..engine import Card, State
from ..engine.names import about, shown_name
from ..text import Message
from .emblems import CARD_HEIGHT, CARD_WIDTH, card_face, card_token
from .palette import INK, PAPER, SEATS, WHITE, colours
from .pieces import PIRANHA, SOMBRERO, stone
from .river import size
from .scene import Scene
from .shapes import Drawing, Group, Label, Shape, box

_SEAT_WIDTH, _SEAT_HEIGHT, _GAP = 150, 50, 6

Poster = tuple[Drawing, int, int]  # with its width and height


_LEAST_WIDTH, _PADDING = 480, 8
_TEXT, _LINE, _LETTER = 14, 20, 8.6  # the size of text, the height of a line, a letter's width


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


def with_text(poster: Poster, text: str) -> Poster:
    width = max(poster[1], _LEAST_WIDTH)
    letters = int((width - 2 * _PADDING) / _LETTER)
    lines = [part for line in text.splitlines() for part in wrap(line, letters)]
    labels = tuple(_line(line, n, width) for n, line in enumerate(lines))
    return _with_panel(poster, (labels, width, len(lines) * _LINE))


def with_hand(poster: Poster, heading: str, hand: Sequence[Card]) -> Poster:
    width = max(poster[1], _LEAST_WIDTH)
    pitch = min((width - 2 * _PADDING) / max(len(hand), 1), 56)
    scale, left = (pitch - 3) / CARD_WIDTH, (width - len(hand) * pitch + 3) / 2
    cards = [
        Group(card_face(card), left + n * pitch, _LINE + 2, scale) for n, card in enumerate(hand)
    ]
    height = _LINE + (round(CARD_HEIGHT * scale) + 2 if hand else 0)
    return _with_panel(poster, ((_line(heading, 0, width), *cards), width, height))


def _line(text: str, number: int, width: int) -> Label:
    return Label(text, width / 2, (number + 0.5) * _LINE, _TEXT, INK)


def _with_panel(poster: Poster, panel: Poster) -> Poster:
    (above, own_width, top), (inside, width, height) = poster, panel
    drawing: Drawing = (
        Group(above, (width - own_width) / 2),
        box(1, top + 4, width - 2, height + 2 * _PADDING, 8, PAPER, INK),
        Group(inside, 0, top + 4 + _PADDING),
    )
    return drawing, width, top + height + 2 * _PADDING + 6
