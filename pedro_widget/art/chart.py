"""A small chart. It is as narrow as a phone, so its words are never scaled down."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from ..text import number_writer, percent
from .palette import GOLD, INK, PAPER, SEATS, WATER, faded
from .shapes import Drawing, Group, Label, Path, Shape, box, dot

WIDTH = 340
_LEFT, _RIGHT, _TOP, _FLOOR = 50, 324, 42, 208
_MOST_POINTS = 200  # of a line: about one for each pixel
_LETTER = 0.58  # of a label's size, the width of a letter
_SMALLEST = 10  # the size below which bars' names are turned on end instead
_ROW = 20  # of the key to the lines
_DASHES = (0, 8, 3)  # so that colour is not all that tells named lines apart


@dataclass(frozen=True)
class Plot:
    title: str
    lines: Sequence[Sequence[float]]
    bars: Mapping[str, float]
    guide: Sequence[float]  # one level, or the two edges of a band
    top: float
    bottom: float
    names: Sequence[str]  # of the lines, if they have any

    def picture(self) -> tuple[Drawing, int, int]:
        height = self._key_top + _ROW * len(self.names)
        drawing = (
            box(0, 0, WIDTH, height, 12, PAPER),
            Label(self.title, WIDTH / 2, 18, 15, INK),
            *self._scale(),
            *self._bars(),
            *self._lines(),
            *self._guide(),
            *self._key(),
        )
        return drawing, WIDTH, height

    @property
    def write(self) -> Callable[[float], str]:
        return percent if (reach := max(self.top, -self.bottom)) <= 1 else number_writer([reach])

    def words(self) -> str:
        """For whoever cannot see it."""
        bars = [f"{name}: {self.write(value)}" for name, value in self.bars.items()]
        ends = [
            f"{name or len(line)}: {self.write(line[-1])}"
            for line, name in zip_longest(self.lines, self.names)
            if line
        ]
        return "; ".join(filter(None, [self.title, *bars, *ends]))

    @property
    def _room(self) -> float:
        """For each bar."""
        return (_RIGHT - _LEFT) / max(len(self.bars), 1)

    def _size(self, texts: Iterable[str]) -> float:
        """At which each of these fits under a bar."""
        return round(min(14, self._room / _LETTER / max([1, *map(len, texts)])), 1)

    @property
    def _names_on_end(self) -> bool:
        return self._size(self.bars) < _SMALLEST

    @property
    def _key_top(self) -> int:
        if self._names_on_end:
            return _FLOOR + 32 + round(_width(max(self.bars, key=len), 13))
        return _FLOOR + 42

    def _y(self, value: float) -> float:
        share = (value - self.bottom) / (self.top - self.bottom)
        return _FLOOR - (_FLOOR - _TOP) * min(max(share, 0), 1)

    def _level(self, value: float) -> str:
        return f"M{_LEFT} {self._y(value):.1f} L{_RIGHT} {self._y(value):.1f}"

    def _scale(self) -> Iterator[Shape]:
        steps = 4 if self.bottom else 5
        if self.bottom:
            yield Path(self._level(0), stroke=INK)
        for n in range(steps + 1):
            value = self.bottom + (self.top - self.bottom) * n / steps
            yield Path(self._level(value), stroke=faded(INK, 0.18))
            yield Label(self.write(value), _LEFT / 2, self._y(value), 13, INK)

    def _guide(self) -> Iterator[Shape]:
        if len(self.guide) == 2:
            high, low = sorted(map(self._y, self.guide))
            yield box(_LEFT, high, _RIGHT - _LEFT, low - high, 0, faded(GOLD, 0.4))
        for value in self.guide:
            yield Path(self._level(value), stroke=INK, width=1.5, dash=5)

    def _bars(self) -> Iterator[Shape]:
        """Each one's figure goes under the scale, where it hides no guide."""
        room, size = self._room, self._size(map(self.write, self.bars.values()))
        for n, (name, value) in enumerate(self.bars.items()):
            high, low = sorted([self._y(value), self._y(0)])
            x = _LEFT + room * (n + 0.5)
            yield box(x - 0.3 * room, high, 0.6 * room, low - high, 0, WATER, INK)
            if self._names_on_end:
                yield Label(self.write(value), x, _FLOOR + 13, size, SEATS[0])
                yield Group(
                    (Label(name, -_width(name, 13) / 2, 0, 13, INK),), x, _FLOOR + 22, 1, -90
                )
            else:
                yield Label(name, x, _FLOOR + 13, self._size(self.bars), INK)
                yield Label(self.write(value), x, _FLOOR + 29, size, SEATS[0])

    def _stroke(self, nth: int, outline: str) -> Path:
        dash = _DASHES[nth % len(_DASHES)] if self.names else 0
        return Path(outline, stroke=SEATS[nth % len(SEATS)], width=2, dash=dash)

    def _key(self) -> Iterator[Shape]:
        for n, name in enumerate(self.names):
            y = self._key_top + _ROW * n
            yield self._stroke(n, f"M{_LEFT} {y} L{_LEFT + 40} {y}")
            yield Label(name, _LEFT + 54 + _width(name, 12) / 2, y, 14, SEATS[n % len(SEATS)])

    def _lines(self) -> Iterator[Shape]:
        if not (longest := max(map(len, self.lines), default=0)):
            return
        stride, gap = -(-longest // _MOST_POINTS), (_RIGHT - _LEFT) / longest
        for n, line in enumerate(self.lines):
            if not line:
                continue
            colour = SEATS[n % len(SEATS)]
            counts = [*range(1, len(line), stride), len(line)]
            points = [(_LEFT + gap * count, self._y(line[count - 1])) for count in counts]
            outline = "M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in points)
            yield self._stroke(n, outline)
            yield dot(*points[-1], 3.5, colour)
        for count in sorted({0, longest // 2, longest}):
            x = min(_LEFT + gap * count, WIDTH - 4 - 4.5 * len(str(count)))
            yield Label(str(count), x, _FLOOR + 15, 13, INK)


def _width(text: str, size: float) -> float:
    return _LETTER * size * len(text)
