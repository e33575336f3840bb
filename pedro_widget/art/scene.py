"""A scene: everything on the board at one instant, as plain data."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..engine import Board, Square, State
from . import pieces
from .marks import Mark, Route, Splash, over_pedro, under_pedro
from .palette import INK, faded
from .river import SQUARE, centre, river
from .shapes import Drawing, Group, Oval, Shape


@dataclass(frozen=True)
class Pose:
    """How Pedro stands, relative to his square and measured in squares."""

    dx: float = 0
    dy: float = 0
    lift: float = 0
    size: float = 1
    mood: pieces.Mood = "happy"


@dataclass(frozen=True)
class Scene:
    board: Board
    pedro: Square
    stones: tuple[Square, ...]
    piranhas: tuple[Square, ...]
    marks: tuple[Mark, ...] = ()
    pose: Pose = Pose()
    effects: Drawing = ()  # things in mid-air

    @staticmethod
    def of(state: State, marks: Iterable[Mark] = ()) -> "Scene":
        shown: list[Mark] = []
        for mark in marks:
            shown.append(mark)
            if isinstance(mark, Route) and (leg := mark.leg).fall:
                shown.append(Splash(leg.end, leg.card.direction, leg.fall))
        pose = Pose(mood="scared" if any(isinstance(mark, Splash) for mark in shown) else "happy")
        return Scene(state.board, state.pedro, state.stones, state.piranhas, tuple(shown), pose)

    def ground(self) -> Drawing:
        """The part that stays put during a hop, which a painter may keep."""
        return (*river(self.board), *self.pieces())

    def pieces(self) -> Drawing:
        return (*map(stone_on, self.stones), *map(piranha_on, self.piranhas))

    def figures(self) -> Drawing:
        return (
            *(shape for mark in self.marks for shape in under_pedro(mark, self.piranhas)),
            *self.effects,
            *self._pedro(),
            *(shape for mark in self.marks for shape in over_pedro(mark)),
        )

    def _pedro(self) -> Iterator[Shape]:
        pose = self.pose
        x, y = centre(self.pedro)
        x, y = x + pose.dx * SQUARE, y + pose.dy * SQUARE
        if pose.size:
            # He stands high on his square, so that a stone under him stays in sight.
            yield Oval(x, y + 6, 10 * pose.size, 3.5 * pose.size, faded(INK, 0.25))
            yield Group(pieces.pedro(pose.mood), x, y - 13 - pose.lift * SQUARE, 0.39 * pose.size)


def stone_on(square: Square) -> Group:
    return Group(pieces.stone((square.x * 5 + square.y * 3) % 11), *centre(square), 0.42)


def piranha_on(square: Square) -> Group:
    return Group(pieces.PIRANHA, *centre(square), 0.39, mirror=square.x < 4)
