from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "The pay-out",
    "token-U1",
    {
        "ones-pay": Level(
            "Monkey will drop Pedro! Then you give back your spare stones, and GET one "
            "for each 1 that you kept.",
            title="1s earn stones",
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
            hint="Start again from no stones. Then count the 1s still in your hand.",
            moral="From now on, each card shows the stones that you get if you keep it.",
        ),
        "old-stones-go": Level(
            "You cannot save stones for later. After a fall, even a big heap goes back to the "
            "pile.",
            title="Old stones go back",
            board="""
                . . . . . . x
                . . # # . . .
                . # P # . . .
                . . # # . . .
                . . . . . . .
            """,
            players="""
                Monkey: 0 stones, sombrero, holds U1 R1 R3, plays R3
                You: 5 stones, holds D1 U3 L3, plays L3
                Turtle: 1 stone, holds L1 U3 D3, plays D3
            """,
            goal="predict pay",
            hint="Monkey has no stone, and falls. Start again from 0, and count your 1s.",
            moral="So spend your stones while you have them.",
        ),
        "pairs-pay": Level(
            "Monkey drops him again. Each 1 gets you a stone, and so does each pair of "
            "2s. A 3 gets you nothing.",
            title="Pairs of 2s",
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
        "odd-one-out": Level(
            "There are no half stones. A 2 without a partner pays nothing.",
            title="The odd one out",
            board="""
                . . . . . . .
                . . # # . . .
                . # P # . . .
                . . x # . . .
                . . . . . . .
            """,
            players="""
                Monkey: 2 stones, sombrero, plays D1
                You: 4 stones, plays U2
                Turtle: 4 stones, plays R3
            """,
            goal="predict pay",
            hint="Your Up 2 is played. That leaves four 1s and three 2s.",
            moral="With all four 2s you would get 6 stones. That is the most there is.",
        ),
        "played-is-played": Level(
            "A card that you picked counts as played, even if Pedro falls before it walks.",
            title="Played is played",
            board="""
                . . . . . . .
                . # # . . . .
                # P # x . . .
                . # # . . . .
                . . . . . . .
            """,
            players="""
                Monkey: 2 stones, sombrero, holds U1 R3 D3 L3, plays R3
                You: 3 stones, holds U1 R1 L1 D3, plays L1
                Turtle: 1 stone, holds D1 U3 D3 L3, plays L3
            """,
            goal="predict pay",
            hint="Your Left 1 has left your hand. Which 1s are still in it?",
            moral="Your Left 1 never walked, and it paid nothing.",
        ),
        "new-round": Level(
            "After the pay-out, everybody gets back every card that they have played.",
            title="A new round",
            board="""
                . . . x . . .
                . # # # . . .
                # P # x . . .
                . # # . . . .
                . . . . . . .
            """,
            players="""
                Monkey: 2 stones, sombrero, holds U1 R2 L3, plays R2
                You: 1 stone, holds D1 U2 R3, plays R3
                Turtle: 1 stone, holds L1 U3 D3, plays U3
            """,
            goal="predict cards",
            hint="A full hand has a 1, a 2 and a 3 for each of the four ways.",
            moral="Twelve cards and new stones: the next round begins.",
        ),
        "hat-after-a-fall": Level(
            "After a fall the sombrero moves on by one player, as always. It does not matter who "
            "fell.",
            title="Who starts now?",
            board="""
                x . . . . . .
                . # # # . . .
                # P # # x . .
                . # # . . . .
                . . . . . . .
            """,
            players="""
                You: 2 stones, sombrero, plays U1
                Monkey: 2 stones, plays D1
                Turtle: 2 stones, plays R3
            """,
            goal="predict sombrero",
            hint="You wear it now. Who is next?",
            moral="Turtle fell, but the sombrero just went on to Monkey.",
        ),
    },
)
