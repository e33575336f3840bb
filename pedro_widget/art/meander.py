"""A river that winds down a grid, to and fro, through one cell after another."""

from collections.abc import Container, Iterator
from math import sin
from random import Random
from typing import NamedTuple

Point = tuple[float, float]  # in cells, from the top left

_SWAY = 0.09  # how far the river strays from the middle of its row, in rows
_BULGE = 0.3  # of a bend, in columns


class Meander(NamedTuple):
    stops: int
    columns: int

    @property
    def rows(self) -> int:
        return -(-self.stops // self.columns)

    def stop(self, number: int) -> Point:
        row, along = divmod(number, self.columns)
        column = self.columns - 1 - along if row % 2 else along
        return column + 0.5, row + 0.5 + _SWAY * sin(1.25 * column + 0.5 * row)

    def outline(self, into: Container[int] | None = None) -> str:
        """An SVG path of the legs that lead into some stops, or of the whole river."""
        stops, points = zip(*self._points(), strict=True)
        padded = [points[0], *points, points[-1]]
        parts, drawing = [], False
        for n, stop in enumerate(stops[1:]):
            before, start, end, after = padded[n : n + 4]
            if (wanted := into is None or stop in into) and not drawing:
                parts.append("M{:.2f} {:.2f}".format(*start))
            if drawing := wanted:  # as a Catmull-Rom spline, which passes through its points
                curve = *_pulled(start, before, end), *_pulled(end, after, start), *end
                parts.append("C" + " ".join(f"{number:.2f}" for number in curve))
        return "".join(parts)

    def banks(self) -> Iterator[Point]:
        """Spots on the dry land above each reach, clear of its bend."""
        rng = Random(self.columns)
        for row in range(self.rows + 1):
            for gap in range(1, self.columns):
                if not row or gap != (self.columns - 1 if row % 2 else 1):
                    x = gap + rng.uniform(-0.2, 0.2)
                    yield x, row + _SWAY * sin(1.25 * (x - 0.5) + 0.5 * (row - 0.5))

    def _points(self) -> Iterator[tuple[int, Point]]:
        """From edge to edge, each with the stop that it leads to."""
        cells = self.rows * self.columns
        yield 0, (0, self.stop(0)[1])
        for number in range(cells):
            x, y = self.stop(number)
            if number and not number % self.columns:
                bend = x + (_BULGE if x > 1 else -_BULGE), (y + self.stop(number - 1)[1]) / 2
                yield number, bend
            yield number, (x, y)
        yield cells, (self.columns * (self.rows % 2), self.stop(cells - 1)[1])


def _pulled(point: Point, away_from: Point, towards: Point) -> Point:
    return point[0] + (towards[0] - away_from[0]) / 5, point[1] + (towards[1] - away_from[1]) / 5
