"""The board's frame on screen, and the way from a click back to a square."""

from collections.abc import Iterable, Mapping
from math import dist

from ...art.river import SQUARE, centre, size
from ...engine import Board, Square

# Twice the standard board's size, since nothing handles devicePixelRatio. Other boards are fitted
# in: resizing a canvas clears it, in a race with the commands that paint it.
WIDTH, HEIGHT = 1376, 1056


def fit(width: int, height: int) -> tuple[float, float, float]:
    """The left, top and scale that centre a picture in the frame."""
    scale = min(WIDTH / width, HEIGHT / height)
    return (WIDTH - width * scale) / 2, (HEIGHT - height * scale) / 2, scale


def clicked(board: Board, click: Mapping[str, str], among: Iterable[Square]) -> Square | None:
    """The square nearest to a click, which may miss by a finger's width."""
    left, top, scale = fit(*size(board))
    spot = (float(click["x"]) * WIDTH - left) / scale, (float(click["y"]) * HEIGHT - top) / scale
    nearest = min(among, key=lambda square: dist(centre(square), spot))
    return nearest if dist(centre(nearest), spot) <= 1.5 * SQUARE else None
