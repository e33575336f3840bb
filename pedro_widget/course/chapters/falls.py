from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "Three ways to fall",
    "splash",
    {
        "three-dangers": Level(
            "Pedro falls if he meets a piranha, walks over the edge, or needs a stone "
            "when you have none.",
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
            moral="Up went over the edge, left met the piranha, and right needed 3 stones.",
        ),
    },
    shows="stones",
)
