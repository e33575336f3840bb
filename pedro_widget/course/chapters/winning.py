from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "Losing and winning",
    "star",
    {
        "first-bite": Level(
            "One piranha is only a warning. The game goes on until one player has two.",
            title="Still in the game",
            board="""
                x . . . . . .
                . . # # . . .
                . # P # x . .
                . . # # . . .
                . . . . . . .
            """,
            players="""
                You: 2 stones, 1 bite, sombrero, plays R1
                Monkey: 2 stones, plays R2
                Turtle: 2 stones, 1 bite, plays L1
            """,
            goal="predict winner",
            hint="Who falls? How many piranhas does that player have then?",
            moral="Now everybody has one. The next fall ends the game!",
        ),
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
        "shared-win": Level(
            "All who do not lose are winners. It does not matter who has more stones, or one "
            "piranha.",
            title="A shared win",
            board="""
                . . . . . . x
                . . # # . . .
                . # P # . . .
                . . # # . . .
                . . . . . . .
            """,
            players="""
                Monkey: 5 stones, sombrero, plays U1
                Turtle: 3 stones, 1 bite, plays U2
                You: 0 stones, 1 bite, plays D1
            """,
            goal="predict winner",
            hint="Find the loser first. Everybody else wins.",
            moral="You had a piranha and no stones, and you won just as much as Monkey.",
        ),
        "no-piranha-left": Level(
            "A small board can run out of piranhas. A fall still counts as if you took one.",
            title="No piranha left",
            board="""
                . . . . . . .
                . . # # . . .
                . # P # . . .
                . . # # . . .
                . . . . . . .
            """,
            players="""
                You: 2 stones, sombrero, plays R1
                Monkey: 1 stone, 1 bite, plays R2
                Turtle: 2 stones, plays L1
            """,
            goal="predict winner",
            hint="Monkey has one piranha, and only one stone.",
            moral="It was Monkey's second fall, and that is what counts.",
        ),
    },
)
