"""A whole position as one still picture: the board, with the seats below it."""

from collections.abc import Collection, Iterable, Sequence
from textwrap import wrap

from ..engine import Card, State
from ..engine.names import about, shown_name
from ..text import Message
from .emblems import CARD_BACK, CARD_HEIGHT, CARD_WIDTH, card_face, card_token
from .palette import INK, PAPER, SEATS, WHITE, colours
from .pieces import PIRANHA, SOMBRERO, stone
from .river import size
from .scene import Scene
from .shapes import Drawing, Group, Label, Shape, box

Poster = tuple[Drawing, int, int]  # with its width and height
Laid = Iterable[tuple[int, Card | None]]  # each card with its seat; None lies face down

PLAQUE_WIDTH, PLAQUE_HEIGHT = 150, 50
COUNTERS = ("stones", "sombrero", "bites")

_GAP, _LEAST_WIDTH, _PADDING = 6, 480, 8
_TEXT, _LINE, _LETTER = 14, 20, 8.6  # the size of text, the height of a line, a letter's width


def poster(scene: Scene, state: State, names: Sequence[str]) -> Poster:
    seats, width, height = below_the_board(state, names)
    return (*scene.ground(), *scene.figures(), *seats), width, height


def below_the_board(state: State, names: Sequence[str], laid: Laid = ()) -> Poster:
    """The seats alone, with the size of the whole poster."""
    board_width, top = size(state.board)
    return plaques(state, names, laid, max(board_width, PLAQUE_WIDTH + _GAP), top)


def plaques(
    state: State,
    names: Sequence[str],
    laid: Laid,
    width: int,
    top: int = 0,
    counters: Collection[str] = COUNTERS,
) -> Poster:
    """All the seats, in even rows."""
    rows = -(-len(names) // (width // (PLAQUE_WIDTH + _GAP)))
    columns, cards = -(-len(names) // rows), list(laid)
    left = (width - columns * (PLAQUE_WIDTH + _GAP) + _GAP) / 2
    seats = [
        Group(
            plaque(state, names, seat, counters, [card for by, card in cards if by == seat]),
            left + seat % columns * (PLAQUE_WIDTH + _GAP),
            top + _GAP + seat // columns * (PLAQUE_HEIGHT + _GAP),
        )
        for seat in range(len(names))
    ]
    return tuple(seats), width, top + rows * (PLAQUE_HEIGHT + _GAP) + 2


def plaque(
    state: State,
    names: Sequence[str],
    seat: int,
    counters: Collection[str],
    cards: Sequence[Card | None] = (),
) -> Drawing:
    """One seat, as every still picture shows it. With nothing to count, it is only a name."""
    name, colour = names[seat], SEATS[colours(names)[seat]]
    short = name if len(name) <= 12 else name[:11] + "…"
    lost = state.loser == seat
    label = about(short, Message("You lost"), Message("{name} lost")) if lost else shown_name(short)
    counted: list[Shape] = []
    if "stones" in counters:
        stock = state.stocks[seat]
        counted.append(Label(str(stock), 14, 36, 14, INK))
        counted += [Group(stone(n), 33 + 11 * n, 35, 0.17) for n in range(min(stock, 6))]
    if "bites" in counters:
        counted += [Group(PIRANHA, 136 - 15 * n, 36, 0.2) for n in range(min(state.bites[seat], 3))]
    middle = PLAQUE_WIDTH / 2 - 14 * len(cards[1:])
    head: list[Shape] = [
        box(0, 0, PLAQUE_WIDTH, 22, 8, colour),
        Label(label, middle, 11, 13, WHITE).within(18 - 8 * len(cards[1:])),
    ]
    if "sombrero" in counters and state.sombrero == seat and state.players > 1:
        head.append(Group(SOMBRERO, 15, 10, 0.27))
    head += [token(card, 125 - 27 * n, -5, 0.34) for n, card in enumerate(reversed(cards))]
    if not counted:
        return (Group(tuple(head), 0, 14),)
    return (box(0, 0, PLAQUE_WIDTH, PLAQUE_HEIGHT, 8, PAPER, colour, 2), *counted, *head)


def token(card: Card | None, x: float, y: float, scale: float) -> Group:
    return Group(card_token(card) if card else CARD_BACK, x, y, scale)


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
