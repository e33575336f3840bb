from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "The duel",
    "careful",
    {
        "first-and-third": Level(
            "With two players, the sombrero picks two cards: they walk 1st and 3rd. It "
            "takes three piranhas to lose.",
            title="First and third",
            board="""
                . . . . # # .
                . . x . # # .
                # P # # # . .
                . # # . . . .
                . . . . . x .
            """,
            players="""
                You: 0 stones, sombrero, holds U2 R2 L1
                Monkey: 2 stones, holds R1 D3, plays R1
            """,
            goal="reach E1",
            hint="Go right first. Monkey adds one more step, and then you go up.",
            moral="Next turn Monkey wears the sombrero, and picks two.",
        ),
    },
)
