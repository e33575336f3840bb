"""A board as it is before the first turn, and its notation as text."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from string import digits

from ..base.errors import PedroError, quoted
from ..text import Message, listed, tr, tr_n
from .cards import DIRECTIONS, Card
from .squares import LETTERS, MAX_SIDE, Square, square_at

MAX_TEXT = 20_000
_MARKS = Message("'.' water, '#' island, 'P' the palm tree, 'x' piranha, 'o' stone")


@dataclass(frozen=True)
class Board:
    """The river. Make one with `Board.parse`."""

    rows: tuple[str, ...]

    def __post_init__(self) -> None:
        _check(self.rows)

    @staticmethod
    def parse(text: str) -> "Board":
        """Read a board drawn as text, with or without its coordinates."""
        if not isinstance(text, str):
            raise PedroError(f"A board is drawn as text ({_MARKS}), not {quoted(text)}.")
        if len(text) > MAX_TEXT:
            raise PedroError(
                tr("This board's text is too long: the limit is {n} characters.", n=MAX_TEXT)
            )
        # NFKC undoes a word processor's ellipses and non-breaking spaces.
        plain = re.sub("[\ufeff\u200b]", "", unicodedata.normalize("NFKC", text)).replace("×", "x")
        lines = [line.strip() for line in plain.splitlines() if line.strip()]
        lines = [line for line in lines if not _is_column_letters(line)]
        rows = [_row(line, number) for number, line in enumerate(lines, 1)]
        return Board(tuple(row.lower().replace("p", "P") for row in rows))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def palm(self) -> Square:
        return _marked(self.rows, "P")[0]

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        return _marked(self.rows, ".#Pxo")

    @cached_property
    def island(self) -> tuple[Square, ...]:
        return _marked(self.rows, "#P")

    @cached_property
    def piranhas(self) -> tuple[Square, ...]:
        return _marked(self.rows, "x")

    @cached_property
    def stones(self) -> tuple[Square, ...]:
        return _marked(self.rows, "o")

    def __contains__(self, square: Square | str) -> bool:
        square = Square.parse(square)
        return square.x < self.width and square.y < self.height

    def ray(self, start: Square, card: Card) -> tuple[Square | None, ...]:
        """The squares that a card steps on, with None for each step off the board."""
        if (known := self._rays.get((start, card))) is None:
            dx, dy = DIRECTIONS[card.direction]
            spots = [(start.x + dx * n, start.y + dy * n) for n in range(1, card.steps + 1)]
            known = self._rays[start, card] = tuple(
                square_at(x, y) if 0 <= x < self.width and 0 <= y < self.height else None
                for x, y in spots
            )
        return known

    @cached_property
    def _rays(self) -> dict[tuple[Square, Card], tuple[Square | None, ...]]:
        return {}

    def __reduce__(self) -> tuple[type["Board"], tuple[tuple[str, ...]]]:
        return Board, (self.rows,)

    def __str__(self) -> str:
        return with_coordinates(self.rows)


def with_coordinates(rows: Sequence[Sequence[str]]) -> str:
    lines = [f"{number:2}  {' '.join(row)}" for number, row in enumerate(rows, 1)]
    return "\n".join(["    " + " ".join(LETTERS[: len(rows[0])]), *lines])


def _is_column_letters(line: str) -> bool:
    return LETTERS.startswith("".join(line.split()).upper())


def _row(line: str, number: int) -> str:
    """A row's marks, without the spaces between them or its number at either end."""
    if "\t\t" in line.replace(" ", ""):
        raise PedroError(
            tr("Row {row} of the board has an empty cell. Write '.' for water.", row=number)
        )
    squeezed = "".join(line.split())
    row = squeezed.strip(digits)
    before, _, after = squeezed.partition(row or " ")
    if before and before.lstrip("0") != str(number):
        raise PedroError(
            tr(
                "Row {row} of the board is numbered {given}. Is a row missing? "
                "Number the rows from 1, or not at all.",
                row=number,
                given=quoted(before),
            )
        )
    return row if after == before else row + after


def _marked(rows: tuple[str, ...], marks: str) -> tuple[Square, ...]:
    return tuple(
        square_at(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks
    )


def _check(rows: tuple[str, ...]) -> None:
    if not isinstance(rows, tuple) or not all(isinstance(row, str) for row in rows):
        raise PedroError("Make a board with Board.parse(text).")
    if not rows:
        raise PedroError(tr("The board is empty. Draw it with {marks}.", marks=tr(_MARKS)))
    if max(len(rows), *map(len, rows)) > MAX_SIDE:
        raise PedroError(tr("The board is too big: the limit is {n} by {n} squares.", n=MAX_SIDE))
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark not in ".#Pxo":
                raise PedroError(
                    tr(
                        "The board has an unknown mark {mark} in row {row}, at {square}. "
                        "Use {marks}.",
                        mark=repr(mark),
                        row=y + 1,
                        square=square_at(x, y),
                        marks=tr(_MARKS),
                    )
                )
        if len(row) != len(rows[0]):
            raise PedroError(
                tr_n(
                    "Row {row} of the board has {n} square, but row 1 has {first}. "
                    "Make all rows the same length.",
                    "Row {row} of the board has {n} squares, but row 1 has {first}. "
                    "Make all rows the same length.",
                    len(row),
                    row=y + 1,
                    first=len(rows[0]),
                )
            )
    palms = _marked(rows, "P")
    if len(palms) != 1:
        found = (
            tr_n(
                "The board has {n} palm tree, at {squares}.",
                "The board has {n} palm trees, at {squares}.",
                len(palms),
                squares=listed(palms[:6]),
            )
            if palms
            else tr("The board has no palm tree.")
        )
        advice = tr("Mark exactly one square 'P': Pedro starts there.")
        raise PedroError(f"{found} {advice}")


RIVER = Board.parse("""
    x . . . . . . . . . . . . x .
    . . . . . . . . . . . . . . .
    . . . . # . . . . . . x . . .
    . . . . # # . . . . . . . . .
    . . # # P # . . . . . . . . .
    . . . . # . . . . . . . . . .
    . . . . . . . . . . . . . . .
    . . . . . . . . . . . . x . .
    . . x . . . . . . . . . . x .
    . . . . . . . . . . . . . . .
    . . . . . . . . x . . . . . .
""")
