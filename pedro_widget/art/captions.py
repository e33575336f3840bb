"""A panel below a poster: a few lines of text, or a hand of cards."""

from collections.abc import Sequence
from textwrap import wrap

from ..engine import Card
from .emblems import CARD_HEIGHT, CARD_WIDTH, card_face
from .palette import INK, PAPER
from .poster import Poster
from .shapes import Drawing, Group, Label, box

_LEAST_WIDTH, _PADDING = 480, 8
_TEXT, _LINE, _LETTER = 14, 20, 8.6  # the size of text, the height of a line, a letter's width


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
