"""The playing pieces, each drawn around the origin in a box of about 100 by 100."""

from functools import cache
from random import Random
from typing import Literal

from .palette import DANGER, GOLD, INK, WHITE, faded
from .shapes import Drawing, Group, Oval, Path, Shape, box, dot

Mood = Literal["happy", "worried", "scared"]

_SKIN, _HAIR = "#e9b07e", "#33231d"


@cache
def pedro(mood: Mood = "happy") -> Drawing:
    hand, eye = {"happy": (30, 6.5), "worried": (14, 8), "scared": (-4, 8)}[mood]
    arms = f"M-12 17 L-29 {hand} M12 17 L29 {hand}"
    mouths: dict[Mood, Shape] = {
        "happy": Path("M-10 -5 Q0 -2 10 -5 Q8 6 0 6 Q-8 6 -10 -5 Z", "#7a1f24"),
        "worried": Path("M-10 2 Q-6 -4 -3 1 Q0 5 3 0 Q6 -4 10 2", stroke="#7a1f24", width=3.5),
        "scared": Oval(0, 0, 6, 7, "#7a1f24"),
    }
    sweat = Path("M36 -44 Q46 -28 38 -25 Q28 -27 36 -44 Z", WHITE, "#175f7c", 2)
    return (
        Oval(-10, 46, 9, 5.5, "#5b3a22", INK, 2.5),
        Oval(10, 46, 9, 5.5, "#5b3a22", INK, 2.5),
        Path(arms, stroke=INK, width=12),
        Path(arms, stroke=_SKIN, width=7),
        Path("M-15 9 L15 9 Q21 28 18 42 L-18 42 Q-21 28 -15 9 Z", WHITE, INK, 3),
        Path("M-18 33 L18 33 L17 41 L-17 41 Z", "#27539b"),
        Path("M-17 9 L17 9 L0 27 Z", DANGER, INK, 2.5),
        dot(-29, -15, 6, _SKIN, INK, 2.5),
        dot(29, -15, 6, _SKIN, INK, 2.5),
        Oval(0, -17, 29, 28, _SKIN, INK, 3),
        Path(
            "M-30 -19 C-36 -44 -16 -50 -4 -48 L3 -56 L6 -48 C24 -50 35 -38 30 -19 "
            "Q25 -27 21 -33 Q6 -28 -8 -35 Q-22 -33 -30 -19 Z",
            _HAIR,
        ),
        dot(-11, -18, eye, WHITE),
        dot(11, -18, eye, WHITE),
        dot(-10, -17, 3.8, INK),
        dot(10, -17, 3.8, INK),
        Oval(-20, -6, 5, 3.5, "#e5876b"),
        Oval(20, -6, 5, 3.5, "#e5876b"),
        mouths[mood],
        *([sweat] if mood == "worried" else []),
    )


PIRANHA: Drawing = (
    Path("M24 0 L49 -21 Q42 0 49 21 Z", "#d9480f", "#6e2100", 3),
    Path("M-10 -27 L6 -43 L10 -33 L20 -36 L22 -14 Z", "#d9480f", "#6e2100", 3),
    Path("M2 26 L18 39 L21 15 Z", "#d9480f", "#6e2100", 3),
    Path("M-44 -6 C-34 -40 22 -38 33 0 C24 36 -32 42 -47 15 Z", "#ff8a1f", "#6e2100", 3),
    Path("M-38 21 Q-4 26 27 9 C14 32 -22 35 -38 21 Z", "#ffc46b"),
    Path("M-45 -6 L-10 7 L-47 16 Z", "#5c1010"),
    Path("M-44 -6 L-40 5 L-35 -3 L-31 7 L-26 1 L-22 8 L-18 4 Z", WHITE),
    Path("M-47 16 L-44 6 L-38 14 L-35 6 L-29 12 L-26 7 L-20 10 Z", WHITE),
    dot(-20, -14, 8, WHITE, "#6e2100", 2),
    dot(-22, -13, 3.8, INK),
    Path("M-31 -19 L-11 -25", stroke="#6e2100", width=4),
    Path("M3 -1 L17 -6 Q18 6 12 10 Z", "#d9480f"),
)


@cache
def stone(variety: int = 0) -> Drawing:
    """A stone whose outline and tint follow from a number, so that no two neighbours match."""
    rng = Random(variety)
    corners = [(38, 0), (27, 25), (0, 33), (-27, 25), (-38, 0), (-27, -25), (0, -33), (27, -25)]
    points = [(x * rng.uniform(0.92, 1.16), y * rng.uniform(0.92, 1.16)) for x, y in corners]
    curves = [
        (x, y, (x + next_x) / 2, (y + next_y) / 2)
        for (x, y), (next_x, next_y) in zip(points, [*points[1:], points[0]], strict=True)
    ]
    outline = "M{2:.0f} {3:.0f} ".format(*curves[-1])
    outline += " ".join("Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*curve) for curve in curves) + " Z"
    tint = rng.choice(["#cfcac0", "#c3c4c4", "#d6cdbd", "#bfbab4"])
    return (
        Group((Path(outline, "#77736f", "#4c4f55", 4),), y=7),
        Path(outline, tint, "#4c4f55", 3),
        Path(f"M-22 -8 Q-16 -20 {rng.randint(-6, 6)} -20", stroke=faded(WHITE, 0.7), width=5),
        dot(rng.randint(6, 18), rng.randint(2, 12), 3, "#96928c"),
    )


_LEAF = (Path("M0 0 Q16 -22 44 -2 Q22 -6 0 0 Z", "#2aa558", "#11602f", 2.5),)

PALM: Drawing = (
    Oval(2, 44, 20, 6, faded("#7a5a20", 0.3)),
    Path("M-6 44 Q4 14 -3 -18 L5 -19 Q15 14 8 44 Z", "#a9713a", "#5f3a14", 2.5),
    *(
        Group(_LEAF, 1, -19, turn=-turn if mirror else turn, mirror=mirror)
        for turn in (38, 2, -42)
        for mirror in (False, True)
    ),
    dot(-4, -13, 5.5, "#6b4420"),
    dot(7, -12, 5.5, "#6b4420"),
)

SOMBRERO: Drawing = (
    Path("M-48 4 Q0 -6 48 4 Q44 30 0 30 Q-44 30 -48 4 Z", "#f0b429", "#6b4300", 3.5),
    Path("M-21 12 Q-17 -34 0 -34 Q17 -34 21 12 Q0 20 -21 12 Z", GOLD, "#6b4300", 3.5),
    Path("M-19 0 Q0 7 19 0 L20 11 Q0 18 -20 11 Z", DANGER),
    Path("M-38 13 L-30 21 L-24 18 M38 13 L30 21 L24 18", stroke="#11704f", width=3.5),
)

STAR: Drawing = (
    Path(
        "M0 -44 L13 -16 L44 -12 L21 9 L27 40 L0 25 L-27 40 L-21 9 L-44 -12 L-13 -16 Z",
        GOLD,
        "#8a5a00",
        5,
    ),
)

SPLASH: Drawing = (
    Path(
        "M0 -46 L11 -24 L33 -34 L27 -10 L48 0 L27 11 L34 34 L11 26 L0 47 L-11 26 L-34 34 "
        "L-27 11 L-48 0 L-27 -10 L-33 -34 L-11 -24 Z",
        WHITE,
        DANGER,
        5,
    ),
)

FLAG: Drawing = (
    Path("M-18 -40 Q0 -48 12 -38 Q26 -30 40 -36 L40 2 Q26 8 12 0 Q0 -8 -18 -2 Z", DANGER, INK, 4),
    Path("M-20 40 L-20 -42", stroke=INK, width=7),
)

_SPEAKER = Path("M-42 -15 L-24 -15 L0 -36 L0 36 L-24 15 L-42 15 Z", INK, INK, 6)
_CORNER = (Path("M-38 -14 L-38 -38 L-14 -38", stroke=INK, width=11),)

# Signs on buttons, by name.
ICONS: dict[str, Drawing] = {
    "bulb": (
        box(-15, 18, 30, 27, 7, WHITE, INK, 5),
        Path("M-15 22 Q-15 12 -25 0 Q-42 -42 0 -45 Q42 -42 25 0 Q15 12 15 22 Z", GOLD, INK, 5),
    ),
    "sound": (_SPEAKER, Path("M16 -16 Q28 0 16 16 M30 -32 Q54 0 30 32", stroke=INK, width=9)),
    "silence": (_SPEAKER, Path("M18 -14 L46 14 M46 -14 L18 14", stroke=INK, width=9)),
    "globe": (
        dot(0, 0, 44, "#7fd0e8", INK, 6),
        Oval(0, 0, 20, 44, stroke=INK, width=5),
        Path("M-40 -16 L40 -16 M-40 16 L40 16", stroke=INK, width=5),
    ),
    "whole": tuple(Group(_CORNER, turn=turn) for turn in range(0, 360, 90)),
    "near": (dot(-8, -8, 29, stroke=INK, width=11), Path("M15 15 L40 40", stroke=INK, width=14)),
}
