from ...engine import Rules
from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "Running out",
    "back",
    {
        "last-card": Level(
            "You must play a card in every turn, down to your very last one.",
            title="No passing",
            board="""
                . . . . . . .
                # # . x . . .
                # P # # # . .
                # # x . # . .
                . # . x . . .
            """,
            players="You: 2 stones, holds U1 R3 D2",
            goal="survive",
            hint="You will have to play Right 3 some time. In which row is it safe?",
            moral="Get rid of a risky card while it is safe.",
        ),
        "empty-hands": Level(
            "These are everybody’s last cards. Then all 12 come back, but new stones come"
            " only after a fall.",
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
        "short-supply": Level(
            "Stones come from one pile. If it cannot pay everybody, nobody is paid. It "
            "will hold 3, and the others are owed 1 each.",
            title="The pile runs low",
            board="""
                . . . . . . .
                . # # . . . .
                # P # x . . .
                . # # . . . .
                . . . . . . .
            """,
            players="""
                Monkey: 1 stone, sombrero, holds U1 R2 D3, plays R2
                You: 1 stone, holds U1 R1 D3, plays D3
                Turtle: 1 stone, holds L1 U3 L3, plays L3
            """,
            goal="predict pay",
            rules=Rules(supply=3),
            hint="You earn 2. Are 3 stones enough for all three players?",
            moral="The box has 100 stones, so this happens only in a very long game.",
        ),
    },
)
