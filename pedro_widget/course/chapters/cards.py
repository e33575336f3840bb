from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "Pedro and the cards",
    "token-R2",
    {
        "first-steps": Level(
            "This is Pedro. A card tells him which way to walk, and how many steps.",
            title="First steps",
            board="""
                . . . . . . .
                . # # # # # .
                # # P # # # #
                . # # # # # .
                . . . . . . .
            """,
            players="You: holds U1 R1 R3",
            goal="reach F3 in 1 turn",
            hint="Count the squares from Pedro to the flag.",
            moral="Three arrows, three steps.",
        ),
        "once-each": Level(
            "Each card can be played only once. This time you need two.",
            title="Once each",
            board="""
                . . . # # # .
                . # # # # # .
                . # # # # # .
                # P # # # # #
                . # # # . . .
            """,
            players="You: holds U3 R1 R3 D1",
            goal="reach E1 in 2 turns",
            hint="The flag is three squares to the right, and three up.",
            moral="A played card stays out of your hand.",
        ),
    },
    shows="",
)
