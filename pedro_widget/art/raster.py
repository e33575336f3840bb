"""Pixels from the SVG painter's picture, for where SVG is not shown: untrusted notebooks, GIFs."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO

from PIL import Image
from resvg_py import svg_to_bytes

from ..base.shipped import spare_typeface_file, typeface_file
from ..engine.names import SEAT_NAMES
from .palette import INK, WHITE
from .shapes import Drawing, Label
from .svg import svg


def paint(drawing: Drawing, width: int, height: int, background: str | None = WHITE) -> Image.Image:
    """In RGBA. The computer's own fonts are left out, so that a picture is the same everywhere."""
    picture = svg_to_bytes(
        svg(drawing, width, height),
        background=background,
        skip_system_fonts=True,
        font_files=[str(typeface_file()), str(spare_typeface_file())],
        sans_serif_family="Fredoka",
    )
    return Image.open(BytesIO(picture))


def png(drawing: Drawing, width: int, height: int) -> bytes:
    """With few colours, which makes it a third of the size."""
    image, file = paint(drawing, width, height).convert("RGB"), BytesIO()
    image.quantize(160, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(file, "PNG")
    return file.getvalue()


def legible(names: Sequence[str]) -> list[str]:
    """The names, with "Player 2" for one that the fonts have no letters for."""
    missing = _letter("\N{EGYPTIAN HIEROGLYPH A001}")
    return [
        stand_in if missing in map(_letter, name) else name
        for name, stand_in in zip(names, SEAT_NAMES, strict=False)
    ]


@cache
def _letter(letter: str) -> bytes:
    return paint((Label(letter, 8, 8, 12, INK),), 16, 16).tobytes()
