from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "Everybody moves Pedro",
    "sombrero",
    {
        "sombrero-first": Level(
            "All players move the same Pedro, one card each. Whoever wears the sombrero "
            "goes first.",
            title="The sombrero goes first",
            board="""
                . . # # # # .
                . . # . . # x
                # P # # # # .
                . # # x . . .
                . . . . . . .
            """,
            players="""
                You: 2 stones, plays R1
                Monkey: 2 stones, sombrero, plays R3
                Turtle: 2 stones, plays U2
            """,
            goal="predict square",
            hint="Walk the cards in order: 1st, 2nd, then 3rd.",
            moral="After each turn, the sombrero moves on to the next player.",
        ),
        "secret-cards": Level(
            "Everybody picks a card in secret. Monkey walks before you, and has only two "
            "cards left.",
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
            moral="That is the whole game: Pedro has moved before your card walks.",
        ),
    },
    shows="stones sombrero",
)
