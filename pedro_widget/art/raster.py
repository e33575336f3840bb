"""The Pillow painter, for where SVG is not shown: untrusted notebooks, and GIFs."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from importlib.metadata import distribution
from io import BytesIO
from itertools import chain, pairwise
from math import ceil, cos, floor, radians, sin, tau
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from ..engine.names import SEAT_NAMES
from .palette import WHITE
from .shapes import Drawing, Group, Label, Oval, Path, Shape

OVERSAMPLE = 3  # Pillow does not smooth edges, so paint large and shrink

Box = tuple[int, int, int, int]  # left, top, right, bottom


class _Frame(NamedTuple):
    """Where a group's origin and unit axes lie, with points as complex numbers."""

    origin: complex
    across: complex
    down: complex

    def at(self, point: complex) -> complex:
        return self.origin + point.real * self.across + point.imag * self.down


def canvas(width: int, height: int) -> Image.Image:
    return Image.new("RGB", (width * OVERSAMPLE, height * OVERSAMPLE), WHITE)


def paint(image: Image.Image, drawing: Iterable[Shape], corner: complex = 0) -> Image.Image:
    """`corner` is the point of the drawing that lies at the image's top left."""
    pen = ImageDraw.Draw(image, "RGBA")
    for shape, frame in _placed(drawing, _Frame(-corner * OVERSAMPLE, OVERSAMPLE, OVERSAMPLE * 1j)):
        _paint(pen, shape, frame)
    return image


def png(drawing: Drawing, width: int, height: int) -> bytes:
    image = paint(canvas(width, height), drawing).reduce(OVERSAMPLE)
    file = BytesIO()
    image.quantize(160, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(file, "PNG")
    return file.getvalue()


def bounds(shape: Shape) -> Box:
    """Whole pixels that hold all that a shape paints."""
    points: list[complex] = []
    for part, frame in _placed([shape], _Frame(0, 1, 1j)):
        if isinstance(part, Label):
            spots = [complex(part.x, part.y)]
            reach = complex(_font(100).getlength(part.text) / 200 + 0.2, 1) * part.size
        else:
            spots, reach = [*chain(*_outlines(part))], complex(part.width, part.width)
        reach = reach * abs(frame.down) + (1 + 1j)
        points += [frame.at(spot) + way * reach for spot in spots for way in (-1, 1)]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return floor(min(xs)), floor(min(ys)), ceil(max(xs)), ceil(max(ys))


def legible(names: Sequence[str]) -> list[str]:
    """The names, with "Player 2" for one that the font has no letters for."""
    missing = bytes(_font(12).getmask("\uffff"))
    return [
        stand_in if any(bytes(_font(12).getmask(letter)) == missing for letter in name) else name
        for name, stand_in in zip(names, SEAT_NAMES, strict=False)
    ]


def _placed(shapes: Iterable[Shape], frame: _Frame) -> Iterator[tuple[Path | Oval | Label, _Frame]]:
    for shape in shapes:
        if isinstance(shape, Group):
            turn = shape.scale * complex(cos(radians(shape.turn)), sin(radians(shape.turn)))
            axes = _Frame(0, frame.across, frame.down)
            across = axes.at(-turn if shape.mirror else turn)
            inner = _Frame(frame.at(complex(shape.x, shape.y)), across, axes.at(turn * 1j))
            yield from _placed(shape.parts, inner)
        else:
            yield shape, frame


def _paint(pen: ImageDraw.ImageDraw, shape: Path | Oval | Label, frame: _Frame) -> None:
    scale = abs(frame.down)
    if isinstance(shape, Label):
        spot, size = frame.at(complex(shape.x, shape.y)), round(shape.size * scale)
        pen.text((spot.real, spot.imag), shape.text, shape.fill, _font(size), "mm")
        return
    for outline in _outlines(shape):
        points = [(point.real, point.imag) for point in map(frame.at, outline)]
        if shape.fill:
            pen.polygon(points, shape.fill)
        if shape.stroke:
            joint = None if shape.stroke[7:] else "curve"  # see-through joints would blot
            pen.line(points, shape.stroke, max(1, round(shape.width * scale)), joint)


@lru_cache(maxsize=512)
def _outlines(shape: Path | Oval) -> list[list[complex]]:
    if isinstance(shape, Oval):
        angles = [tau * n / 24 for n in range(26)]
        return [[complex(shape.x + shape.rx * cos(a), shape.y + shape.ry * sin(a)) for a in angles]]
    lines: list[list[complex]] = []
    for command, numbers in shape.segments():
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command == "M":
            lines.append(points)
        elif command in "QC":
            lines[-1] += [_on_curve([lines[-1][-1], *points], n / 6) for n in range(1, 7)]
        else:
            lines[-1] += points or lines[-1][:2]
    return lines


def _on_curve(points: list[complex], t: float) -> complex:
    while len(points) > 1:
        points = [a + (b - a) * t for a, b in pairwise(points)]
    return points[0]


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    """Pillow's own font has no accents. This one is found without importing Matplotlib."""
    home = distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf")
    # It is wider than the fonts of the other painters, for which labels are laid out.
    return ImageFont.truetype(f"{home}/DejaVuSans-Bold.ttf", max(0.87 * size, 1))
