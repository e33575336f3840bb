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
            moral="Flags are just for practice. In the real game, your only job is to keep "
            "Pedro dry.",
        ),
        "four-ways": Level(
            "The mountains are up, the sun is right, the village is down and the jungle is left. "
            "Pedro walks two cards.",
            title="Four ways to go",
            board="""
                . . # # # . .
                . # # # P # .
                # # # # # # #
                . # # # # # .
                . . # # . . .
            """,
            players="You: plays D2 L3",
            goal="predict square",
            hint="The second card starts where the first one stops.",
            moral="Pedro walks in straight lines, never corner to corner.",
        ),
        "once-each": Level(
            "Each card can be played only once. This time you need two.",
            title="Once each",
            board="""
                . . . . . . .
                . # # # # . .
                # P # # # # #
                . # # # . . .
                . . . . . . .
            """,
            players="You: holds U1 R1 R2 R3",
            goal="reach F3 in 2 turns",
            hint="From the palm tree it is four steps, and you have only one Right 2.",
            moral="A played card stays out of your hand.",
        ),
        "every-step": Level(
            "Pedro always walks the whole card. He cannot stop early, not even for a flag.",
            title="Every step",
            board="""
                . . . . . . .
                # # # # # # #
                # # P # # # #
                # # # # # # #
                . . . . . . .
            """,
            players="You: holds U1 R3 D1 L2",
            goal="reach D3 in 2 turns",
            hint="Go too far, and then come back.",
            moral="Three steps one way and two steps back make one.",
        ),
    },
    shows="",
)
