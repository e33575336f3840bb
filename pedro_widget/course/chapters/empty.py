from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "Running out",
    "back",
    {
        "empty-hands": Level(
            "When all hands are empty, everybody takes all 12 cards back. But only a fall"
            " pays stones.",
            title="Empty hands",
            board="""
                x . . . . . .
                . # # # # . .
                # P # # # # .
                . # # # # . .
                . . . . . . x
            """,
            players="""
                You: 1 stone, sombrero, holds R2, plays R2
                Monkey: 2 stones, holds U1, plays U1
                Turtle: 0 stones, holds L1, plays L1
            """,
            goal="predict stones",
            hint="Nobody steps on water, and nobody falls.",
            moral="New cards, but no new stones.",
        ),
    },
)
