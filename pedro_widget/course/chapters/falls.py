from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "Three ways to fall",
    "splash",
    {
        "over-the-edge": Level(
            "If Pedro walks off the board, he falls. Stones cannot help him there.",
            title="Over the edge",
            board="""
                . . . . . . .
                . . . # # . .
                . . # # P # .
                . . . # . . .
                . . . . . . .
            """,
            players="You: 4 stones, holds U3 R3 D2",
            goal="safe in 1 turn",
            hint="Count the squares between Pedro and each edge.",
            moral="The last square is safe. One more step is not.",
        ),
        "no-jumping": Level(
            "Pedro falls if he meets a piranha. He cannot jump over one.",
            title="No jumping",
            board="""
                . . . x . . .
                . . # . . . .
                # x # P x # #
                . . # . . # .
                . . . . . . .
            """,
            players="You: 3 stones, holds U2 R2 D2 L3",
            goal="safe in 1 turn",
            hint="Look at every square on the way, not just the last.",
            moral="A piranha on the way is as bad as a piranha at the end.",
        ),
        "no-stone-left": Level(
            "If Pedro needs a stone and you have none, he falls into the water.",
            title="No stone left",
            board="""
                . . . . . . .
                # # . . . . .
                # P . . x . .
                # # . . . . .
                . . . . . . .
            """,
            players="You: 1 stone, plays R3",
            goal="predict cause",
            hint="Go one step at a time. What goes wrong first?",
            moral="Your stones ran out before he got to the piranha.",
        ),
        "cost-of-a-fall": Level(
            "You pay for each step on water before a fall. No stone is laid on a piranha.",
            title="What a fall costs",
            board="""
                . . . . . . .
                # # . . . . .
                # P . x . . .
                # # . . . . .
                . . . . . . .
            """,
            players="You: 3 stones, plays R3",
            goal="predict stones",
            hint="How many steps does Pedro take before the piranha?",
            moral="One step, one stone. The rest of the card is never walked.",
        ),
        "three-dangers": Level(
            "Pedro falls if he meets a piranha, walks over the edge, or needs a stone when you "
            "have none.",
            title="Three dangers",
            board="""
                . . . o . . .
                . . . o . . .
                . # x P . . .
                . # . # . . .
                . . . o . . .
            """,
            players="You: 2 stones, holds U3 R3 D2 L2",
            goal="safe in 1 turn",
            hint="Follow each card one step at a time. Pedro cannot jump.",
            moral="Up goes over the edge, left meets the piranha, and right needs 3 stones.",
        ),
    },
    shows="stones",
)
