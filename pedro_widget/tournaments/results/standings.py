"""Results that display themselves, in a terminal and in a notebook."""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

import htpy as h

Cells = Sequence[Sequence[object]]


def wilson(score: float, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a share."""
    if not games:
        return 0, 1
    z2 = 1.96**2 / games
    half = sqrt(z2 * score * (1 - score) + z2 * z2 / 4)
    return max(0, (score + z2 / 2 - half) / (1 + z2)), min(1, (score + z2 / 2 + half) / (1 + z2))


class _StandingFields(NamedTuple):
    name: str
    wins: int
    losses: int
    draws: int
    forfeits: int  # these are among the losses


class Standing(_StandingFields):
    repeats = 0  # games that copied an earlier one; not a field, since people unpack the five
    number: int | None = None  # the pupil's, in Moodle or Canvas

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def different(self) -> int:
        return self.games - self.repeats

    @property
    def score(self) -> float:
        """The share of games won, with a draw as a half."""
        return (self.wins + self.draws / 2) / max(self.games, 1)

    @property
    def interval(self) -> tuple[float, float]:
        """A game that is played again is no new evidence."""
        return wilson(self.score, self.different)


class Standings(tuple[Standing, ...]):
    """Best first."""

    def __repr__(self) -> str:
        return _as_text(self._cells())

    def _repr_html_(self) -> str:
        def bar(row: Standing) -> h.Element:
            low, high = row.interval
            span = f"margin-left:{low:.1%};width:{max(high - low, 0.01):.1%}"
            return h.div(style="width:140px;background:#8883")[
                h.div(style=f"{span};height:10px;border-radius:5px;background:#1f86c1")
            ]

        heads, *body = self._cells()
        rows = [
            h.tr[[h.td[str(cell)] for cell in cells[:4]], h.td[bar(row)], map(_td, cells[4:])]
            for row, cells in zip(self, body, strict=True)
        ]
        top = [h.th[str(head)] for head in (*heads[:4], "", *heads[4:])]
        return str(h.table[h.thead[h.tr[top]], h.tbody[rows]])

    def _cells(self) -> Cells:
        """The heads, then the rows. The last columns are there only when they tell something."""
        heads = ["", "Bot", "Score", "95% interval", "Wins", "Losses", "Draws", "Forfeits"]
        rows: list[list[object]] = [
            [n, row.name, f"{row.score:.1%}", "{:.0%} to {:.0%}".format(*row.interval), *row[1:]]
            for n, row in enumerate(self, 1)
        ]
        more: dict[str, list[object]] = {}
        if any(row.repeats for row in self):
            more["Different games"] = [row.different for row in self]
        if any(row.number is not None for row in self):
            more["Number"] = ["" if row.number is None else row.number for row in self]
        for cells, *extra in zip(rows, *more.values(), strict=True):
            cells += extra
        return [[*heads, *more], *rows]


class HeadToHead(dict[str, Mapping[str, float]]):
    """`table[a][b]`: of the games that a or b lost with the other at the table, b's share."""

    def __repr__(self) -> str:
        rows = [
            (n, name, *(f"{100 * row[other]:.0f}" if other in row else "-" for other in self))
            for n, (name, row) in enumerate(self.items(), 1)
        ]
        return _as_text([("", "% won against", *range(1, len(self) + 1)), *rows], gap=1)

    def _repr_pretty_(self, printer: object, _cycle: bool) -> None:
        printer.text(repr(self))  # type: ignore[attr-defined]

    def _repr_html_(self) -> str:
        def cell(share: float | None) -> h.Element:
            if share is None:
                return h.td
            style = f"background:{shade(share)};color:#111;padding:4px;text-align:center"
            return h.td(style=style)[f"{100 * share:.0f}"]

        head = h.th(style="padding:4px;text-align:center;min-width:2em")
        heads = [head[n] for n in range(1, len(self) + 1)]
        rows = [
            h.tr[h.th[f"{n}. {name}"], [cell(row.get(other)) for other in self]]
            for n, (name, row) in enumerate(self.items(), 1)
        ]
        return str(h.table[h.thead[h.tr[h.th["% won against"], heads]], h.tbody[rows]])


def shade(share: float) -> str:
    """Blue against orange, which colour-blind readers can tell apart."""
    return f"hsl({205 if share >= 0.5 else 28} 85% {96 - 70 * abs(share - 0.5):.0f}%)"


def _td(cell: object) -> h.Element:
    return h.td[str(cell)]


def _as_text(rows: Cells, gap: int = 2) -> str:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    return "\n".join(
        (" " * gap).join(
            f"{cell!s:{'<' if n == 1 else '>'}{width}}"
            for n, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    )
