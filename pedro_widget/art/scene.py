"""A scene: everything on the board at one instant, as plain data."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from math import atan2, degrees

from ..engine import DECK, Board, Square, State
from . import pieces
from .marks import Heat, Mark, Route, Splash, over_pedro, under_pedro
from .palette import INK, faded
from .river import centre, footing, river, size
from .shapes import Drawing, Group, Oval, Shape

_SHADOW = (Oval(0, 0, 10, 3.5, faded(INK, 0.25)),)


@dataclass(frozen=True)
class Scene:
    board: Board
    pedro: Square
    stones: tuple[Square, ...]
    piranhas: tuple[Square, ...]
    marks: tuple[Mark, ...] = ()
    away: bool = False  # Pedro is on the move, and is drawn by whoever moves him

    @staticmethod
    def of(state: State, marks: Iterable[Mark] = ()) -> "Scene":
        shown: list[Mark] = []
        for mark in marks:
            shown.append(mark)
            if isinstance(mark, Route) and (leg := mark.leg).fall:
                shown.append(Splash(leg.end, leg.card.direction, leg.fall))
        return Scene(state.board, state.pedro, state.stones, state.piranhas, tuple(shown))

    @property
    def mood(self) -> pieces.Mood:
        if any(isinstance(mark, Splash) for mark in self.marks):
            return "scared"
        beside = {self.board.ray(self.pedro, card)[0] for card in DECK if card.steps == 1}
        return "worried" if beside & {None, *self.piranhas} else "happy"

    def picture(self) -> tuple[Drawing, int, int]:
        """All of it, with its width and height."""
        return (*self.ground(), *self.figures()), *size(self.board)

    def ground(self) -> Drawing:
        """The part that a preview leaves alone, which a painter may keep."""
        return (*river(self.board), *self.pieces())

    def pieces(self) -> tuple[Group, ...]:
        return (*map(stone_on, self.stones), *(piranha_on(at, self.pedro) for at in self.piranhas))

    def figures(self) -> Drawing:
        return (
            *(shape for mark in self.marks for shape in self._under_pedro(mark)),
            *(() if self.away else pedro_at(*footing(self.board, self.pedro), self.mood)),
            *(shape for mark in self.marks for shape in over_pedro(mark, self.board)),
        )

    def _under_pedro(self, mark: Mark) -> Iterator[Shape]:
        yield from under_pedro(mark, self.piranhas)
        # A shade lies on the ground, so the piece on its square is drawn again above it.
        if isinstance(mark, Heat) and mark.square in self.stones:
            yield stone_on(mark.square)
        if isinstance(mark, Heat) and mark.square in self.piranhas:
            yield piranha_on(mark.square, self.pedro)


def pedro_at(
    x: float, y: float, mood: pieces.Mood, lift: float = 0, size: float = 1, turn: float = 0
) -> tuple[Group, Group]:
    """His shadow, and he. He stands high on his square, so that a stone stays in sight."""
    he = Group(pieces.pedro(mood), x, y - 13 - lift, 0.39 * size, turn)
    return Group(_SHADOW, x, y + 6, size), he


@cache
def stone_on(square: Square) -> Group:
    return Group(pieces.stone((square.x + square.y * 2) % 5), *centre(square), 0.42)


@lru_cache(maxsize=4096)
def piranha_on(square: Square, pedro: Square) -> Group:
    """One that a card could reach turns to look at him."""
    dx, dy = pedro.x - square.x, pedro.y - square.y
    if abs(dx) + abs(dy) > 3:
        return Group(pieces.PIRANHA, *centre(square), 0.36, mirror=square.x < 4)
    dip = max(-55, min(round(degrees(atan2(dy, abs(dx)))), 55))
    return Group(pieces.PIRANHA, *centre(square), 0.36, dip if dx > 0 else -dip, dx > 0)
