from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "The pay-out",
    "token-U1",
    {
        "ones-pay": Level(
            "After a fall, all your old stones go back. Then each 1 still in your hand "
            "pays one stone.",
            title="1s pay",
            board="""
                . . . . . . .
                . # # . . . .
                # P # x . . .
                . # # . . . .
                . . . . . . .
            """,
            players="""
                Monkey: 2 stones, sombrero, holds R2 U3 D3 L1, plays R2
                You: 2 stones, holds U1 R1 L1 D3, plays D3
                Turtle: 1 stone, holds U1 U3 D3 L3, plays L3
            """,
            goal="predict pay",
            hint="Monkey falls. Your old stones go back, so count only your 1s.",
            moral="Short cards are safe to play, but they are also your pay.",
        ),
        "pairs-pay": Level(
            "Two 2s together pay one stone as well. A 3 pays nothing.",
            title="Pairs of 2s pay",
            board="""
                . . . . . . .
                . # # . . . .
                # P # x . . .
                . # # . . . .
                . . . . . . .
            """,
            players="""
                Monkey: 2 stones, sombrero, holds R2 U3 D3 L1 U1, plays R2
                You: 3 stones, holds U1 R2 L2 D3 U3, plays U3
                Turtle: 1 stone, holds U2 D2 U3 D3 L3, plays L3
            """,
            goal="predict pay",
            hint="One stone for the 1, and then look for a pair of 2s.",
            moral="After the pay-out, everybody takes all 12 cards back.",
        ),
    },
)
