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
                . . . . # # .
                . . . . # . .
                # P . . # . .
                # # . . . . .
            """,
            players="You: 2 stones, holds U2 R3",
            goal="reach E2 in 2 turns",
            hint="Up first, or right first? Count the squares of water on each way.",
            moral="Two steps on water took two stones. The island is free.",
        ),
        "count-the-cost": Level(
            "You pay for water, not for steps. A step on any island is free.",
            title="Count the cost",
            board="""
                . . . . . . .
                # # . # . . .
                # P . # . . .
                # # . # . . .
                . . . . . . .
            """,
            players="You: 4 stones, plays R3",
            goal="predict stones",
            hint="Pedro takes three steps. How many of them are on water?",
            moral="Three steps, but only two stones.",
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
        "long-way-round": Level(
            "Stones are hard to get. The shortest way is not always the cheapest.",
            title="The long way round",
            board="""
                . . . . . . .
                . # o o # . .
                # P . . # # .
                # # . . . . .
                . . . . . . .
            """,
            players="You: 2 stones, holds U1 R3 D1",
            goal="reach E3 and keep 2 in 3 turns",
            hint="Find a way with no open water on it.",
            moral="Three cards, and not one stone spent.",
        ),
    },
    shows="stones",
)
