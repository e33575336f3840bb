"""What a face does in each mood. Every head has its eyes and mouth in these places."""

from typing import Literal, get_args

from .palette import GOLD, INK, WHITE
from .pieces import PIRANHA, SPLASH
from .shapes import Drawing, Group, Oval, Path, Shape, box, dot

Mood = Literal["calm", "thinking", "smug", "worried", "bitten", "triumphant"]
MOODS: tuple[Mood, ...] = get_args(Mood)

_THROAT, _TONGUE, _TEAR = "#6b1a26", "#f7798d", "#a5e3ff"


def both(*parts: Shape) -> Drawing:
    """These shapes, and their mirror image."""
    return Group(parts), Group(parts, mirror=True)


def line(outline: str, width: float = 3, colour: str = INK) -> Path:
    return Path(outline, stroke=colour, width=width)


def inked(outline: str, fill: str, width: float = 2.5) -> Path:
    return Path(outline, fill, INK, width)


def _eyes(*parts: Shape) -> Drawing:
    return Group(parts, -15, 4), Group(parts, 15, 4)


def _open(x: float = 0, y: float = 0) -> Drawing:
    """An eye that looks this way."""
    return (
        Oval(0, 0, 9, 10, WHITE, INK, 1.8),
        Oval(x, y, 6.4, 7.2, INK),
        dot(x + 2, y - 2.8, 2.4, WHITE),
    )


def _half_shut(look: float) -> Drawing:
    return (
        inked("M-9.5 -2 C-10 11 10 11 9.5 -2 Z", WHITE, 2),
        Group((Path("M-5 -2 C-6 8 6 8 5 -2 Z", INK),), look),
        line("M-10.5 -2 L10.5 -2", 3.4),
    )


def _fangs(half: int, top: float, depth: float, teeth: int) -> Path:
    """A row of pointed teeth that hangs from a level line."""
    points = (f"{half * (n / teeth - 1):.1f} {top + n % 2 * depth:g}" for n in range(2 * teeth + 1))
    return Path("M" + " L".join(points) + " Z", WHITE, INK, 1.2)


_STARE = (Oval(0, 0, 10, 11.5, WHITE, INK, 2), dot(0, 1, 3.2, INK))
_STAR = (inked("M0 -13 L4 -5 L13 -4 L7 3 L8 12 L0 8 L-8 12 L-7 3 L-13 -4 L-4 -5 Z", "#ffe14d", 2),)
_DROP = (inked("M0 -10 C9 2 7 8 0 8 C-7 8 -9 2 0 -10 Z", _TEAR, 1.8),)
_SPARKLE = (inked("M0 -10 Q1 -1 9 0 Q1 1 0 10 Q-1 1 -9 0 Q-1 -1 0 -10 Z", WHITE, 1.5),)

# All of a mood but its mouth.
_LOOKS: dict[Mood, Drawing] = {
    "calm": (
        Group(_open(1.4, 0.6), -15, 4),
        Group(_open(-1.4, 0.6), 15, 4),
        *both(line("M10 -11 Q15 -14 21 -11", 2.6)),
    ),
    "thinking": (
        *_eyes(*_open(2.4, -2.8)),
        line("M-23 -8 L-8 -9 M8 -13 Q15 -20 23 -13"),
        dot(34, -17, 2.8, WHITE, INK, 1.6),
        inked(
            "M29 -30 C17 -30 18 -44 27 -43 C28 -54 42 -54 44 -46 "
            "C56 -47 56 -31 46 -31 C44 -23 32 -23 29 -30 Z",
            WHITE,
            2,
        ),
        *(dot(x, -38, 2.3, INK) for x in (30, 37, 44)),
    ),
    "smug": (
        *_eyes(*_half_shut(3.5)),
        line("M-23 -6 L-8 -4 M8 -9 Q16 -18 24 -10"),
        Group(_SPARKLE, 41, 27, 1.1),
        Group(_SPARKLE, 48, 13, 0.55),
    ),
    "worried": (
        *_eyes(*_STARE),
        *both(line("M6 -17 Q13 -10 24 -9")),
        Group(_DROP, 36, -9, 1.15, -14),
        Group(_DROP, -41, -19, 0.7, -30),
    ),
    "bitten": (
        Group(_STARE, -15, 3, 1.12),
        line("M23 -3 L8 4 L23 10", 3.8),
        line("M-25 -13 Q-15 -13 -8 -19 M7 -13 L21 -10"),
        Group(_DROP, -38, 12, 0.8, 70),
        Group(_DROP, -45, -3, 0.6, 105),
        Group(SPLASH, 21, -18, 0.3),
        Group(PIRANHA, 31, -29, 0.47, -52),
    ),
    "triumphant": (
        *both(Group(_STAR, 15, 3, turn=8), line("M8 -15 Q15 -20 23 -15", 2.6)),
        *(
            Group((box(-4, -2, 8, 4, 1, colour, WHITE, 1),), x, y, turn=x * y)
            for x, y, colour in (
                (-47, -30, GOLD),
                (-25, -49, "#ff6b9d"),
                (24, -50, "#5fe0a0"),
                (48, -27, "#ff6b9d"),
                (-46, 40, "#5fe0a0"),
                (46, 40, GOLD),
            )
        ),
    ),
}

_WAIL = inked("M-13 39 C-16 18 16 18 13 39 Q0 43 -13 39 Z", _THROAT, 2.2)
_LAUGH = inked("M-19 23 L19 23 C17 48 -17 48 -19 23 Z", _THROAT, 2.2)
_LAUGHING_TONGUE = Path("M-9 38 Q0 30 9 38 Q0 43 -9 38 Z", _TONGUE)

_MOUTHS: dict[Mood, Drawing] = {
    "calm": (line("M-12 26 Q0 38 12 26"),),
    "thinking": (inked("M-12 29 C-16 39 -4 40 -3 31 Z", _TONGUE, 1.8), line("M-13 28 Q-3 33 8 30")),
    "smug": (line("M-9 30 Q7 35 16 24 M13 22 Q17 22 19 26"),),
    "worried": (
        inked("M-13 26 Q0 23 13 26 C19 28 18 38 12 37 Q0 34 -12 37 C-18 38 -19 28 -13 26 Z", WHITE),
        line("M-15 31 Q0 28 15 31 M-7 25 L-7 35 M0 25 L0 35 M7 25 L7 35", 1.3),
    ),
    "bitten": (_WAIL, Path("M-8 39 Q0 30 8 39 Q0 41 -8 39 Z", _TONGUE)),
    "triumphant": (_LAUGH, Path("M-17 24 L17 24 L15 29 L-15 29 Z", WHITE), _LAUGHING_TONGUE),
}

EXPRESSIONS: dict[Mood, Drawing] = {mood: (*_LOOKS[mood], *_MOUTHS[mood]) for mood in MOODS}

_BUCK_TEETH = inked("M-5 28 L-5 36 L5 36 L5 28 Z M0 28 L0 36", WHITE, 1.6)
_SLY = (inked("M6 31 L9 36 L11 29 Z", WHITE, 1.4), line("M-12 27 Q2 36 15 25"))
_GRIN = (inked("M-24 23 L24 23 C19 44 -19 44 -24 23 Z", _THROAT, 2.2), _fangs(23, 23, 8, 6))

# The cast look like themselves even at rest, and a shark never hides its teeth for long.
OWN_EXPRESSIONS: dict[tuple[str, Mood], Drawing] = {
    ("reckless", "calm"): (
        Group(_open(1.5, 0), -15, 3, 1.12),
        Group(_open(-1.5, 0), 15, 5, 0.92),
        line("M-22 -13 Q-15 -18 -8 -13 M9 -9 Q15 -12 21 -8", 2.6),
        inked("M-17 24 Q0 28 17 23 C14 42 -13 42 -17 24 Z", _THROAT, 2.2),
        inked("M-2 32 Q5 29 11 32 C15 48 -2 49 -2 32 Z", _TONGUE, 1.8),
    ),
    ("careful", "thinking"): (*_LOOKS["thinking"], line("M-10 30 Q-5 27 0 30 Q5 33 10 29")),
    ("miser", "thinking"): (*_LOOKS["thinking"], _BUCK_TEETH, line("M-11 27 Q0 30 11 26", 2.6)),
    ("miser", "calm"): (
        *_LOOKS["calm"],
        _BUCK_TEETH,
        *both(line("M0 22 L0 26 Q7 32 13 25", 2.6)),
    ),
    ("trapper", "calm"): (
        *_eyes(*_open(-2.4, 0.5)),
        *both(line("M6 -7 Q15 -13 25 -11", 3.4)),
        *_SLY,
    ),
    ("trapper", "thinking"): (*_LOOKS["thinking"], *_SLY),
    ("reader", "calm"): (
        *_eyes(*_open()),
        line("M-25 -11 L-7 -8 M7 -11 Q16 -19 25 -13", 3.4),
        line("M-8 31 Q0 36 8 31"),
    ),
    ("reader", "thinking"): (*_LOOKS["thinking"], line("M-7 33 L7 31")),
    ("frog", "calm"): (*_LOOKS["calm"], line("M-26 24 Q0 40 26 24")),
    ("shark", "calm"): (*_eyes(*_open()), *both(line("M6 -6 L24 -11", 4)), *_GRIN),
    ("shark", "thinking"): (*_LOOKS["thinking"], Group(_GRIN, 0, 9, 0.72, 8)),
    ("shark", "smug"): (*_LOOKS["smug"], Group(_GRIN, -1, 4, 0.85, -9)),
    ("shark", "bitten"): (*_LOOKS["bitten"], *_MOUTHS["bitten"], _fangs(8, 26, 5, 3)),
    ("shark", "triumphant"): (
        *_LOOKS["triumphant"],
        Group((_LAUGH, _LAUGHING_TONGUE, _fangs(18, 23, 7, 5)), 0, -7, 1.22),
    ),
}
