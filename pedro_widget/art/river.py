"""What never moves: the landscapes, the water, the grid and the island."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from math import dist
from random import Random

from ..engine import Board, Square
from ..engine.squares import LETTERS
from .emblems import EMBLEMS, TURN, arrow
from .palette import LANDSCAPES, SAND, WATER, WHITE, faded
from .pieces import PALM
from .shapes import Drawing, Group, Label, Path, Shape, box, dot

SQUARE = 40
BANK = 30  # the landscapes
MARGIN = BANK + 14  # and the coordinates inside them

Point = tuple[int, int]


def size(board: Board) -> tuple[int, int]:
    return board.width * SQUARE + 2 * MARGIN, board.height * SQUARE + 2 * MARGIN


def centre(square: Square) -> tuple[float, float]:
    return MARGIN + (square.x + 0.5) * SQUARE, MARGIN + (square.y + 0.5) * SQUARE


def footing(board: Board, square: Square) -> tuple[float, float]:
    """Where Pedro stands on a square. He leaves room for the palm."""
    x, y = centre(square)
    return (x - 9, y + 5) if square == board.palm else (x, y)


def nearest(x: float, y: float, among: Iterable[Square]) -> Square | None:
    """The square that a tap means. It may miss by a finger's width."""
    square = min(among, key=lambda square: dist(centre(square), (x, y)), default=None)
    return square if square and dist(centre(square), (x, y)) <= 1.5 * SQUARE else None


@lru_cache(maxsize=8)
def river(board: Board) -> Drawing:
    width, height = size(board)
    rim = box(BANK, BANK, width - 2 * BANK, height - 2 * BANK, 8, "#175f7c")
    return (*_landscapes(width, height), rim, *_coordinates(board), *squares(board, board.squares))


def squares(board: Board, wanted: Collection[Square]) -> Drawing:
    """The part of the river that pieces lie on: enough of it to paint these squares."""
    width, height = size(board)
    x, y = centre(board.palm)
    ashore = any(dist(centre(a), centre(b)) < 2 * SQUARE for a in board.island for b in wanted)
    return (
        box(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN, 2, WATER),
        _ripples(wanted),
        *(_island(board) if ashore else ()),
        _grid(board),
        *([Group(PALM, x + 12, y - 15, 0.56, 8)] if ashore else ()),
    )


def _landscapes(width: int, height: int) -> Iterator[Shape]:
    for direction, tones in LANDSCAPES.items():
        level = direction in ("up", "down")
        half, depth = (width / 2, height / 2) if level else (height / 2, width / 2)
        # Each bank is drawn as if it were the top one, then turned into place.
        deep = BANK + 8
        outline = (
            f"M{4 - half} 4 Q{8 - half} 0 {14 - half} 0 L{half - 14} 0 Q{half - 8} 0 {half - 4} 4 "
            f"L{half - deep} {deep} L{deep - half} {deep} Z"
        )
        bank = Group((Path(outline, tones.light),), y=-depth)
        yield Group((bank,), width / 2, height / 2, turn=TURN[direction])

        across = BANK / 2 if direction in ("up", "left") else 2 * depth - BANK / 2
        reach = int((half - BANK - 8) // 34)
        for n in range(-reach, reach + 1):
            x, y = (half + n * 34, across) if level else (across, half + n * 34)
            if n == 0:
                yield dot(x, y, 12.5, tones.dark)
                yield Group(arrow(WHITE), x, y, 0.8, TURN[direction])
            else:
                yield Group(EMBLEMS[direction], x, y, 0.27 if n % 2 else 0.2, mirror=n % 3 == 0)


def _ripples(wanted: Iterable[Square]) -> Path:
    waves = []
    for square in wanted:
        if (rng := Random(square)).random() < 0.36:
            x = MARGIN + square.x * SQUARE + rng.randint(5, 17)
            y = MARGIN + square.y * SQUARE + rng.randint(9, 31)
            waves.append(f"M{x} {y} Q{x + 4} {y + 4} {x + 9} {y} Q{x + 13} {y + 4} {x + 18} {y}")
    return Path(" ".join(waves), stroke=faded(WHITE, 0.3), width=1.4)


def _grid(board: Board) -> Path:
    right, low = MARGIN + board.width * SQUARE, MARGIN + board.height * SQUARE
    lines = [f"M{x} {MARGIN} L{x} {low}" for x in range(MARGIN + SQUARE, right, SQUARE)]
    lines += [f"M{MARGIN} {y} L{right} {y}" for y in range(MARGIN + SQUARE, low, SQUARE)]
    return Path(" ".join(lines), stroke=faded("#0d4a63", 0.26))


def _coordinates(board: Board) -> Iterator[Label]:
    rim = (BANK + MARGIN) / 2
    for n in range(board.width):
        yield Label(LETTERS[n], MARGIN + (n + 0.5) * SQUARE, rim, 12, WHITE)
    for n in range(board.height):
        yield Label(str(n + 1), rim, MARGIN + (n + 0.5) * SQUARE, 12, WHITE)


def _island(board: Board) -> Iterator[Shape]:
    shores = _shores({(square.x, square.y) for square in board.island})
    # A lake is painted over the land around it.
    outermost_first = sorted(shores, key=lambda shore: -abs(_area(shore)))
    yield Path(" ".join(map(_rounded, outermost_first)), stroke=faded(WHITE, 0.35), width=9)
    for shore in outermost_first:
        yield Path(_rounded(shore), SAND if _area(shore) > 0 else WATER, "#d9b566", 2)
    rng = Random(3)
    for x, y in map(centre, board.island):
        for _ in range(3):
            yield dot(x + rng.randint(-12, 12), y + rng.randint(-12, 12), 1, "#d9b566")


def _shores(land: set[Point]) -> Iterator[list[Point]]:
    """Each closed coastline, as the grid corners along it, clockwise round the land."""
    edges: set[tuple[Point, Point]] = set()
    for x, y in land:
        corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
        edges |= {(corners[n], corners[n + 1]) for n in range(4)}
    coast = sorted(edge for edge in edges if edge[::-1] not in edges)
    while coast:
        shore = list(coast.pop(0))
        while shore[-1] != shore[0]:
            onward = next(edge for edge in coast if edge[0] == shore[-1])
            coast.remove(onward)
            shore.append(onward[1])
        yield shore[:-1]


def _area(shore: list[Point]) -> float:
    """Negative for a lake, whose shore runs the other way round."""
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*shore, shore[0]])) / 2


def _rounded(shore: list[Point]) -> str:
    points = [(MARGIN + x * SQUARE, MARGIN + y * SQUARE) for x, y in shore]
    parts = []
    for n, (x, y) in enumerate(points):
        (x0, y0), (x1, y1) = points[n - 1], points[(n + 1) % len(points)]
        parts.append(
            f"{'L' if n else 'M'}{x + (x0 - x) * 0.45:g} {y + (y0 - y) * 0.45:g} "
            f"Q{x} {y} {x + (x1 - x) * 0.45:g} {y + (y1 - y) * 0.45:g}"
        )
    return " ".join(parts) + " Z"
