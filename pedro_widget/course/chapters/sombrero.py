from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "Everybody moves Pedro",
    "sombrero",
    {
        "sombrero-first": Level(
            "All players move the same Pedro, one card each. Whoever wears the sombrero goes "
            "first.",
            title="Sombrero first",
            board="""
                . . . . . . .
                . . # # x . .
                # P # # # # .
                . # # # . . .
                . . . . . . .
            """,
            players="""
                You: 2 stones, plays R1
                Monkey: 2 stones, sombrero, plays R2
                Turtle: 2 stones, plays U1
            """,
            goal="predict faller",
            hint="Walk the cards in order: 1st, 2nd, then 3rd.",
            moral="The card that drops Pedro gets the blame. Each turn, the sombrero moves on.",
        ),
        "own-stones": Level(
            "Each player pays for their own card. But a stone in the river is free for everybody.",
            title="Your card, your stones",
            board="""
                . . . . . . x
                # . . . . . .
                # P . . . . .
                # # . . . . .
                . . . . . . .
            """,
            players="""
                You: 3 stones, sombrero, plays R2
                Monkey: 0 stones, plays L1
                Turtle: 1 stone, plays U2
            """,
            goal="predict faller",
            hint="Monkey walks back onto your stone. What does Turtle need?",
            moral="You had a stone to spare, but nobody can lend one.",
        ),
        "hat-moves-on": Level(
            "After each turn, the sombrero moves on to the next player.",
            title="Pass the sombrero",
            board="""
                . . . . . . x
                . # # # . . .
                # P # # # . .
                . # # # . . .
                . . . . . . .
            """,
            players="""
                You: 2 stones, plays L1
                Monkey: 2 stones, sombrero, plays R2
                Turtle: 2 stones, plays U1
            """,
            goal="predict sombrero",
            hint="Who walks just after Monkey?",
            moral="Whoever was first is last in the next turn.",
        ),
        "walking-last": Level(
            "Two cards walk before yours. Your card starts where they leave Pedro.",
            title="Walking last",
            board="""
                . . . . . . .
                . . x # x . .
                # P # # # . .
                # x # # . . .
                . . . . . . .
            """,
            players="""
                Monkey: 2 stones, sombrero, plays R2
                Turtle: 2 stones, plays U1
                You: 2 stones, holds U2 R1 D1 L2
            """,
            goal="safe",
            hint="Put your finger where Pedro will be after Turtle's card.",
            moral="Down looked bad at first, but by then Pedro had moved.",
        ),
        "secret-cards": Level(
            "Everybody picks a card in secret. Monkey goes before you, and his secret "
            "card is one of the two he holds.",
            title="Secret cards",
            board="""
                . . . . . . .
                . . # # x . .
                . # P # # . .
                . . x # . . .
                . . . . . . .
            """,
            players="""
                Monkey: 2 stones, sombrero, holds U1 R1
                You: 2 stones, holds R2 L2
                Turtle: 2 stones, holds U1 L1
            """,
            goal="safe",
            hint="If Monkey plays Up 1, what would each of your cards do from there?",
            moral="That is the whole game: Pedro has moved before your card is played.",
        ),
    },
    shows="stones sombrero",
)
