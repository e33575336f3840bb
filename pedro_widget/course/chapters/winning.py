from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "Losing and winning",
    "star",
    {
        "second-bite": Level(
            "Whoever takes a second piranha loses, and all the others win. Monkey has one already!",
            title="The second piranha",
            board="""
                . . . . . . .
                . . # # . . .
                . # P # . . .
                . . # # . x .
                . . . . . . .
            """,
            players="""
                You: 2 stones, sombrero, holds U1 R1 D1 L1
                Monkey: 3 stones, 1 bite, holds U1 R3 D2 L2, plays R3
                Turtle: 2 stones, holds U1 D1 L1 L2, plays L1
            """,
            goal="trap",
            hint="Monkey will walk three steps to the right. Which row has a piranha?",
            moral="There is one loser, and everybody else wins.",
        ),
    },
)
