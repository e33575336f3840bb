from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "Tricks and traps",
    "reckless",
    {
        "keep-your-ones": Level(
            "Monkey is about to fall. When a fall is near, play a card that would not pay.",
            title="Keep your 1s",
            board="""
                . . . . . . x
                # # . . . . .
                # P # . . . .
                # # . . . . .
                . . . . . . .
            """,
            players="""
                You: 2 stones, sombrero, holds U1 R3 D1 L3
                Monkey: 0 stones, holds R1 U3 D3 L2, plays U3
                Turtle: 2 stones, holds U1 D1 L1 L2, plays L1
            """,
            goal="earn 2",
            hint="A 3 pays nothing, and your old stones go back anyway. Which 3 is safe?",
            moral="You spent stones that you would have lost, and kept both 1s.",
        ),
        "count-cards": Level(
            "Look at what the others have left. Nobody can take Pedro up or left any more.",
            title="Count the cards",
            board="""
                . . . . . . .
                # P # # . . .
                . # # # . . .
                . # # . . . x
                . . . . . . .
            """,
            players="""
                Monkey: 3 stones, sombrero, holds R1 R2 D1
                Turtle: 3 stones, holds R1 D1 D2
                You: 3 stones, holds U1 R3 D1
            """,
            goal="safe",
            hint="Pedro will end up near the right or the bottom. Which way has room?",
            moral="Played cards are no secret, so you can always know what is left.",
        ),
        "set-a-trap": Level(
            "Monkey has no stones, and no card that goes left. Lead Pedro to where that hurts.",
            title="Set a trap",
            board="""
                . . . . . . x
                . # # # . . .
                # # P . . . .
                . # # # . . .
                . . . . . . .
            """,
            players="""
                You: 3 stones, sombrero, holds U1 R1 R2
                Monkey: 0 stones, holds U1 R1 D1
                Turtle: 3 stones, holds U1 D1 L1
            """,
            goal="trap",
            hint="Find a square with open water above, below and to the right.",
            moral="The only dry way was back, and Monkey had no card for it.",
        ),
        "second-guess": Level(
            "Think like Monkey, who wants you to fall. A card that looks safe now may not"
            " be safe after his.",
            title="Second-guess",
            board="""
                . . . . . . .
                . . # x # # .
                . # # P # # .
                . . # # x . .
                . . . . . . .
            """,
            players="""
                Monkey: 2 stones, sombrero, holds R1 R2 L1
                You: 2 stones, holds U1 R2 D1
                Turtle: 2 stones, holds U1 D1 L1
            """,
            goal="safe",
            hint="Monkey must move Pedro sideways. Try your cards from each of those squares.",
            moral="You aimed at a piranha, because Pedro could not still be under it.",
        ),
        "plan-ahead": Level(
            "Think one turn ahead. Next turn Turtle will go first, with Down 1, and then it is "
            "you.",
            title="Plan ahead",
            board="""
                . . . . . . .
                . . . # # # .
                . # P # x # .
                . . # # . . .
                . . . . . . .
            """,
            players="""
                Monkey: 2 stones, sombrero, plays R1 L1
                Turtle: 2 stones, plays U1 D1
                You: 2 stones, holds U3 R2 L2
            """,
            goal="survive",
            hint="Two cards are safe now. Which one leaves you a safe card for next turn?",
            moral="The free way was a dead end. Two stones bought a way out.",
        ),
        "leave-a-trap": Level(
            "You fell, but you choose which piranha goes. Next, Monkey will start with Right 2.",
            title="Leave a trap",
            board="""
                . . . . . . .
                . . x # . . .
                . # P # x . .
                . . # # . . .
                . . . . . . .
            """,
            players="""
                You: 2 stones, sombrero, fell, holds U1 R1 D1
                Monkey: 2 stones, holds U1 R2 D1, plays R2
                Turtle: 2 stones, holds U1 D1 L1, plays L1
            """,
            goal="trap",
            hint="Leave the piranha that Monkey is about to meet.",
            moral="Take a piranha that is in your way, and leave those in theirs.",
        ),
    },
)
