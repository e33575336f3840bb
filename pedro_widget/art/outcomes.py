"""A table of outcomes as a picture, for wherever its widget cannot run."""

from collections.abc import Iterator, Sequence

from ..engine import Card
from ..text import percent
from .emblems import card_token
from .palette import GOLD, INK, PAPER, WHITE
from .shapes import Drawing, Group, Label, Shape, box

_WIDE, _HIGH, _EDGE = 56, 36, 10  # a cell, and the margin
_LOST, _WON = (246, 168, 110), (126, 196, 240)  # orange and blue, which everybody tells apart

Column = tuple[Sequence[Card], float]  # a rival's choice, and how likely it is
Row = tuple[Sequence[Card], Sequence[float], float, bool]  # a choice, its cells, its total, if best


def shade(chance: float) -> str:
    """White for an even chance."""
    far, strength = _WON if chance > 0.5 else _LOST, min(abs(2 * chance - 1), 1) ** 0.7
    return "#" + "".join(f"{round(255 + (part - 255) * strength):02x}" for part in far)


def beside(
    board: tuple[Drawing, int, int],
    title: str,
    total: str,
    columns: Sequence[Column],
    rows: Sequence[Row],
) -> tuple[Drawing, int, int]:
    """The board, and the table to its right. `total` heads the last column."""
    drawing, wide, high = board
    scale = min(1, 320 / wide)
    left = round(wide * scale) + 2 * _EDGE
    room = max(_WIDE * (len(columns) + 2) + _EDGE, 9 * len(title))
    width, height = left + room + _EDGE, max(_HIGH * (len(rows) + 3), round(high * scale) + 20)
    parts = (
        box(0, 0, width, height, 12, PAPER),
        Group(drawing, _EDGE, _EDGE, scale),
        Label(title, left + room / 2, 20, 15, INK),
        Group(tuple(_table(total, columns, rows)), left, _HIGH),
    )
    return parts, width, height


def _table(total: str, columns: Sequence[Column], rows: Sequence[Row]) -> Iterator[Shape]:
    for n, (cards, share) in enumerate(columns, 1):
        yield from _tokens(cards, _WIDE * n, 0)
        yield Label(percent(share), _WIDE * (n + 0.5), _HIGH + 10, 13, INK)
    yield Label(total, _WIDE * (len(columns) + 1.5), _HIGH + 10, 13, INK)
    for nth, (cards, cells, chance, best) in enumerate(rows):
        y = _HIGH * nth + _HIGH + 22
        yield from _tokens(cards, 0, y)
        fills = [*map(shade, cells), GOLD if best else WHITE]
        for n, (value, fill) in enumerate(zip([*cells, chance], fills, strict=True), 1):
            yield box(_WIDE * n + 1, y + 1, _WIDE - 2, _HIGH - 2, 6, fill, INK, 0.5)
            yield Label(percent(value), _WIDE * (n + 0.5), y + _HIGH / 2, 14, INK)


def _tokens(cards: Sequence[Card], x: float, y: float) -> Iterator[Shape]:
    for n, card in enumerate(cards):
        yield Group(card_token(card), x + _WIDE / 2 + 24 * (n - len(cards) / 2), y + 2, 0.32)
