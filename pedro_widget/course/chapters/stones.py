from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "Stones",
    "stone",
    {
        "first-stone": Level(
            "Pedro cannot swim! Each step on water costs you one stone. You have 2.",
            title="The first stone",
            board="""
                . . . . . . .
                # # . . . # .
                # P . . # # .
                # # . . . . .
                . . . . . . .
            """,
            players="You: 2 stones, holds U1 R1 R3",
            goal="reach E3 in 1 turn",
            hint="There are two squares of water on the way. You have a stone for each.",
            moral="Two steps on water took two stones. The island is free.",
        ),
        "free-stones": Level(
            "A stone stays in the river, and is free to walk on. You have just 1 of your own.",
            title="Free stones",
            board="""
                . . . . . . .
                . o o o . . .
                . o . . . . .
                # P . . . # .
                # # . . # # .
            """,
            players="You: 1 stone, holds U2 R3 D2 L1",
            goal="reach E2 in 2 turns",
            hint="Follow the stones that are already there.",
            moral="Only new water costs a stone.",
        ),
    },
    shows="stones",
)
