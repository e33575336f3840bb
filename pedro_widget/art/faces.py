"""The bots' faces: animals of the river bank, in a box of about 100 by 100."""

from .palette import DANGER, GOLD, INK, WHITE
from .shapes import Drawing, Oval, Path, box, dot


def _eyes(x: float, y: float, size: float = 9, look: float = 0) -> Drawing:
    return (
        *(dot(side * x, y, size, WHITE, INK, 2) for side in (-1, 1)),
        *(dot(side * x + look, y + 1, size * 0.48, INK) for side in (-1, 1)),
    )


FACES: dict[str, Drawing] = {
    "reckless": (  # a monkey
        *(dot(x, -2, 13, "#f0c39a", "#6b3d1a", 6) for x in (-35, 35)),
        Path("M-10 -32 L-8 -48 L0 -38 L8 -49 L10 -32 Z", "#8a5226"),
        dot(0, 0, 36, "#8a5226", INK, 2.5),
        Oval(0, 15, 27, 19, "#f0c39a"),
        *(dot(x, -9, 15, "#f0c39a") for x in (-12, 12)),
        dot(-12, -9, 10, WHITE, INK, 2),
        dot(12, -9, 8, WHITE, INK, 2),
        dot(-14, -12, 4, INK),
        dot(14, -6, 4, INK),
        Path("M-17 11 L17 11 Q14 28 0 28 Q-14 28 -17 11 Z", "#6b1a1a"),
        Oval(4, 27, 7, 9, "#f2708a"),
    ),
    "careful": (  # a turtle in a hard hat
        Oval(0, 8, 37, 34, "#7cc46a", INK, 2.5),
        Path("M-36 -14 Q-34 -46 0 -46 Q34 -46 36 -14 Z", GOLD, INK, 2.5),
        box(-44, -19, 88, 9, 4, GOLD, INK, 2.5),
        *_eyes(15, 5, 11),
        Path("M-10 27 Q0 33 10 27", stroke=INK, width=3.5),
    ),
    "robot": (  # any bot that somebody wrote
        Path("M0 -26 L0 -40", stroke=INK, width=4),
        dot(0, -41, 7, DANGER, INK, 2),
        box(-46, -6, 92, 22, 5, "#8fa3b3", INK, 2.5),
        box(-36, -27, 72, 66, 14, "#d3dee6", INK, 2.5),
        *_eyes(15, -3, 10),
        box(-17, 18, 34, 10, 4, WHITE, INK, 2.5),
    ),
}
