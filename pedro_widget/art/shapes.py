"""The few shapes that every picture is made of. Each painter knows only these."""

import re
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Path:
    """An outline in SVG's notation, with the absolute commands M, L, Q, C and Z only."""

    outline: str
    fill: str = ""
    stroke: str = ""
    width: float = 1
    dash: float = 0

    def segments(self) -> Iterator[tuple[str, list[float]]]:
        for command, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", self.outline):
            yield command, [float(number) for number in numbers.split()]


@dataclass(frozen=True, slots=True)
class Oval:
    x: float
    y: float
    rx: float
    ry: float
    fill: str = ""
    stroke: str = ""
    width: float = 1


@dataclass(frozen=True, slots=True)
class Label:
    """Bold text, centred on a point."""

    text: str
    x: float
    y: float
    size: float
    fill: str

    def within(self, letters: int) -> "Label":
        """No wider than so many letters: a longer text is set smaller, and at last cut short."""
        if len(self.text) <= letters:
            return self
        most = letters * 3 // 2
        text = self.text if len(self.text) <= most else f"{self.text[: most - 1]}…"
        return Label(text, self.x, self.y, round(self.size * letters / len(text), 1), self.fill)


@dataclass(frozen=True, slots=True)
class Group:
    """Shapes that are mirrored, scaled, turned (in degrees) and then moved, together."""

    parts: tuple["Shape", ...]
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0
    mirror: bool = False


Shape = Path | Oval | Label | Group
Drawing = tuple[Shape, ...]

FONT = "pp-Fredoka, 'Trebuchet MS', 'Noto Sans', Verdana, sans-serif"  # the first is the widgets'


def dot(x: float, y: float, r: float, fill: str = "", stroke: str = "", width: float = 1) -> Oval:
    return Oval(x, y, r, r, fill, stroke, width)


def box(
    x: float,
    y: float,
    w: float,
    h: float,
    r: float,
    fill: str = "",
    stroke: str = "",
    width: float = 1,
) -> Path:
    """A rectangle with corners rounded by `r`."""
    right, low = x + w, y + h
    outline = (
        f"M{x + r:g} {y:g} L{right - r:g} {y:g} Q{right:g} {y:g} {right:g} {y + r:g} "
        f"L{right:g} {low - r:g} Q{right:g} {low:g} {right - r:g} {low:g} "
        f"L{x + r:g} {low:g} Q{x:g} {low:g} {x:g} {low - r:g} "
        f"L{x:g} {y + r:g} Q{x:g} {y:g} {x + r:g} {y:g} Z"
    )
    return Path(outline, fill, stroke, width)
