from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "Do you know it all?",
    "flag",
    {
        "check-cost": Level(
            "Now for a quiz! First, a little walk in the river.",
            title="Quiz: stones",
            board="""
                . . . . . . x
                # # . . . . .
                # P o o . . .
                # # . . . . .
                . . . . . . .
            """,
            players="You: 4 stones, plays R3 U1",
            goal="predict stones",
            hint="Which squares on the way are open water?",
            moral="Only open water costs a stone.",
        ),
        "check-who": Level(
            "Three cards are on the table, and a piranha is waiting.",
            title="Quiz: who falls?",
            board="""
                . . . . . . .
                . # # # . . .
                . # P # # . .
                . . # # x . .
                . . . . . . .
            """,
            players="""
                You: 2 stones, plays D1
                Monkey: 2 stones, plays R1
                Turtle: 2 stones, sombrero, plays R1
            """,
            goal="predict faller",
            hint="Look for the sombrero.",
            moral="The sombrero walks first, and the others follow in turn.",
        ),
        "check-where": Level(
            "Pedro is far from home, and you play a long card.",
            title="Quiz: splash!",
            board="""
                . . . . . . .
                # # . . . . .
                P # @ . x # .
                # # . . . # .
                . . . . . . .
            """,
            players="You: 3 stones, plays R3",
            goal="predict square",
            hint="Go one step at a time.",
            moral="He cannot jump, and he stays on the last safe square.",
        ),
        "check-river": Level(
            "This turn will not end well for somebody.",
            title="Quiz: the river",
            board="""
                . . . . . . .
                # # . . . . .
                # P o @ . . .
                # # . . . . .
                . . . . . x .
            """,
            players="""
                You: 2 stones, sombrero, plays R1
                Monkey: 1 stone, plays U2
                Turtle: 3 stones, plays L3
            """,
            goal="predict laid",
            hint="Who lays a stone before the fall?",
            moral="Every stone stays, even one laid by the card that fell.",
        ),
        "check-pay": Level(
            "Monkey is in trouble. Look closely at your hand.",
            title="Quiz: pay day",
            board="""
                . . . . . . .
                . # # . . . .
                # P # x . . .
                . # # . . . .
                . . . . . . .
            """,
            players="""
                Monkey: 2 stones, sombrero, holds U1 R2 U3 D3 L3 L1, plays R2
                You: 3 stones, holds U1 R1 U2 D2 L2 R3, plays R1
                Turtle: 1 stone, holds U1 U2 D2 U3 D3 L3, plays L3
            """,
            goal="predict pay",
            hint="Which cards are still in your hand, and what is each worth?",
            moral="One for the 1 that you kept, and one for a pair of 2s.",
        ),
        "check-duel": Level(
            "Just you and Monkey, with one piranha each.",
            title="Quiz: a duel",
            board="""
                x . . . . . .
                . . # # . . .
                . # P # x . .
                . . # # . . .
                . . . . . . .
            """,
            players="""
                Monkey: 2 stones, 1 bite, sombrero, plays U1 R2
                You: 2 stones, 1 bite, plays D1
            """,
            goal="predict winner",
            hint="How many piranhas end a game of two players?",
            moral="A duel goes on until the third piranha.",
        ),
        "check-safe": Level(
            "The last question! You have a piranha already, so take care.",
            title="Quiz: your move",
            board="""
                . . . x . . .
                . # # . . . .
                # # P # x . .
                . o # . . . .
                . . . . . . .
            """,
            players="""
                Monkey: 2 stones, sombrero, holds U1 R1 D1 L1
                You: 1 stone, 1 bite, holds U3 R2 D1 L3
                Turtle: 2 stones, holds U1 R1 D1 L1
            """,
            goal="safe",
            hint="Try each of your cards after each of Monkey's.",
            moral="You know all the rules. Now teach a friend!",
        ),
    },
)
