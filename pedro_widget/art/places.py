"""The places along the river. Each stands on an islet, in a box of 160 by 120."""

from .emblems import EMBLEMS
from .palette import DANGER, GOLD, INK, PAPER, SAND, WHITE, faded
from .pieces import PALM, STAR, stone
from .shapes import Drawing, Group, Oval, Path, Shape, box, dot

WIDTH, HEIGHT = 160, 120

GRASS, LEAF, DARK_LEAF = "#8fd16f", "#2aa558", "#11602f"
_WOOD, _DARK_WOOD, _ROCK, _DARK_ROCK = "#b9803f", "#5f3a14", "#a9a7a8", "#4c4f55"
_LAVA = "#ff8a1f"

BUSH: Drawing = (
    Path("M-40 24 Q-54 2 -30 -4 Q-28 -30 -4 -22 Q16 -38 28 -10 Q54 -4 40 24 Z", LEAF, DARK_LEAF, 3),
    Path("M-22 6 Q-16 -4 -6 0 M10 -8 Q20 -8 22 2", stroke=GRASS, width=4),
)
HOUSE, PEAKS, FERN, SUN = (EMBLEMS[way] for way in ("down", "up", "left", "right"))

_CACTUS_ARMS = "M0 0 L0 -58 M0 -20 Q-18 -20 -18 -40 M0 -28 Q17 -28 17 -48"
_CACTUS = (Path(_CACTUS_ARMS, "", DARK_LEAF, 15), Path(_CACTUS_ARMS, "", "#4cb963", 10))


def islet(*things: Shape, ground: str = GRASS) -> Drawing:
    return (
        Oval(80, 101, 79, 18, faded(WHITE, 0.45)),
        Oval(80, 98, 72, 17, SAND, "#d9b566", 2),
        Oval(80, 94, 62, 12, ground),
        *things,
    )


def _pennant(x: int, y: int, colour: str) -> Group:
    flag = Path("M0 0 L0 -20 L17 -14 L0 -8", colour, INK, 2)
    return Group((flag,), x, y)


PLACES: dict[str, Drawing] = {
    "camp": islet(
        Group(PALM, 116, 52, 0.9),
        _pennant(62, 42, GOLD),
        Path("M22 96 L62 38 L102 96 Z", "#f0603f", INK, 2.5),
        Path("M48 96 L62 58 L76 96 Z", "#5c1010"),
        Path("M62 58 L76 96 L86 90 Z", PAPER, INK, 2),
    ),
    "cairn": islet(
        Group(FERN, 128, 80, 0.45),
        Group(stone(2), 34, 88, 0.36),
        Group(stone(1), 80, 76, 0.78),
        Group(stone(1), 77, 44, 0.55, 8),
        Group(stone(1), 81, 20, 0.36, -10),
    ),
    "waterfall": islet(
        Path("M24 96 L32 44 L46 24 L114 22 L130 50 L136 96 Z", _ROCK, _DARK_ROCK, 2.5),
        Path("M36 62 L50 58 M110 48 L122 54 M112 76 L126 72", stroke=_DARK_ROCK, width=2),
        Group(BUSH, 45, 22, 0.42),
        Group(BUSH, 115, 20, 0.42),
        Path("M64 22 Q80 16 96 22 L102 100 L58 100 Z", "#4db3d4", "#175f7c", 2),
        Path("M72 30 L70 58 M82 44 L82 82 M91 28 L92 50 M69 70 L68 88", stroke=WHITE, width=3),
        Path("M50 106 Q44 92 60 92 Q68 82 80 91 Q92 82 100 92 Q116 92 110 106 Z", WHITE),
    ),
    "village": islet(
        Group(PALM, 112, 42, 0.75),
        Group(HOUSE, 72, 52, 0.85),
        Group(HOUSE, 38, 78, 0.55),
        Group(HOUSE, 112, 80, 0.6),
    ),
    "wreck": islet(
        Path("M76 70 L90 8", stroke=_DARK_WOOD, width=5),
        Path("M90 14 Q124 30 124 60 L112 54 L104 63 L96 53 L81 56 Z", PAPER, INK, 2.5),
        Path(
            "M20 56 L100 74 L106 82 L116 77 L136 82 Q126 102 92 102 Q32 100 20 56 Z",
            _WOOD,
            INK,
            2.5,
        ),
        Path("M32 74 L96 88", stroke=_DARK_WOOD, width=2),
        dot(62, 88, 5, INK),
        ground=SAND,
    ),
    "market": islet(
        Path("M42 48 L42 94 M118 48 L118 94", stroke=_DARK_WOOD, width=5),
        *(Group(stone(1), x, y, 0.24) for x, y in ((62, 70), (80, 70), (98, 70), (71, 60))),
        box(36, 74, 88, 24, 3, _WOOD, _DARK_WOOD, 2.5),
        Path("M44 16 L116 16 L132 46 Q80 54 28 46 Z", PAPER, INK, 2.5),
        Path("M45 17 L59 17 L50 48 L30 45 Z M73 17 L87 17 L90 49 L70 49 Z", DANGER),
        Path("M101 17 L115 17 L130 45 L110 48 Z", DANGER),
    ),
    "dunes": islet(
        Group(SUN, 116, 32, 0.55),
        Path("M56 96 Q100 44 142 96 Z", "#f0c878", "#c99a45", 2),
        Group(_CACTUS, 54, 92, 1.1),
        Group(_CACTUS, 112, 98, 0.5),
        ground=SAND,
    ),
    "temple": islet(
        *(
            box(26 + 13 * n, 80 - 17 * n, 108 - 26 * n, 18, 2, "#e2b866", "#7d5200", 2.5)
            for n in range(3)
        ),
        Path("M72 46 L88 46 L94 98 L66 98 Z", "#fbe9b7", "#7d5200", 2),
        Path("M71 59 L89 59 M69 72 L91 72 M68 85 L92 85", stroke="#7d5200", width=2),
        Group(STAR, 80, 25, 0.48),
    ),
    "towers": islet(
        Path("M46 52 Q80 80 114 52", stroke=_DARK_WOOD, width=6),
        *(
            Group(
                (
                    _pennant(0, -52, colour),
                    box(-14, -34, 28, 54, 3, PAPER, INK, 2.5),
                    Path("M-21 -32 L0 -54 L21 -32 Z", colour, INK, 2.5),
                    box(-5, -22, 10, 14, 5, INK),
                ),
                x,
                76,
            )
            for x, colour in ((42, "#1f66c1"), (118, DANGER))
        ),
    ),
    "jungle": islet(
        Group(PALM, 52, 50, 0.95, mirror=True),
        Group(PALM, 108, 58, 0.8),
        Group(BUSH, 80, 84, 0.62),
        Group(FERN, 34, 84, 0.42),
        Group(FERN, 126, 84, 0.42),
    ),
    "peaks": islet(Group(PEAKS, 80, 55, 1.1), _pennant(67, 21, DANGER), Group(BUSH, 116, 92, 0.36)),
    "volcano": islet(
        Path("M68 26 Q54 14 70 10 Q78 -2 90 8 Q108 10 94 26 Z", WHITE, _ROCK, 2),
        Path("M24 96 Q56 70 64 32 L96 32 Q104 70 136 96 Z", "#8a6a5a", INK, 2.5),
        Path("M64 32 L96 32 L102 56 Q94 62 90 50 Q84 78 76 52 Q68 64 59 54 Z", _LAVA, INK, 2),
        Group(FERN, 36, 88, 0.32),
    ),
    "lighthouse": islet(
        Path("M80 26 L140 10 L140 42 Z M80 26 L20 10 L20 42 Z", faded(GOLD, 0.55)),
        Path("M62 98 L69 36 L91 36 L98 98 Z", PAPER, INK, 2.5),
        Path("M68 50 L92 50 L94 63 L66 63 Z M65 76 L95 76 L96 89 L64 89 Z", DANGER),
        box(70, 18, 20, 18, 2, GOLD, INK, 2.5),
        Path("M64 19 L80 4 L96 19 Z", DANGER, INK, 2.5),
        Group(stone(1), 112, 92, 0.3),
    ),
}
