"""A Venn diagram and a tree diagram, as narrow as a chart."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from ..text import number_writer, percent
from .chart import WIDTH
from .palette import INK, PAPER, SEATS, WHITE, faded
from .shapes import Drawing, Label, Path, Shape, box, dot

Chance = float | Fraction | str  # a text, such as "?", stands for one that is not known

_PARTS = ((92, 140), (170, 140), (248, 140), (300, 212))
_ROW = 46  # for each end of a tree


def _paper(title: str, height: int) -> Drawing:
    return box(0, 0, WIDTH, height, 12, PAPER), Label(title, WIDTH / 2, 18, 15, INK)


@dataclass(frozen=True)
class Rings:
    title: str
    names: Sequence[str]
    parts: Sequence[float | str]  # only the first, both, only the second, neither

    def picture(self) -> tuple[Drawing, int, int]:
        drawing = [*_paper(self.title, 242), box(10, 34, WIDTH - 20, 198, 0, WHITE, INK, 1.5)]
        for name, side, colour in zip(self.names, (-1, 1), SEATS, strict=False):
            drawing += [
                dot(170 + 44 * side, 143, 78, faded(colour, 0.14), colour, 2.5),
                Label(name, 170 + 78 * side, 50, 15, colour).within(17),
            ]
        for text, (x, y) in zip(self._texts(), _PARTS, strict=True):
            drawing.append(Label(text, x, y, 22, INK).within(4))
        return tuple(drawing), WIDTH, 242

    def words(self) -> str:
        """In the notation of sets, which needs no translation."""
        a, b = self.names
        parts = f"{a} \N{SET MINUS} {b}", f"{a} ∩ {b}", f"{b} \N{SET MINUS} {a}", f"¬{a} ∩ ¬{b}"
        told = (f"{part}: {text}" for part, text in zip(parts, self._texts(), strict=True))
        return "; ".join(filter(None, [self.title, *told]))

    def _texts(self) -> list[str]:
        write = number_writer([part for part in self.parts if not isinstance(part, str)])
        return [part if isinstance(part, str) else write(part) for part in self.parts]


@dataclass(frozen=True)
class Branches:
    title: str
    first: Mapping[str, Chance]
    then: Mapping[str, Mapping[str, Chance]]  # after each of the first

    def picture(self) -> tuple[Drawing, int, int]:
        rows = sum(len(self.then.get(name, ())) or 1 for name in self.first)
        height = 44 + _ROW * rows
        return (*_paper(self.title, height), *self._branches(38 + _ROW * rows / 2)), WIDTH, height

    def words(self) -> str:
        told = [self.title]
        for name, chance in self.first.items():
            told.append(f"{name}: {_written(chance)}")
            for end, given in self.then.get(name, {}).items():
                told.append(f"{name}, {end}: {_written(given)} → {_product(chance, given)}")
        return "; ".join(filter(None, told))

    def _branches(self, root: float) -> Iterator[Shape]:
        top = 38
        for nth, (name, chance) in enumerate(self.first.items()):
            ends, colour = self.then.get(name, {}), SEATS[nth]
            middle = top + _ROW * (len(ends) or 1) / 2
            yield from _branch((12, root), (74, middle), chance, colour)
            yield Label(name, 107, middle, 15, colour).within(7)
            for row, (end, given) in enumerate(ends.items()):
                y = top + _ROW * (row + 0.5)
                yield from _branch((140, middle), (216, y), given, colour)
                yield Label(end, 245, y, 15, colour).within(6)
                yield Label(_product(chance, given), 304, y, 15, INK).within(6)
            top += _ROW * (len(ends) or 1)


def _branch(
    start: tuple[float, float], end: tuple[float, float], chance: Chance, colour: str
) -> Iterator[Shape]:
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    yield Path("M{:g} {:g} L{:g} {:g}".format(*start, *end), stroke=colour, width=2)
    yield box(x - 22, y - 10, 44, 20, 8, WHITE, colour)
    yield Label(_written(chance), x, y, 14, INK).within(5)


def _written(chance: Chance) -> str:
    return str(chance) if isinstance(chance, str | Fraction) else percent(chance)


def _product(chance: Chance, given: Chance) -> str:
    return "?" if isinstance(chance, str) or isinstance(given, str) else _written(chance * given)
