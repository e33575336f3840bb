"""Heads, in a box of about 100 by 100. An expression goes on each, and its `over` on that."""

from typing import NamedTuple

from ..text import Message
from .expressions import both, inked, line
from .palette import DANGER, GOLD, INK, WHITE, faded
from .shapes import Drawing, Group, Oval, Path, box, dot


class Head(NamedTuple):
    label: Message  # for whoever cannot see it
    under: Drawing
    over: Drawing = ()


_ROUND = (
    "M0 -29 C26 -29 38 -12 38 11 C38 35 22 47 0 47 C-22 47 -38 35 -38 11 C-38 -12 -26 -29 0 -29 Z"
)
_CHEEKS = both(Oval(27, 21, 6, 4, faded("#ff5d6c", 0.38)))
_NOSTRILS = both(Oval(3, 18, 1.3, 1.8, INK))


def _shine(outline: str) -> Path:
    return line(outline, 3, faded(WHITE, 0.4))


def _ear(x: float, y: float, size: float, outside: str, inside: str) -> Drawing:
    return both(dot(x, y, size, outside, INK, 2.5), dot(x, y, size * 0.6, inside))


def _child(skin: str, behind: Drawing, hair: Drawing, ears: bool = True) -> Drawing:
    shade = faded("#5a1e0a", 0.45)
    ear = both(dot(38, 13, 7, skin, INK, 2.5), line("M40 10 Q43 13 40 16", 1.6, shade))
    nose = line("M-3 17 Q0 20 3 17", 2.2, shade)
    return (*behind, *(ear if ears else ()), inked(_ROUND, skin), *_CHEEKS, nose, *hair)


def _cloud(colour: str, size: float, *centres: tuple[int, int]) -> Drawing:
    """Curls with one outline round them all, and their mirror image."""
    return (
        *both(*(dot(x, y, size + 2.5, INK) for x, y in centres)),
        *both(*(dot(x, y, size, colour) for x, y in centres)),
    )


BOTS = {
    "reckless": Head(
        Message("Monkey"),
        (
            *_ear(40, 7, 13, "#8a4f26", "#f7b98f"),
            inked(
                "M-12 -28 Q-19 -36 -16 -42 Q-9 -40 -5 -35 Q-6 -46 3 -50 Q3 -42 6 -36 "
                "Q11 -42 19 -41 Q14 -36 13 -28 C30 -24 38 -9 38 11 C38 35 22 47 0 47 "
                "C-22 47 -38 35 -38 11 C-38 -9 -30 -24 -12 -28 Z",
                "#8a4f26",
            ),
            Path(
                "M0 -12 C10 -27 33 -19 31 3 Q30 11 27 15 C37 33 20 45 0 45 "
                "C-20 45 -37 33 -27 15 Q-30 11 -31 3 C-33 -19 -10 -27 0 -12 Z",
                "#fcd9ae",
            ),
            *_NOSTRILS,
            # A sticking plaster, from last time.
            Group(
                (box(-9, -3.5, 18, 7, 3, "#fff3dc", INK, 1.4), box(-3, -2, 6, 4, 1, "#f2a48a")),
                -24,
                -22,
                turn=-35,
            ),
        ),
    ),
    "careful": Head(
        Message("Turtle"),
        (
            Oval(0, 14, 52, 35, "#c98634", INK, 2.5),
            Oval(0, 14, 45, 29, "#e8b45f"),
            *both(line("M30 4 L46 -2 M36 15 L51 15 M30 26 L44 32", 2)),
            Oval(0, 12, 36, 35, "#a3dc6e", INK, 2.5),
            *_CHEEKS,
            *_NOSTRILS,
            inked("M-33 -19 C-32 -51 32 -51 33 -19 Z", GOLD),
            box(-6, -46, 12, 24, 4, "#ffe680", INK, 2),
            inked(
                "M-40 -13 Q-43 -20 -35 -22 Q0 -31 35 -22 Q43 -20 40 -13 Q0 -25 -40 -13 Z", "#f5b014"
            ),
            _shine("M-24 -30 Q-20 -36 -14 -38"),
        ),
    ),
    "miser": Head(
        Message("Mouse"),
        (
            *_ear(32, -24, 20, "#cfc8d6", "#f9b4c4"),
            inked(
                "M0 -25 C24 -25 35 -8 38 14 C39 32 16 47 0 47 C-16 47 -39 32 -38 14 "
                "C-35 -8 -24 -25 0 -25 Z",
                "#cfc8d6",
            ),
            Oval(0, 29, 21, 15, "#f6f1f7"),
            *_CHEEKS,
            *both(line("M29 23 L50 18 M29 28 L49 31", 1.6)),
            line("M-4 -25 Q-5 -31 -9 -33 M1 -25 Q2 -32 6 -35", 2),
        ),
        (
            Oval(0, 19, 5.5, 4.2, "#ee6f8f", INK, 1.8),
            line("M26 12 Q40 30 31 45", 2, "#e0a400"),
            dot(15, 4, 13, stroke=INK, width=4.6),
            dot(15, 4, 13, stroke=GOLD, width=2.4),
        ),
    ),
    "trapper": Head(
        Message("Fox"),
        (
            *both(
                inked("M8 -24 Q20 -44 39 -50 Q46 -28 35 -4 Z", "#fb8a2b"),
                Path("M20 -25 Q26 -35 35 -40 Q38 -28 33 -16 Z", "#5a2a1a"),
            ),
            inked(
                "M0 -27 C22 -27 34 -16 38 3 L51 15 L43 19 L47 27 Q22 47 0 48 "
                "Q-22 47 -47 27 L-43 19 L-51 15 L-38 3 C-34 -16 -22 -27 0 -27 Z",
                "#fb8a2b",
            ),
            *both(Path("M-1 21 Q12 10 48 15 L41 18 L45 27 Q22 46 -1 46.6 Z", "#fff6e8")),
            *both(Path("M0 -25 L5 -25 L0 -15 Z", "#d9640f")),
        ),
        (Path("M-6 17 Q0 14 6 17 Q5 23 0 23 Q-5 23 -6 17 Z", INK), Oval(-1.5, 17.5, 2, 1, WHITE)),
    ),
    "reader": Head(
        Message("Owl"),
        (
            *both(inked("M18 -24 Q36 -26 49 -37 Q51 -18 38 -4 Z", "#8d6238")),
            Oval(0, 10, 43, 37, "#b5834f", INK, 2.5),
            Path(
                "M0 -9 C12 -26 38 -18 37 6 C36 30 18 44 0 44 C-18 44 -36 30 -37 6 "
                "C-38 -18 -12 -26 0 -9 Z",
                "#fff6e8",
            ),
            *both(dot(15, 4, 14, "#ffd98a"), line("M23 26 Q27 31 30 24", 1.8, "#b5834f")),
            # A scholar's cap.
            inked("M-19 -33 L-19 -23 Q0 -17 19 -23 L19 -33 Z", "#232a78"),
            inked("M0 -49 L37 -38 L0 -27 L-37 -38 Z", "#3d47a8"),
            line("M0 -38 L-27 -34 L-27 -26", 2, GOLD),
            Oval(-27, -23, 3, 4.5, GOLD, INK, 1.4),
        ),
        (inked("M-6 14 Q0 8 6 14 Q4 21 0 26 Q-4 21 -6 14 Z", "#ffa62b", 2),),
    ),
    "shark": Head(
        Message("Shark"),
        (
            inked("M-13 -25 Q-7 -48 16 -53 Q9 -40 15 -24 Z", "#6fa3cc"),
            *both(inked("M36 18 Q50 26 53 42 Q41 42 28 36 Z", "#6fa3cc")),
            inked(
                "M0 -31 C22 -31 42 -6 42 17 C42 38 22 47 0 47 C-22 47 -42 38 -42 17 "
                "C-42 -6 -22 -31 0 -31 Z",
                "#8fc0e4",
            ),
            Path("M-40 24 Q0 6 40 24 C35 41 16 45.7 0 45.7 C-16 45.7 -35 41 -40 24 Z", "#f4f9fc"),
            *both(line("M31 5 Q33 10 32 14 M36 5 Q38 10 37 15", 1.8, "#46759c")),
            _shine("M-23 -18 Q-16 -25 -8 -26"),
        ),
    ),
    "robot": Head(  # any bot that somebody wrote
        Message("Robot"),
        (
            line("M0 -26 L0 -40", 3.5),
            dot(0, -43, 6, DANGER, INK, 2.5),
            box(-47, -2, 94, 24, 6, "#f5b014", INK, 2.5),
            box(-38, -28, 76, 74, 16, "#b9c8d4", INK, 2.5),
            box(-31, -21, 62, 63, 12, "#e2fbf6", "#7d92a3", 1.6),
            *_CHEEKS,
        ),
    ),
}

_BLACK, _BROWN, _FAIR, _GINGER = "#43343c", "#6f4125", "#f7cf5c", "#e56f28"

# The ids below are kept in profiles and in classes' files.
_CHILDREN = {
    "curls": Head(
        Message("Child with curls"),
        _child(
            "#a8693f",
            _cloud(_BLACK, 11, (36, -4), (34, -19), (24, -31), (9, -37)),
            both(*(dot(x, y, 9, _BLACK) for x, y in ((7, -27), (21, -25), (33, -14)))),
        ),
    ),
    "plaits": Head(
        Message("Child with plaits"),
        _child(
            "#fbd5b5",
            (
                *_cloud(_FAIR, 6, (42, 22), (44, 32), (45, 44)),
                *both(box(38, 36, 14, 5, 2, DANGER, INK, 1.6)),
            ),
            (
                inked(
                    "M-39 12 C-48 -26 -22 -38 0 -36 C22 -38 48 -26 39 12 "
                    "Q34 -16 12 -20 Q4 -22 0 -28 Q-4 -22 -12 -20 Q-34 -16 -39 12 Z",
                    _FAIR,
                ),
                _shine("M-29 -20 Q-22 -30 -11 -31"),
            ),
        ),
    ),
    "spikes": Head(
        Message("Child with spiky hair"),
        _child(
            "#f3c793",
            (),
            (
                inked(
                    "M-38 7 L-44 -17 L-37 -18 L-37 -33 L-26 -31 L-20 -45 L-9 -37 L2 -49 L10 -37 "
                    "L24 -43 L26 -31 L39 -31 L37 -19 L44 -15 L38 7 L31 -16 L20 -22 L14 -18 "
                    "L4 -23 L-4 -18 L-14 -23 L-31 -16 Z",
                    _BLACK,
                ),
            ),
        ),
    ),
    "scarf": Head(
        Message("Child in a headscarf"),
        (
            inked(
                "M0 -39 C32 -39 46 -16 46 10 Q46 28 40 37 L46 47 Q0 57 -46 47 L-40 37 "
                "Q-46 28 -46 10 C-46 -16 -32 -39 0 -39 Z",
                "#3cc9bd",
            ),
            *_child(
                "#d9a06c",
                (),
                (inked("M-38 6 C-40 -42 40 -42 38 6 C30 -30 -30 -30 -38 6 Z", "#fff3dc", 2),),
                ears=False,
            ),
        ),
    ),
    "specs": Head(
        Message("Child with glasses"),
        _child(
            "#fddcc4",
            (),
            (
                inked(
                    "M-38 8 C-48 -16 -36 -32 -22 -33 Q-10 -46 12 -41 L22 -46 L21 -38 "
                    "C42 -33 46 -12 38 8 Q34 -8 27 -19 Q2 -14 -22 -22 Q-34 -10 -38 8 Z",
                    _GINGER,
                ),
                *both(*(dot(x, y, 1, "#b5592a") for x, y in ((24, 21), (28, 23), (30, 19)))),
                _shine("M-12 -32 Q0 -38 12 -34"),
            ),
        ),
        both(
            dot(15, 4, 13, stroke="#17427d", width=3), line("M0 2 L2 2 M28 2 L37 0", 3, "#17427d")
        ),
    ),
    "puffs": Head(
        Message("Child with hair in two puffs"),
        _child(
            "#96593a",
            _cloud(_BLACK, 9, (27, -36), (38, -35), (41, -24), (31, -25)),
            (
                inked("M-38 7 C-42 -46 42 -46 38 7 Q32 -20 0 -22 Q-32 -20 -38 7 Z", _BLACK),
                *both(
                    Group(
                        (*(dot(x, 0, 3.6, "#ff8fbd", INK, 1.4) for x in (-6, 6, 0)),),
                        29,
                        -26,
                        turn=42,
                    )
                ),
                *both(dot(40, 22, 2.6, GOLD, INK, 1.2)),
            ),
        ),
    ),
    "cap": Head(
        Message("Child in a cap"),
        _child(
            "#d39460",
            (inked("M26 -27 Q46 -33 53 -22 Q48 -14 32 -13 Z", "#c22a2f"),),
            (
                *both(inked("M38 8 L39 -16 L24 -19 Q34 -8 38 8 Z", _BROWN, 2)),
                inked("M-38 -12 C-40 -50 40 -50 38 -12 Q0 -28 -38 -12 Z", "#f0473f"),
                inked("M-10 -21 C-10 -35 10 -35 10 -21 Z", _BROWN, 2),
                Oval(0, -42, 4.5, 2.6, WHITE, INK, 1.8),
                _shine("M-29 -24 Q-25 -32 -17 -35"),
            ),
        ),
    ),
    "bob": Head(
        Message("Child with a flower in the hair"),
        _child(
            "#eebd8a",
            (inked("M-44 40 C-54 -6 -42 -38 0 -38 C42 -38 54 -6 44 40 Q0 48 -44 40 Z", _BROWN),),
            (
                Path(
                    "M-40 12 C-46 -48 46 -48 40 12 Q33 0 31 -17 Q0 -22 -31 -17 Q-33 0 -40 12 Z",
                    _BROWN,
                ),
                line("M-38 9 Q-33 0 -31 -17 Q0 -22 31 -17 Q33 0 38 9", 2.2),
                _shine("M4 -31 Q18 -31 27 -25"),
                *(
                    Group((dot(0, -6, 4.6, "#ff9ec4", INK, 1.4),), -32, -25, turn=72 * n)
                    for n in range(5)
                ),
                dot(-32, -25, 3.6, GOLD, INK, 1.4),
            ),
            ears=False,
        ),
    ),
}

# Only these are given to somebody who has not chosen: they guess at nobody's looks.
ANIMALS = {
    "jaguar": Head(
        Message("Jaguar"),
        (
            *_ear(29, -23, 12, "#fbc64a", "#7a4520"),
            inked(_ROUND, "#fbc64a"),
            Oval(0, 30, 22, 15, "#fff6e8"),
            *both(
                *(dot(x, y, 2.5, "#7a4520") for x, y in ((0, -22), (10, -23), (31, -2), (32, 12))),
                line("M27 22 Q33 21 30 28 M0 -15 L0 -12", 2.6, "#7a4520"),
            ),
        ),
        (inked("M-5 17 L5 17 L0 22 Z", "#ee6f8f", 2),),
    ),
    "sloth": Head(
        Message("Sloth"),
        (
            inked("M-10 -26 L-11 -37 L-3 -32 L2 -41 L6 -32 L14 -36 L11 -26 Z", "#b8987a"),
            Oval(0, 9, 43, 38, "#b8987a", INK, 2.5),
            Oval(0, 12, 35, 31, "#fbeed7"),
            *both(Path("M8 -4 C20 -14 30 0 36 16 C28 22 2 20 8 -4 Z", "#94694a")),
        ),
        (Oval(0, 18, 6, 4, INK), Oval(-1.5, 17, 2, 1, WHITE)),
    ),
    "parrot": Head(
        Message("Parrot"),
        (
            *(
                Group(
                    (inked("M0 0 C-14 -14 -9 -28 0 -31 C9 -28 14 -14 0 0 Z", tint),), 0, -20, 1, n
                )
                for n, tint in ((-40, "#35c0e8"), (40, "#5fd06e"), (0, GOLD))
            ),
            *both(inked("M33 8 C50 14 54 30 50 44 L43 39 L38 46 L24 36 Z", "#35c0e8")),
            inked(_ROUND, "#fa5a4b"),
            Path("M-30 31 Q0 8 30 31 C20 50 -20 50 -30 31 Z", GOLD),
            *both(Oval(15, 2, 16, 18, "#fff6e8")),
        ),
        (
            inked("M-9 14 Q0 5 9 14 Q8 23 0 29 Q-8 23 -9 14 Z", "#566370", 2),
            _shine("M-4 14 L-3 18"),
        ),
    ),
    "frog": Head(
        Message("Frog"),
        (
            inked(
                "M0 -16 C8 -36 41 -32 37 0 C57 14 55 47 0 47 C-55 47 -57 14 -37 0 "
                "C-41 -32 -8 -36 0 -16 Z",
                "#5fd06e",
            ),
            Path("M-42 31 Q0 14 42 31 C34 50 -34 50 -42 31 Z", "#eefbc8"),
            *both(Oval(36, 20, 6, 4, "#ff9d8a"), _shine("M19 -22 Q27 -22 30 -15")),
            *_NOSTRILS,
        ),
    ),
    "owl": Head(
        Message("Purple owl"),
        (
            inked(
                "M0 -27 Q16 -27 24 -30 Q34 -33 41 -42 Q45 -28 38 -14 C50 22 34 47 0 47 "
                "C-34 47 -50 22 -38 -14 Q-45 -28 -41 -42 Q-34 -33 -24 -30 Q-16 -27 0 -27 Z",
                "#b39af0",
            ),
            Oval(0, 29, 24, 16, "#e6dcff"),
            *both(dot(16, 3, 20, "#fff6e8"), line("M29 28 Q32 33 35 26", 2, "#6646b8")),
            line("M-5 -21 L0 -17 L5 -21", 2, "#6646b8"),
        ),
        (inked("M0 11 L6 16 L0 24 L-6 16 Z", "#ffa62b", 2),),
    ),
    "otter": Head(
        Message("Otter"),
        (
            *_ear(35, -13, 9, "#c2824a", "#7a4520"),
            Oval(0, 10, 43, 37, "#c2824a", INK, 2.5),
            Path("M-40 20 Q-18 20 0 11 Q18 20 40 20 C32 54 -32 54 -40 20 Z", "#fdeccf"),
            *both(line("M25 25 L51 22 M25 30 L48 35", 1.6)),
            _shine("M-22 -18 Q-14 -23 -6 -23"),
        ),
        (Path("M-7 16 Q0 12 7 16 Q6 22 0 22 Q-6 22 -7 16 Z", INK), Oval(-2, 16, 2, 1, WHITE)),
    ),
    "cat": Head(
        Message("Cat"),
        (
            *both(
                inked("M10 -24 Q24 -40 37 -42 Q43 -24 36 -4 Z", "#fffaf0"),
                Path("M22 -24 L33 -34 Q36 -25 34 -16 Z", "#f9a4b8"),
            ),
            Oval(0, 11, 42, 36, "#fffaf0", INK, 2.5),
            Path("M3 -23.6 C26 -23 40 -8 40.6 10 C20 26 0 8 3 -23.6 Z", "#f7a957"),
            *_CHEEKS,
            *both(line("M32 21 L52 17 M32 27 L51 30", 1.6)),
        ),
        (inked("M-4 17 L4 17 L0 21 Z", "#ee6f8f", 2),),
    ),
    "axolotl": Head(
        Message("Axolotl"),
        (
            *both(
                *(
                    Group((Oval(20, 0, 14, 6, "#ff7a9e", INK, 2.5),), x, y, turn=turn)
                    for x, y, turn in ((17, -10, -58), (23, 0, -32), (20, 14, 4))
                )
            ),
            Oval(0, 12, 40, 35, "#b8f0ec", INK, 2.5),
            *_CHEEKS,
            *(dot(x, y, 1.8, "#5cc4c0") for x, y in ((-6, -16), (0, -19), (6, -16))),
        ),
    ),
}

PEOPLE = _CHILDREN | ANIMALS  # what a person may choose from
HEADS = BOTS | PEOPLE
