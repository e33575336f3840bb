"""The Pillow painter, for where SVG is not shown: untrusted notebooks, and GIFs."""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from itertools import pairwise
from math import cos, radians, sin, tau
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from .palette import WHITE
from .shapes import Drawing, Group, Label, Oval, Path, Shape

OVERSAMPLE = 3  # Pillow does not smooth edges, so paint large and shrink


class _Frame(NamedTuple):
    """Where a group's origin and unit axes lie, with points as complex numbers."""

    origin: complex
    across: complex
    down: complex

    def at(self, point: complex) -> complex:
        return self.origin + point.real * self.across + point.imag * self.down


def canvas(width: int, height: int) -> Image.Image:
    return Image.new("RGB", (width * OVERSAMPLE, height * OVERSAMPLE), WHITE)


def paint(image: Image.Image, drawing: Drawing) -> Image.Image:
    pen = ImageDraw.Draw(image, "RGBA")
    for shape in drawing:
        _paint(pen, shape, _Frame(0, OVERSAMPLE, OVERSAMPLE * 1j))
    return image


def png(drawing: Drawing, width: int, height: int) -> bytes:
    image = paint(canvas(width, height), drawing).reduce(OVERSAMPLE)
    file = BytesIO()
    image.quantize(160, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(file, "PNG")
    return file.getvalue()


def _paint(pen: ImageDraw.ImageDraw, shape: Shape, frame: _Frame) -> None:
    scale = abs(frame.down)
    if isinstance(shape, Group):
        turn = shape.scale * complex(cos(radians(shape.turn)), sin(radians(shape.turn)))
        axes = _Frame(0, frame.across, frame.down)
        across = axes.at(-turn if shape.mirror else turn)
        inner = _Frame(frame.at(complex(shape.x, shape.y)), across, axes.at(turn * 1j))
        for part in shape.parts:
            _paint(pen, part, inner)
    elif isinstance(shape, Label):
        spot, size = frame.at(complex(shape.x, shape.y)), round(shape.size * scale)
        pen.text(
            (spot.real, spot.imag), shape.text, shape.fill, _font(size), "mm", stroke_width=0.5
        )
    else:
        for outline in _outlines(shape):
            points = [(point.real, point.imag) for point in map(frame.at, outline)]
            if shape.fill:
                pen.polygon(points, shape.fill)
            if shape.stroke:
                joint = None if shape.stroke[7:] else "curve"  # see-through joints would blot
                pen.line(points, shape.stroke, max(1, round(shape.width * scale)), joint)


def _outlines(shape: Path | Oval) -> Iterator[list[complex]]:
    if isinstance(shape, Oval):
        angles = [tau * n / 24 for n in range(26)]
        yield [complex(shape.x + shape.rx * cos(a), shape.y + shape.ry * sin(a)) for a in angles]
        return
    line: list[complex] = []
    for command, numbers in shape.segments():
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command == "M" and line:
            yield line
            line = []
        if command in "QC":
            line += [_on_curve([line[-1], *points], n / 6) for n in range(1, 7)]
        else:
            line += points or line[:2]
    if line:
        yield line


def _on_curve(points: list[complex], t: float) -> complex:
    while len(points) > 1:
        points = [a + (b - a) * t for a, b in pairwise(points)]
    return points[0]


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(max(size, 1))
