"""The icon, and the picture that a chat shows beside the link."""

from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from ...art import pieces
from ...art.palette import GOLD, INK, SAND, WATER, WHITE, faded
from ...art.raster import OVERSAMPLE, canvas, paint, png
from ...art.shapes import Drawing, Group, Oval, box
from ...base.shipped import typeface_file

PREVIEW = 1200, 630


def icon(size: int, filled: float) -> bytes:
    piranha = Group(pieces.PIRANHA, size / 2, size / 2, filled * size / 105)
    return png((box(-2, -2, size + 4, size + 4, 0, WATER), piranha), size, size)


def preview(name: str) -> bytes:
    """Pedro at the end of his stones."""
    width, height = PREVIEW
    ripples = [(90, 290), (480, 590), (760, 300), (1120, 270), (800, 600), (420, 290)]
    drawing: Drawing = (
        box(-2, -2, width + 4, height + 4, 0, WATER),
        *(Oval(x, y, 46, 5, faded(WHITE, 0.35)) for x, y in ripples),
        *(Oval(x, y, 110, 100, SAND) for x, y in [(0, 560), (80, 555), (140, 610)]),
        Group(pieces.PALM, 95, 420, 2.4),
        *(Group(pieces.stone(n), 330 + 145 * n, 520 - 12 * n, 1.5) for n in range(3)),
        Group(pieces.pedro("scared"), 620, 385, 2.6),
        Group(pieces.PIRANHA, 880, 400, 1.9),
        Group(pieces.PIRANHA, 1060, 520, 1.4, 15),
    )
    image = paint(canvas(width, height), drawing).reduce(OVERSAMPLE)
    font = ImageFont.truetype(typeface_file(), 150)
    font.set_variation_by_name("Bold")
    pen = ImageDraw.Draw(image)
    pen.text((width / 2, 130), name, GOLD, font, "mm", stroke_width=9, stroke_fill=INK)
    image.quantize(128, Image.Quantize.FASTOCTREE).save(file := BytesIO(), "PNG")
    return file.getvalue()
