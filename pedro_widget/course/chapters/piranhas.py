from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "After a fall",
    "piranha",
    {
        "take-one": Level(
            "Whoever drops Pedro must take any one piranha. Take two, and you lose! Let’s"
            " say you just dropped him.",
            title="Take a piranha",
            board="""
                x . . . . . .
                # # . . . # .
                # P . x # # .
                # # . . . . .
                . . . x . . .
            """,
            players="You: 2 stones, fell, holds U1 R1",
            goal="reach E3 in 1 turn",
            hint="Which piranha is in the way?",
            moral="Its square became water. After a fall, you also get all 12 cards back.",
        ),
        "pedro-stays": Level(
            "After a fall, Pedro climbs back onto the last safe square. The game goes on from "
            "there.",
            title="The last safe square",
            board="""
                . . . . . . .
                # # . . . . .
                # P o @ . . x
                # # . . . . .
                . . . . . . .
            """,
            players="You: 3 stones, plays R3",
            goal="predict square",
            hint="He gets two steps before the piranha stops him.",
            moral="He never goes back to the palm tree. The stones in the river stay too.",
        ),
        "stones-stay": Level(
            "A fall does not clear the river. Even a stone laid just before the fall stays.",
            title="The stones stay",
            board="""
                . . . . . . .
                # # . . . . .
                # P o @ . x .
                # # . . . . .
                . . . . . . .
            """,
            players="You: 3 stones, plays R3",
            goal="predict laid",
            hint="Count the stones in the river, and add the new one.",
            moral="The paths grow longer all through the game.",
        ),
        "walk-is-over": Level(
            "A fall ends the turn at once. The cards after it do not walk.",
            title="The walk is over",
            board="""
                . . . . . . .
                . # # # # . .
                # P @ # x . .
                . # # # # . .
                . . . . . . .
            """,
            players="""
                Monkey: 2 stones, sombrero, plays R3
                Turtle: 2 stones, plays U1
                You: 2 stones, plays L1
            """,
            goal="predict square",
            hint="Monkey's card meets the piranha. Stop there.",
            moral="Only one player is ever to blame for a fall.",
        ),
    },
    shows="stones sombrero bites",
)
