"""A table of pairs to shade: by a tap, a row, a column, or a drag (shading.js)."""

from functools import partial
from itertools import product

import htpy as h

from ...art import html
from ...engine import DECK, Card
from ...learning.questions.exercise import Grid, said
from ...page.page import Fields, Form, Page
from ...text import tr
from .inputs import HandIn, Picks

Pair = tuple[str, str]


class Shading(Picks):
    def __init__(self, hand_in: HandIn, grid: Grid) -> None:
        super().__init__(hand_in, many=True)
        self._grid, self._headings = grid, ([*map(str, grid.rows)], [*map(str, grid.columns)])

    def controls(self, ui: Page) -> h.Node:
        ui.offer("drag", Form(self._drag))
        ui.speech.append(self._count)
        return self.table(ui, True)

    def table(self, ui: Page, enabled: bool) -> h.Element:
        grid, (rows, columns) = self._grid, self._headings

        def button(name: str, label: str, pairs: list[Pair], look: str = "") -> h.Element:
            return h.button(
                type="button",
                class_=["pp-repeat", "pp-heading" if look else "pp-cell"],
                data_act=enabled and ui.offer(name, partial(self._flip, pairs)),
                disabled=not enabled,
                aria_label=label,
                aria_pressed=str(self.picked.issuperset(pairs)).lower(),
                # One stop for Tab. The arrow keys do the rest.
                tabindex="0" if name == "all" else "-1",
            )[html.token(Card(look), look) if look in DECK else look]

        cells = [button("all", tr("Every pair"), [*product(rows, columns)], "±")]
        for x, column in enumerate(columns):
            label = tr("Column {heading}", heading=column)
            cells.append(button(f"column:{x}", label, [*product(rows, [column])], column))
        for y, row in enumerate(rows):
            label = tr("Row {heading}", heading=row)
            cells.append(button(f"row:{y}", label, [*product([row], columns)], row))
            cells += [
                button(f"cell:{y}:{x}", f"{row}, {column}", [(row, column)])
                for x, column in enumerate(columns)
            ]
        label = tr("The pairs. Move between them with the arrow keys.")
        return h.div(".pp-pairs", style=f"--columns:{len(columns) + 1}")[
            h.b(".pp-across")[said(grid.across)],
            h.b(".pp-down-the-side")[said(grid.down)],
            h.div(".pp-cells", role="group", aria_label=label, data_columns=len(columns) + 1)[
                cells
            ],
            h.p(".pp-legend")[
                h.b[self._count], enabled and [" ", tr("Tap, drag, or tap a heading.")]
            ],
        ]

    @property
    def _count(self) -> str:
        rows, columns = self._headings
        return tr("Shaded: {n} of {all}.", n=len(self.picked), all=len(rows) * len(columns))

    def _flip(self, pairs: list[Pair]) -> None:
        self._paint(pairs, not self.picked.issuperset(pairs))

    def _drag(self, fields: Fields) -> None:
        (rows, columns), cells = self._headings, fields.get("cells", "").split()
        places = product(enumerate(rows), enumerate(columns))
        pairs = [(row, column) for (y, row), (x, column) in places if f"cell:{y}:{x}" in cells]
        self._paint(pairs, fields.get("shade") == "true")

    def _paint(self, pairs: list[Pair], shade: bool) -> None:
        self.picked = self.picked.union(pairs) if shade else self.picked.difference(pairs)
