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
    "miser": (  # a mouse with a monocle
        *(dot(x, -26, 19, "#f3b6bd", "#8b8f99", 7) for x in (-27, 27)),
        Path(
            "M-34 -2 Q-30 -30 0 -30 Q30 -30 34 -2 Q30 28 0 42 Q-30 28 -34 -2 Z", "#b4b9c4", INK, 2.5
        ),
        *_eyes(14, -2, 8),
        dot(14, -2, 13, stroke=GOLD, width=4),
        Path("M26 4 Q36 22 28 38", stroke=GOLD, width=2.5),
        Path("M-8 24 L-38 18 M-8 28 L-36 32 M8 24 L38 18", stroke=INK, width=1.5),
        dot(0, 25, 7, "#d9607a"),
    ),
    "trapper": (  # a fox
        Path("M-40 -46 L-8 -24 L8 -24 L40 -46 L44 6 L0 42 L-44 6 Z", "#f07f24", INK, 2.5),
        Path("M-34 -35 L-20 -24 L-35 -14 Z M34 -35 L20 -24 L35 -14 Z", "#6e2100"),
        Path("M-42 6 Q-14 4 0 30 Q14 4 42 6 L0 40 Z", WHITE),
        *_eyes(17, -3, 8, look=3),
        Path("M-28 -14 L-8 -7 M28 -14 L8 -7", stroke=INK, width=4),
        Oval(0, 33, 8, 6, INK),
    ),
    "shark": (
        Path("M-12 -26 Q-4 -48 12 -52 Q8 -38 14 -26 Z", "#5d7f9c", INK, 2.5),
        Oval(0, 6, 42, 36, "#7ea2bf", INK, 2.5),
        Path("M-39 14 Q0 -2 39 14 Q30 41 0 41 Q-30 41 -39 14 Z", "#eef4f7"),
        Path("M-28 15 Q0 9 28 15 Q20 35 0 35 Q-20 35 -28 15 Z", "#6b1a1a"),
        Path(
            "M-27 15 L-20 25 L-14 14 L-7 25 L0 13 L7 25 L14 14 L20 25 L27 15 Q0 8 -27 15 Z", WHITE
        ),
        *_eyes(20, -7, 7),
        Path("M-30 -18 L-11 -11 M30 -18 L11 -11", stroke=INK, width=4),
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
