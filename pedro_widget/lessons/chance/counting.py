"""Counting chances: a distribution, its mean, and a two-way table."""

from fractions import Fraction

from ...engine import DECK, Card
from ...game import Game
from ...learning.questions.exercise import Exercise, Grid
from .opening import BEN, PAIRS, ben_falls, faller, opening, share, walk


def _costing(stones: int) -> set[Card]:
    return {card for card in DECK if walk(card).spent == stones}


def _one_stone() -> Game:
    return Game.setup(players="Ana; Ben: 1 stone; Cy")


COUNTING = (
    Exercise(
        "free-cards",
        "Which of Ana's cards cost her no stone at all? Choose every one.",
        lambda: _costing(0),
        kind="cards",
        position=opening,
        plays="?",
        mistakes=lambda: [
            (
                {card for card in DECK if card.steps == 1},
                "Those are free, but the island reaches further in some directions than in others.",
            ),
            (set(DECK) - _costing(0), "Those are the ones that do cost stones."),
        ],
        hints=[
            "Sand is free. Each square of open water costs a stone.",
            "From the palm tree, count the squares of sand in each of the four directions.",
        ],
        solution="The island reaches two squares up and left, and one square right and down. "
        "So U1, U2, L1, L2, R1 and D1 are free.",
        after="Keep that list in mind: counting it is the next step.",
    ),
    Exercise(
        "cost-none",
        "Ana plays a random card. What is the probability that it costs no stone?",
        lambda: share(_costing(0), DECK),
        kind="chance",
        out_of=len(DECK),
        mistakes=[
            (
                "1/3",
                "There are three possible costs, but they are not equally likely. The cards are.",
            ),
            (1, "That compares the free cards with the others. Divide by all her cards."),
        ],
        hints=["How many cards are free? How many cards does she have in all?"],
        solution="6 of her 12 cards are free, and 6/12 = 1/2.",
        after="6 cards out of 12.",
    ),
    Exercise(
        "cost-one",
        "What is the probability that Ana's card costs exactly one stone?",
        lambda: share(_costing(1), DECK),
        kind="chance",
        out_of=len(DECK),
        mistakes=lambda: [
            (1 - share(_costing(0), DECK), "That is one stone or more. Some cards cost two."),
            (
                share(_costing(1), set(DECK) - _costing(0)),
                "You left out the free cards. She may draw those too, so divide by all her cards.",
            ),
        ],
        hints=["Which cards end on the first square of water?", "There is one in each direction."],
        solution="U3, L3, R2 and D2 each cross one square of water: 4/12 = 1/3.",
        after="One card in each direction: 4 out of 12.",
    ),
    Exercise(
        "cost-two",
        "What is the probability that Ana's card costs exactly two stones?",
        lambda: share(_costing(2), DECK),
        kind="chance",
        out_of=len(DECK),
        mistakes=[
            (
                "1/3",
                "Not every 3-step card costs two stones, and the three costs are not equally "
                "likely. Try the long cards on the board.",
            ),
            ("2/10", "That compares these cards with the others. Divide by all her cards."),
        ],
        hints=["Which cards have you not counted yet?"],
        solution="Only R3 and D3 cross two squares of water: 2/12 = 1/6.",
        after="Right 3 and Down 3. No first card can cost more.",
    ),
    Exercise(
        "cost-mean",
        "What is the mean cost of Ana's first card, in stones?",
        lambda: Fraction(sum(walk(card).spent for card in DECK), len(DECK)),
        kind="number",
        mistakes=[
            (1, "That is the mean of 0, 1 and 2. But some of those costs come up more often."),
            (0, "That is the most common cost, the mode. The mean counts the other cards too."),
            ("1/2", "That counts each card that costs something once. Some cost two stones."),
            ("8/6", "You left out the free cards. They cost 0, but they still count as cards."),
            (8, "That is what all her cards cost together. What is it for each card?"),
        ],
        hints=[
            "Imagine 12 games, in which she plays each card once. How many stones is that in all?",
            "Share those stones out over the 12 games. A mean need not be a whole number.",
        ],
        solution="6 cards cost 0, 4 cost 1 and 2 cost 2. That is 8 stones for 12 cards, or 2/3. "
        "With probabilities: 0 × 1/2 + 1 × 1/3 + 2 × 1/6 = 2/3.",
        after="No card costs 2/3 of a stone, but 300 first cards will cost about 200. "
        "A mean like this is called an expected value.",
    ),
    Exercise(
        "turn-ways",
        "Ana, Ben and Cy each choose one of their 12 cards. In how many ways can they do that?",
        len(PAIRS) * len(DECK),
        mistakes=[
            (3 * 12, "You added. But each one of Ana's cards can go with every one of Ben's."),
            (12 * 12, "That is for Ana and Ben. Each of those ways goes with every card of Cy's."),
            (12 * 11 * 10, "They have a hand each, so two of them can choose the same card."),
            (3**12, "That is 12 choices among 3 things. Here there are 3 choices among 12."),
        ],
        hints=[
            "Leave Cy out for now. If Ana plays Up 1, how many ways are there? And with Up 2?",
            "Each pair of Ana's and Ben's cards can go with any of Cy's.",
        ],
        solution="Each of Ana's cards goes with each of Ben's, and each such pair with each of "
        "Cy's: 12 × 12 × 12 = 1728.",
        after="Choices multiply. Luckily, Cy's card walks last and cannot hurt Ben, so for Ben's "
        "risk we need only the pairs.",
    ),
    Exercise(
        "ben-falls-grid",
        "Shade every pair of cards in which Ben falls.",
        ben_falls,
        grid=Grid("Ana's card", "Ben's card"),
        position=opening,
        plays="? ?",
        mistakes=lambda: [
            *(
                (
                    {pair for pair in ben_falls() if pair[0].direction == way},
                    "Those are right. But another edge of the board is just as near.",
                )
                for way in ("up", "left")
            ),
            (
                {pair for pair in ben_falls() if pair[0].steps == 3},
                "Those are right. But it works just as well if Ben has the longer card.",
            ),
        ],
        hints=[
            "Ben has enough stones, and cannot reach a piranha. That leaves the edges.",
            "How many steps from the palm tree take Pedro over the top? And over the left edge?",
            "The two cards must go the same way, and add up to 5 steps or more.",
        ],
        solution="The fifth step up or left is off the board. So Ben falls after U2 U3, U3 U2 and "
        "U3 U3, and after L2 L3, L3 L2 and L3 L3.",
        after="Two small corners of a large table.",
    ),
    Exercise(
        "ben-falls",
        "Both play a random card. What is the probability that Ben falls?",
        lambda: share(ben_falls()),
        kind="chance",
        out_of=len(PAIRS),
        mistakes=[
            ("6/138", "That compares the shaded cells with the blank ones. Divide by all of them."),
            ("6/24", "You added 12 and 12. How many cells are in the table?"),
            ("6/12", "That divides by one player's cards. A case here is a pair of cards."),
            ("3/144", "That is one edge of the board. There is another."),
        ],
        hints=["Each cell of the table is equally likely. What share of them did you shade?"],
        solution="6 of the 144 cells are shaded: 6/144 = 1/24, or about 4%.",
        after="About one game in 24. Ana, who walks first, cannot fall at all in this turn. "
        "What about Cy?",
    ),
    Exercise(
        "ben-one-stone",
        "Ben has one stone, and Ana plays Right 1. Choose every card that makes him fall.",
        lambda: {card for card in DECK if faller("R1", card, game=_one_stone()) == BEN},
        kind="cards",
        position=_one_stone,
        plays="R1 ?",
        mistakes=lambda: [
            (_costing(2), "Ben's card does not start at the palm tree. Ana has moved Pedro."),
            (
                {card for card in DECK if walk("R1", card).spent},
                "Ben can pay for one square of water. He falls only at the second.",
            ),
        ],
        hints=["After Right 1, Pedro is on F5. Which cards cross two squares of water from there?"],
        solution="From F5, U3, R2, R3, D2 and D3 each need two stones or more.",
        after="That is 5 of his 12 cards, in a row of the table that was blank with four stones.",
    ),
)
