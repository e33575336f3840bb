"""The brushes, and the board's size."""

from functools import partial
from itertools import count

import htpy as h

from ...art.html import icon
from ...art.marks import Mark, Ring
from ...engine import DIRECTIONS, Card, Square
from ...engine.squares import MAX_SIDE
from ...page.page import Action, Fields, Form, Page
from ...text import Message, tr
from .aim import Aim
from .controls import counter, tile, tool
from .draft import Draft
from .painting import MARKS, dabbed, flagged, ground, painted, reframed

BRUSHES = {
    "island": Message("Island"),
    "water": Message("Water"),
    "stone": Message("Stone"),
    "piranha": Message("Piranha"),
    "pedro": Message("Pedro"),
    "palm": Message("Palm tree"),
    "flag": Message("Flag"),
}
_SLIDES = {
    "left": Message("Move everything left"),
    "up": Message("Move everything up"),
    "down": Message("Move everything down"),
    "right": Message("Move everything right"),
}


class BoardPanel:
    label, art = Message("Board"), "palm"

    def __init__(self, draft: Draft) -> None:
        self.draft, self.brush = draft, "island"
        self.several = len(Aim.of(draft.level).flags) > 1  # a tap adds a flag, and moves none
        self._ring: Square | None = None  # where the keyboard paints
        self._strokes, self._stroke = count(), ""

    def draw(self, ui: Page) -> h.Node:
        draft, level = self.draft, self.draft.level
        board = ground(level.board).board
        width, height = board.width, board.height

        def frame(*measures: int) -> Action | None:
            return draft.edit(reframed, *measures) if reframed(level, *measures) else None

        brushes = [
            tile(ui, f"brush:{name}", tr(label), icon(name), self._take(name), name == self.brush)
            for name, label in BRUSHES.items()
        ]
        slides = [
            tool(
                ui,
                f"slide:{way}",
                tr(label),
                f"arrow-{way}",
                frame(width, height, *DIRECTIONS[way]),
            )
            for way, label in _SLIDES.items()
        ]
        sizes = 1, MAX_SIDE
        return [
            h.p[tr("Pick a brush, and tap or draw on the board.")],
            h.div(".pp-tiles")[brushes],
            h.div(".pp-dials")[
                counter(ui, "columns", tr("Columns"), width, lambda n: frame(n, height), sizes),
                counter(ui, "rows", tr("Rows"), height, lambda n: frame(width, n), sizes),
            ],
            h.div(".pp-dial.pp-slides")[h.span[tr("Move everything")], slides],
        ]

    def offer_strokes(self, ui: Page, brush: str) -> list[Mark]:
        """For brush.js, which sends drags and keys. Gives the keyboard's ring."""
        ui.offer("stroke", Form(partial(self._drag, brush)))
        ui.offer("dab", lambda: self.tap(self._ring, brush) if self._ring else None)
        for way in DIRECTIONS:
            ui.offer(f"ring:{way}", partial(self._move_ring, way))
        if not (self._ring and self._ring in ground(self.draft.level.board).board):
            return []
        ui.speech.append(tr("The ring is on {square}.", square=self._ring))
        return [Ring(self._ring)]

    def tap(self, square: Square, brush: str) -> None:
        level = self.draft.level
        if square not in ground(level.board).board:
            return
        if brush == "flag":
            several = self.several or len(Aim.of(level).flags) > 1
            self.draft.write(flagged(level, square, several))
        else:
            self.draft.write(dabbed(level, brush, square))

    def _take(self, brush: str) -> Action:
        return partial(setattr, self, "brush", brush)

    def _drag(self, brush: str, fields: Fields) -> None:
        squares = [Square(name) for name in fields.get("squares", "").split()]
        if fields.get("first"):
            self._stroke = f"stroke {next(self._strokes)}"
        if brush in MARKS:
            self.draft.write(painted(self.draft.level, brush, squares), self._stroke)
        elif squares and fields.get("last"):  # a piece is put down where the finger lifts
            self.tap(squares[-1], brush)

    def _move_ring(self, way: str) -> None:
        state = ground(self.draft.level.board)
        here = self._ring if self._ring and self._ring in state.board else state.pedro
        self._ring = state.board.ray(here, Card(f"{way} 1"))[0] or here
