"""Squares, named by column letter and row number."""

import re
import unicodedata
from collections.abc import Iterable
from operator import attrgetter
from string import ascii_uppercase

from ..base.errors import PedroError, quoted
from ..text import tr
from .constant import Constant

LETTERS = ascii_uppercase
MAX_SIDE = len(LETTERS)


class Square(Constant):
    """A square such as "E5": a string that also knows its `column` ("E") and `row` (5)."""

    __slots__ = ("column", "row", "x", "y")
    column: str
    row: int
    x: int  # x and y count from 0 at the top left
    y: int

    def __new__(cls, text: str) -> "Square":
        return cls.parse(text)

    @staticmethod
    def parse(text: object) -> "Square":
        """Read "E5", "e5" or " E 5"."""
        if isinstance(text, str) and (square := _SQUARES.get(text) or _read(text)):
            return square
        raise PedroError(
            tr(
                "{text} is not a square. A square is a column letter and a row number, "
                "such as 'E5'.",
                text=quoted(text),
            )
        )


def square_at(x: int, y: int) -> Square:
    return _SQUARES[f"{LETTERS[x]}{y + 1}"]


def in_reading_order(squares: Iterable[Square]) -> tuple[Square, ...]:
    return tuple(sorted(squares, key=attrgetter("y", "x")))


def _make(x: int, y: int) -> Square:
    return Square._made(f"{LETTERS[x]}{y + 1}", column=LETTERS[x], row=y + 1, x=x, y=y)


def _read(text: str) -> Square | None:
    plain = unicodedata.normalize("NFKC", text).upper().strip()
    found = re.fullmatch(r"([A-Z])[\s-]*(\d\d?)", plain)
    return _SQUARES.get(f"{found[1]}{int(found[2])}") if found else None


_SQUARES: dict[str, Square] = {
    square: square for square in (_make(x, y) for x in range(MAX_SIDE) for y in range(MAX_SIDE))
}
