from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "Other rules",
    "robot",
    {
        "online-supply": Level(
            "The “online” rules change just one thing: the pile of stones never runs out.",
            title="Online: endless stones",
            board="""
                . . . . . . .
                . # # . . . .
                # P # x . . .
                . # # . . . .
                . . . . . . .
            """,
            players="""
                Monkey: 1 stone, sombrero, holds U1 R2 D3, plays R2
                You: 1 stone, holds U1 R1 D3, plays D3
                Turtle: 1 stone, holds L1 U3 L3, plays L3
            """,
            goal="predict pay",
            rules="online",
            hint="There is always enough for everybody. Count your 1s.",
            moral="With an endless pile, everybody is always paid in full.",
        ),
        "simple-twos": Level(
            "In the “simple” rules, 2s pay nothing at all.",
            title="Simple: only 1s pay",
            board="""
                . . . . . . .
                . # # . . . .
                # P # x . . .
                . # # . . . .
                . . . . . . .
            """,
            players="""
                Monkey: 2 stones, sombrero, holds U1 R2 U3 D3 L1, plays R2
                You: 0 stones, holds U1 D1 R2 L2 U3, plays U3
                Turtle: 1 stone, holds U2 D2 U3 D3 L3, plays L3
            """,
            goal="predict pay",
            rules="simple",
            hint="Count only your 1s.",
            moral="The rules in the box would pay one more, for the pair of 2s.",
        ),
        "simple-leftovers": Level(
            "In the “simple” rules you keep your old stones, and your pay comes on top.",
            title="Simple: keep stones",
            board="""
                . . . . . . .
                . # # . . . .
                # P # x . . .
                . # # . . . .
                . . . . . . .
            """,
            players="""
                Monkey: 2 stones, sombrero, holds U1 R2 D3, plays R2
                You: 3 stones, holds U1 L1 D3, plays D3
                Turtle: 1 stone, holds D1 U3 L3, plays L3
            """,
            goal="predict pay",
            rules="simple",
            hint="Add your 1s to the stones that you have now.",
            moral="With these rules, it is worth saving stones.",
        ),
        "simple-duel": Level(
            "In the “simple” rules, two players pick just one card each, even with the sombrero.",
            title="Simple: one card each",
            board="""
                . . . . . . x
                . # # # # . .
                # P # # # . .
                . # # # . . .
                . . . . . . .
            """,
            players="""
                You: 2 stones, sombrero, holds R1 R2 R3
                Monkey: 2 stones, holds U1 D1 L1, plays U1
            """,
            goal="reach D2",
            rules="simple",
            hint="Monkey has the last move. Stop just below the flag.",
            moral="Before a game, agree on which rules you play.",
        ),
    },
)
