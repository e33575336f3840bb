"""A small chart. It is as narrow as a phone, so its words are never scaled down."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..text import number_writer, percent
from .palette import GOLD, INK, PAPER, SEATS, WATER, faded
from .shapes import Drawing, Label, Path, Shape, box, dot

WIDTH, HEIGHT = 340, 250
_LEFT, _RIGHT, _TOP, _FLOOR = 50, 324, 42, 208
_MOST_POINTS = 200  # of a line: about one for each pixel


@dataclass(frozen=True)
class Plot:
    title: str
    lines: Sequence[Sequence[float]]
    bars: Mapping[str, float]
    guide: Sequence[float]  # one level, or the two edges of a band
    top: float

    @property
    def write(self) -> Callable[[float], str]:
        return percent if self.top <= 1 else number_writer([self.top])

    def words(self) -> str:
        """For whoever cannot see it."""
        bars = [f"{name}: {self.write(value)}" for name, value in self.bars.items()]
        ends = [f"{len(line)}: {self.write(line[-1])}" for line in self.lines if line]
        return "; ".join(filter(None, [self.title, *bars, *ends]))

    def drawing(self) -> Drawing:
        return (
            box(0, 0, WIDTH, HEIGHT, 12, PAPER),
            Label(self.title, WIDTH / 2, 18, 15, INK),
            *self._scale(),
            *self._bars(),
            *self._lines(),
            *self._guide(),
        )

    def _y(self, value: float) -> float:
        return _FLOOR - (_FLOOR - _TOP) * min(max(value / self.top, 0), 1)

    def _level(self, value: float) -> str:
        return f"M{_LEFT} {self._y(value):.1f} L{_RIGHT} {self._y(value):.1f}"

    def _scale(self) -> Iterator[Shape]:
        for value in (self.top * n / 5 for n in range(6)):
            yield Path(self._level(value), stroke=faded(INK, 0.18))
            yield Label(self.write(value), _LEFT / 2, self._y(value), 13, INK)

    def _guide(self) -> Iterator[Shape]:
        if len(self.guide) == 2:
            high, low = sorted(map(self._y, self.guide))
            yield box(_LEFT, high, _RIGHT - _LEFT, low - high, 0, faded(GOLD, 0.4))
        for value in self.guide:
            yield Path(self._level(value), stroke=INK, width=1.5, dash=5)

    def _bars(self) -> Iterator[Shape]:
        """Each one's figure goes under its name, where it hides no guide."""
        for n, (name, value) in enumerate(self.bars.items()):
            room, y = (_RIGHT - _LEFT) / len(self.bars), self._y(value)
            x = _LEFT + room * (n + 0.5)
            yield box(x - 0.3 * room, y, 0.6 * room, _FLOOR - y, 0, WATER, INK)
            yield Label(name, x, _FLOOR + 13, 14, INK)
            yield Label(self.write(value), x, _FLOOR + 29, 14, SEATS[0])

    def _lines(self) -> Iterator[Shape]:
        if not (longest := max(map(len, self.lines), default=0)):
            return
        stride, gap = -(-longest // _MOST_POINTS), (_RIGHT - _LEFT) / longest
        for n, line in enumerate(filter(None, self.lines)):
            colour = SEATS[n % len(SEATS)]
            counts = [*range(1, len(line), stride), len(line)]
            points = [(_LEFT + gap * count, self._y(line[count - 1])) for count in counts]
            outline = "M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in points)
            yield Path(outline, stroke=colour, width=2)
            yield dot(*points[-1], 3.5, colour)
        for count in sorted({0, longest // 2, longest}):
            x = min(_LEFT + gap * count, WIDTH - 4 - 4.5 * len(str(count)))
            yield Label(str(count), x, _FLOOR + 15, 13, INK)
