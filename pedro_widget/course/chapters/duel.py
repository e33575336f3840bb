from ..chapter import chapter
from ..level import Level

CHAPTER = chapter(
    "The duel",
    "careful",
    {
        "first-and-third": Level(
            "Only with two players: the sombrero plays two cards, 1st and 3rd. And it "
            "takes three piranhas to lose.",
            title="First and third",
            board="""
                . . . . # # .
                . . x . # # .
                # P # # # . .
                . # # . . . .
                . . . . . x .
            """,
            players="""
                You: 0 stones, sombrero, holds U2 R2 L1
                Monkey: 2 stones, holds R1 D3 L2, plays R1
            """,
            goal="reach E1",
            hint="Go right first. Monkey adds one more step, and then you go up.",
            moral="Next, a real game for three: one card each, and two piranhas lose.",
        ),
        "in-the-middle": Level(
            "Now Monkey has the sombrero. Your one card walks between Monkey's two.",
            title="In the middle",
            board="""
                . . . . . . .
                . # # # # . .
                # P # # x . .
                # x # # . . .
                . . . . . . .
            """,
            players="""
                Monkey: 2 stones, sombrero, plays R2 U1
                You: 2 stones, holds U3 R1 D1
            """,
            goal="safe",
            hint="Only Monkey's first card walks before yours.",
            moral="In a duel you play one card, then two, then one again.",
        ),
        "third-bite": Level(
            "A duel ends at the third piranha. Monkey has two, and no stones!",
            title="The third piranha",
            board="""
                x . . . . . .
                . . # # . . .
                . # P # . . .
                . . # # x . .
                . . . . . . .
            """,
            players="""
                You: 2 stones, sombrero, holds U1 D1 L1
                Monkey: 0 stones, 2 bites, holds U3 R2 D2
            """,
            goal="trap",
            hint="Your first card sets the trap. From where do all of Monkey's cards fall?",
            moral="Two piranhas were not the end, but three are. You win the duel!",
        ),
    },
)
