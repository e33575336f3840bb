"""The level maker's signs and brushes."""

from .palette import GOLD, INK, PAPER, SAND, WATER, WHITE
from .pieces import FLAG
from .shapes import Drawing, Group, Path, box, dot


def _sign(outline: str) -> Drawing:
    return (Path(outline, stroke=INK, width=11),)


_UNDO = _sign("M-14 -38 L-38 -14 L-14 10 M-36 -14 L10 -14 Q38 -14 38 12 Q38 36 10 36 L-4 36")
_POOL = box(-46, -46, 92, 92, 18, WATER)

TOOLS: dict[str, Drawing] = {
    "plus": _sign("M-32 0 L32 0 M0 -32 L0 32"),
    "minus": _sign("M-32 0 L32 0"),
    "cross": _sign("M-26 -26 L26 26 M26 -26 L-26 26"),
    "bin": _sign("M-36 -26 L36 -26 M-12 -40 L12 -40 M-27 -24 L-22 40 L22 40 L27 -24 M0 -4 L0 20"),
    "undo": _UNDO,
    "redo": (Group(_UNDO, mirror=True),),
    "island": (_POOL, box(-33, -33, 66, 66, 22, SAND, "#c9a254", 3)),
    "water": (
        _POOL,
        *(
            Path(f"M-28 {y} Q-14 {y + 14} 0 {y} Q14 {y + 14} 28 {y}", "", WHITE, 6)
            for y in (-18, 10)
        ),
    ),
    "flags": (Group(FLAG, -20, -10, 0.75), Group(FLAG, 22, 12, 0.75)),
    "question": (
        dot(0, 0, 44, GOLD, INK, 4),
        Path("M-14 -14 Q-12 -27 1 -27 Q15 -27 15 -14 Q15 -6 6 -1 Q0 3 0 10", stroke=INK, width=9),
        dot(0, 26, 5.5, INK),
    ),
    "words": (
        Path(
            "M-30 -38 L30 -38 Q46 -38 46 -22 L46 8 Q46 24 30 24 L-4 24 L-28 44 L-24 24 "
            "Q-46 24 -46 8 L-46 -22 Q-46 -38 -30 -38 Z",
            PAPER,
            INK,
            5,
        ),
        Path("M-26 -16 L26 -16 M-26 3 L10 3", stroke=INK, width=7),
    ),
}
