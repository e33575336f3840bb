"""Charts and diagrams as widgets. They are SVG, and so keep up with a slider."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import chain
from math import ceil, floor, log10
from numbers import Real
from typing import Any

from ipywidgets import HTML

from ..art.chart import Plot
from ..art.diagrams import Branches, Chance, Rings
from ..art.svg import svg
from ..base.errors import PedroError, quoted
from ..base.languages import read_language
from .base import Checked, in_its_language, sketch
from .still import Still
from .values import mapping, number

MAX_TITLE, MAX_BARS, MAX_NAMED_LINES, MAX_NAME, MAX_BRANCHES = 40, 12, 6, 28, 6


def _title(value: object) -> str:
    if not isinstance(value, str) or len(value) > MAX_TITLE or not value.isprintable():
        raise PedroError(
            f"The title {quoted(value)} does not fit. Give one line of at most {MAX_TITLE} letters."
        )
    return value


def _listed(value: object, advice: str) -> list[Any]:
    if not isinstance(value, Iterable) or isinstance(value, str | Mapping):
        raise PedroError(f"{advice}, not {quoted(value)}.")
    return list(value)


def _lines(value: object) -> list[list[float]] | dict[str, list[float]]:
    example = "{'Ana': [1, 0.5, 0.4]}"
    advice = f"lines has a list of numbers for each line, such as [[1, 0.5, 0.4]] or {example}"

    def line(numbers: object) -> list[float]:
        return list(map(number, _listed(numbers, advice)))

    if not hasattr(value, "items"):
        return list(map(line, _listed(value, advice)))
    if len(lines := mapping(value, "lines", example, _name, line)) > MAX_NAMED_LINES:
        raise PedroError(f"{len(lines)} named lines do not fit. Give at most {MAX_NAMED_LINES}.")
    return lines


def _name(value: object) -> str:
    if len(name := str(value)) > MAX_NAME or not name.isprintable():
        raise PedroError(
            f"The name {quoted(name)} does not fit. Give one line of at most {MAX_NAME} letters."
        )
    return name


def _bars(value: object) -> dict[str, float]:
    if len(bars := mapping(value, "bars", "{'Ana': 0.25}", str, number)) > MAX_BARS:
        raise PedroError(f"{len(bars)} bars do not fit. Give at most {MAX_BARS}.")
    return bars


def _guide(value: object) -> float | tuple[float, ...] | None:
    if value is None or isinstance(value, Real):
        return None if value is None else number(value)
    advice = "guide is a number, a pair such as (0.3, 0.4), or None"
    if len(edges := _listed(value, advice)) != 2:
        raise PedroError(f"{advice}, not {quoted(value)}.")
    return tuple(map(number, edges))


def _top(value: object) -> float | None:
    if value is not None and number(value) <= 0:
        raise PedroError(f"top is where the scale ends. Give a number above 0, not {value}.")
    return None if value is None else number(value)


def _room_for(largest: float) -> float:
    """1 for shares. Otherwise five round steps, since the scale has so many."""
    if largest <= 1:
        return 1
    unit = 10.0 ** floor(log10(largest / 5))
    return 5 * unit * ceil(largest / 5 / unit)


def _bottom(value: object) -> float | None:
    if value is not None and number(value) > 0:
        raise PedroError(f"bottom is where the scale begins. Give 0 or less, not {value}.")
    return None if value is None else number(value)


def _rings(value: object) -> tuple[str, ...]:
    advice = "rings is two names, such as ['Cat', 'Dog']"
    if len(names := _listed(value, advice)) != 2:
        raise PedroError(f"{advice}, not {quoted(value)}.")
    return tuple(map(_name, names))


def _parts(value: object) -> tuple[float | str, ...]:
    advice = "parts is four numbers or texts: only the first, both, only the second, and neither"
    if len(parts := _listed(value, advice)) != 4:
        raise PedroError(f"{advice}, not {quoted(value)}.")
    return tuple(_name(part) if isinstance(part, str) else number(part) for part in parts)


def _chance(value: object) -> Chance:
    if isinstance(value, str):
        return _name(value)
    if not 0 <= (chance := number(value)) <= 1:
        raise PedroError(f"{value} is not a probability. Give a number from 0 to 1.")
    return value if isinstance(value, Fraction) else chance


def _branches(value: object, name: str) -> dict[str, Chance]:
    if len(branches := mapping(value, name, "{'Rain': 0.3}", _name, _chance)) > MAX_BRANCHES:
        raise PedroError(f"{len(branches)} branches do not fit. Give at most {MAX_BRANCHES}.")
    return branches


def _then(value: object) -> dict[str, dict[str, Chance]]:
    example = "{'Rain': {'Late': 0.5}}"
    return mapping(value, "then", example, _name, lambda ends: _branches(ends, "Each part of then"))


class Figure(HTML):  # type: ignore[misc]
    """A drawing that follows its traits."""

    title = Checked(lambda _, value: _title(value), "")
    lang = Checked(lambda _, value: read_language(value))

    def __init__(self, title: str = "", **traits: Any) -> None:
        traits.setdefault("lang", None)
        super().__init__(title=title, **traits)
        if "layout" not in traits:
            self.layout.max_width = "480px"
        drawn = [name for name, trait in self.traits().items() if isinstance(trait, Checked)]
        self.observe(self._redraw, drawn)
        self._redraw()

    def _plot(self) -> Plot | Rings | Branches:
        raise NotImplementedError

    @in_its_language
    def _redraw(self, _change: object = None) -> None:
        plot = self._plot()
        picture = svg(*plot.picture(), plot.words())
        self.value = picture.replace(
            'style="', f'lang="{self.lang}" style="display:block;width:100%;', 1
        )

    @in_its_language
    def _still(self) -> Still:
        plot = self._plot()
        return sketch(plot.picture(), plot.words())

    def _repr_mimebundle_(self, /, **options: Any) -> dict[str, Any]:
        (still := self._still()).stand_in()
        return {**super()._repr_mimebundle_(**options), **still.bundle()}

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._plot().words()}>"


class Chart(Figure):
    """Lines or bars: `Chart("Falls", bars={"Ana": 0.25})`. Set a trait, and it redraws."""

    lines = Checked(lambda _, value: _lines(value), [])
    bars = Checked(lambda _, value: _bars(value), {})
    guide = Checked(lambda _, value: _guide(value))
    top = Checked(lambda _, value: _top(value))
    bottom = Checked(lambda _, value: _bottom(value))

    def _plot(self) -> Plot:
        guide = (self.guide,) if isinstance(self.guide, int | float) else self.guide or ()
        named = isinstance(self.lines, dict)
        lines, names = ([*self.lines.values()], [*self.lines]) if named else (self.lines, [])
        values = [*chain([0], guide, self.bars.values(), *lines)]
        top = self.top or _room_for(max(map(abs, values)))
        if (bottom := self.bottom) is None:
            bottom = -top if min(values) < 0 else 0
        return Plot(self.title, lines, self.bars, guide, top, bottom, names)


class Venn(Figure):
    """Two rings in a box: `Venn("Pets", rings=["Cat", "Dog"], parts=[5, 2, 7, "?"])`."""

    rings = Checked(lambda _, value: _rings(value), ("A", "B"))
    parts = Checked(lambda _, value: _parts(value), ("?",) * 4)

    def _plot(self) -> Rings:
        return Rings(self.title, self.rings, self.parts)


class Tree(Figure):
    """Two steps of chance: `Tree(first={"Rain": 0.3}, then={"Rain": {"Late": 0.5}})`."""

    first = Checked(lambda _, value: _branches(value, "first"), {})
    then = Checked(lambda _, value: _then(value), {})

    def _plot(self) -> Branches:
        return Branches(self.title, self.first, self.then)
