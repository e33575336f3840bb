"""An analysis as a widget: its table of outcomes, tied to the board."""

from collections.abc import Sequence
from typing import Any

import htpy as h
from traitlets import Unicode, observe

from ..art.html import icon, token
from ..art.marks import Route
from ..art.outcomes import beside, shade
from ..art.scene import Scene
from ..bots.analysis.study import Choice, Study
from ..engine import rulebook
from ..game.names import about, shown_name
from ..game.narration import card_name, describe, named, narrate
from ..text import Message, percent, tr, tr_n
from ..text.language import language
from .base import PedroWidget, in_its_language, sketch
from .board import BoardView
from .outcome_grid import COLUMNS, ROWS, OutcomeGrid
from .still import Still

_PAGES = {"rows": ROWS, "columns": COLUMNS}


class OutcomeTable(PedroWidget):
    """Tap a cell to see that turn, and drag the rival's mix to see the best reply change."""

    _html = Unicode().tag(sync=True)
    _words = Unicode().tag(sync=True)  # of the cell that was tapped
    _verdict = Unicode().tag(sync=True)

    def __init__(self, study: Study, names: Sequence[str], **traits: Any) -> None:
        self._grid, self._view, self._names = OutcomeGrid(study), study.view, names
        self._first = dict.fromkeys(_PAGES, 0)
        self._tapped: tuple[Choice, Choice | None] | None = None
        super().__init__("outcomes.js", lambda: {"board": BoardView(self._view)}, **traits)
        self._redraw()

    def _receive(self, message: Any) -> None:
        rows = {_id(cards): cards for cards in self._grid.rows}
        columns = {_id(cards): cards for cards in self._grid.columns}
        match message:
            case {"row": str(row), "column": str(column)} if row in rows:
                self._tapped = rows[row], columns.get(column)
                self._draw_turn()
            case {"column": str(column), "percent": int(share)} if column in columns:
                self._grid.drag(columns[column], min(max(share, 0), 100) / 100)
                self._first["rows"] = 0
            case {"page": str(side), "step": "-1" | "1" as step} if side in _PAGES:
                first = self._first[side] + int(step) * _PAGES[side]
                if 0 <= first < len(getattr(self._grid, side)):
                    self._first[side] = first
            case {"reset": _}:
                self._grid.reset()
        self._draw_table()

    @observe("lang")
    def _redraw(self, _change: object = None) -> None:
        if self._parts:
            self._draw_turn()
            self._draw_table()

    @in_its_language
    def _draw_turn(self) -> None:
        view, routes = self._view, list[Route]()
        if self._tapped:
            cards = self._grid.turn(*self._tapped)
            routes += map(Route, view.walk(*cards, seats=view.order).legs)
            words = " ".join(narrate(rulebook.play(view, cards)[1], self._names))
        elif self._grid.columns:
            words = tr("Tap a cell to see that turn. Drag a slider to change the rival’s mix.")
        else:
            words = tr(
                "With three or more players, each card has one chance, against all that the "
                "others may play. Tap it to see the turn with their likeliest cards."
            )
        self._scene = Scene.of(view, routes)
        self._parts["board"].show(self._scene, (), describe(view, ()))
        self._words = words

    @in_its_language
    def _draw_table(self) -> None:
        grid, best = self._grid, self._grid.best
        columns = self._on_show("columns")
        table = h.table(aria_label=self._title())[
            h.thead[self._head(columns)],
            h.tbody[[self._row(cards, columns, cards in best) for cards in self._on_show("rows")]],
        ]
        reset = h.button(data_reset="", aria_disabled=str(grid.mix is grid.given).lower())
        html = h.fragment[
            h.b[self._title()],
            h.div(".pp-outcomes-scroll")[table],
            h.div(".pp-outcomes-tools")[
                map(self._pager, _PAGES), len(columns) > 1 and reset[tr("Reset the mix")]
            ],
        ]
        self._set_all({"_lang": language(), "_html": str(html), "_verdict": self._best_reply()})

    def _on_show(self, side: str) -> list[Choice]:
        every: list[Choice] = getattr(self._grid, side)
        return every[self._first[side] :][: _PAGES[side]]

    def _title(self) -> str:
        return about(
            self._names[self._view.seat],
            Message("Your chance of not losing the game"),
            Message("{name}’s chance of not losing the game"),
        )

    def _best_reply(self) -> str:
        best, chance = self._grid.best, percent(max(self._grid.totals.values()))
        if len(best) <= 2:  # with a bare "or", two pairs would read as one
            one, *other = map(named, best)
            cards = tr("{one}, or else {other}", one=one, other=other[0]) if other else one
            return tr("Best reply, with {chance}: {cards}.", cards=cards, chance=chance)
        return tr_n(
            "{n} choice is best, with {chance}.",
            "{n} choices are about equally good, with {chance}.",
            len(best),
            chance=chance,
        )

    def _head(self, columns: Sequence[Choice]) -> h.Node:
        seat, mix = self._view.seat, self._grid.mix
        me, total = h.th(scope="col")[shown_name(self._names[seat])], tr("Overall")
        if not columns:
            return h.tr[me, h.th(scope="col")[total]]

        def slider(cards: Choice) -> h.Node:
            return h.input(
                type="range",
                step=5,
                value=round(100 * mix[cards]),
                disabled=len(mix) == 1,
                aria_label=tr("How often: {cards}", cards=named(cards)),
                aria_valuetext=percent(mix[cards]),
                data_column=_id(cards),
            )

        return [
            h.tr[
                h.th(scope="row")[shown_name(self._names[1 - seat])],
                [h.th(scope="col")[_tokens(cards)] for cards in columns],
                h.td,
            ],
            h.tr[
                h.th(scope="row")[tr("How often")],
                [h.td[slider(cards)] for cards in columns],
                h.td,
            ],
            h.tr[me, [h.td[percent(mix[cards])] for cards in columns], h.th(scope="col")[total]],
        ]

    def _row(self, mine: Choice, columns: Sequence[Choice], best: bool) -> h.Element:
        def cell(theirs: Choice | None, chance: float) -> h.Element:
            return h.button(
                style=f"background:{shade(chance)}",
                aria_pressed=str(self._tapped == (mine, theirs)).lower(),
                data_row=_id(mine),
                data_column=_id(theirs or ()),
            )[percent(chance)]

        total = self._grid.totals[mine]
        return h.tr(class_=best and "pp-best-reply")[
            h.th(scope="row")[_tokens(mine)],
            [h.td[cell(theirs, self._grid.cells[mine][theirs])] for theirs in columns],
            h.td[h.span[percent(total) if columns else cell(None, total), best and icon("star")]],
        ]

    def _pager(self, side: str) -> h.Node:
        first, count = self._first[side], len(getattr(self._grid, side))
        if count <= _PAGES[side]:
            return None
        last = first + len(self._on_show(side))
        places = {"first": first + 1, "last": last, "all": count}
        words = (
            tr("Rows {first} to {last} of {all}, best first", **places)
            if side == "rows"
            else tr("Columns {first} to {last} of {all}, likeliest first", **places)
        )

        def button(step: int, name: str, way: str, off: bool) -> h.Element:
            return h.button(
                data_page=side, data_step=step, aria_label=name, aria_disabled=str(off).lower()
            )[icon(f"arrow-{way}")]

        return h.span(role="group", aria_label=words)[
            button(-1, tr("Previous"), "left", not first),
            words,
            button(1, tr("Next"), "right", last == count),
        ]

    def _still(self) -> Still:
        grid, columns, best = self._grid, self._on_show("columns"), self._grid.best
        rows = [
            (mine, [grid.cells[mine][one] for one in columns], grid.totals[mine], mine in best)
            for mine in self._on_show("rows")
        ]
        heads = [(cards, grid.mix[cards]) for cards in columns]
        picture = beside(self._scene.picture(), self._title(), tr("Overall"), heads, rows)
        return sketch(picture, f"{self._title()}. {describe(self._view, ())}")

    def __repr__(self) -> str:
        return f"<OutcomeTable: {self._verdict}>"


def _id(cards: Choice) -> str:
    return " ".join(cards)


def _tokens(cards: Choice) -> h.Element:
    return h.span[[token(card, card_name(card)) for card in cards]]
