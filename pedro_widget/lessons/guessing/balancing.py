"""The equilibrium of a real position, and a bot that learns."""

from fractions import Fraction

from ...engine import DECK
from ...learning.questions.exercise import Exercise
from .finals import answer_to, best_chance, on_the_river, when_read

BALANCING = (
    Exercise(
        "she-knows",
        "Ana always plays Up 2, so you plan Right 1 and then Up 1, which beats it. But she guesses "
        "your plan. Which card does she switch to?",
        lambda: answer_to(on_the_river(), "R1", "U1"),
        kind="card",
        position=on_the_river,
        plays="R1 ? U1",
        hand="Ana",
        mistakes=[
            ("U2", "After your Right 1, that runs into the piranha. It is what you hope for."),
            ("D3", "She has only one stone, and that needs three."),
        ],
        hints=["Your Right 1 uses your only stone. Which of her cards can she walk from there?"],
        solution="Left 2. Pedro gets to J4, and you have no stone left for your Up 1.",
        after="So you switch too, to a start that beats Left 2. And she guesses that…",
    ),
    Exercise(
        "anas-balance",
        "Ana gives up guessing, and mixes. With what probability should she play Up 2, to make "
        "your best reply as weak as it can be?",
        Fraction(1, 3),
        kind="chance",
        mistakes=[
            ("1/2", "Then one of her other cards has 1/4 at most, and you can win 3/4 or more."),
            (0, "Then you start with Down 2, and always win."),
        ],
        hints=[
            "Each of your starts loses to just one of her cards. Which start would you pick?",
            "You pick the start that loses to her rarest card. How common can her rarest card be?",
        ],
        solution="You pick the start that loses only to her rarest card. So she wants no card to "
        "be rarer than another, and plays each with probability 1/3.",
        after="Here equal shares are right. On the island they were not: it depends on the table.",
    ),
    Exercise(
        "position-value",
        "You both play your best mixes. What is your chance of winning?",
        lambda: best_chance(on_the_river(), {"U2": 1, "D3": 1, "L2": 1}),
        kind="chance",
        mistakes=[
            ("1/2", "An equilibrium need not be fair. How many of her cards does a start beat?"),
            ("1/3", "That is Ana's chance."),
        ],
        hints=["Each of her cards has 1/3. Add up along any row."],
        solution="Every start beats two of her three cards, so 2/3.",
        after="That is the value of the position. She cannot push you below it, and you cannot "
        "get above it unless she slips.",
    ),
    Exercise(
        "cleverer-learner",
        "Ana sticks to her best mix. Could a cleverer bot, with a million games of notes on her, "
        "win more than 2 games in 3 in the long run?",
        False,
        mistakes=[(True, "Look at the table of the equilibrium. Which row would it pick?")],
        hints=["Her past cards say nothing about her next one."],
        solution="No. Against her mix every row wins 2/3, so there is nothing to find.",
        after="Learning beats a habit. Against the equilibrium there is nothing to learn.",
    ),
    Exercise(
        "learners-guess",
        "The learner starts with a count of 1 for each of your 12 cards. It has now seen you play "
        "8 cards, and 3 of them were Up 1. A new round begins, and you are to play one card. What "
        "probability does it give to Up 1?",
        Fraction(1 + 3, len(DECK) + 8),
        kind="chance",
        mistakes=[
            ("3/8", "That leaves out the counts of 1 that it started with."),
            ("3/20", "Up 1 started with a count of 1 too."),
            ("1/12", "That was before it had seen anything."),
        ],
        hints=["What is the count of Up 1 now? What do all 12 counts add up to?"],
        solution="Up 1 has a count of 1 + 3 = 4, out of 12 + 8 = 20. That is 1/5.",
        after="The counts of 1 keep its mind open: a card that it has not seen is not impossible.",
    ),
    Exercise(
        "price-of-a-habit",
        "You start with Right 1 in half the games, and with Up 1 and Down 2 in a quarter each. "
        "Ana finds out, and plays her best reply. What is your chance of winning?",
        lambda: when_read(on_the_river(), {"R1": 2, "U1": 1, "D2": 1}),
        kind="chance",
        mistakes=[
            ("2/3", "That is against her best mix. Now she has something better."),
            ("3/4", "That is if she aims at one of your rarer starts. Would she?"),
        ],
        hints=["Each of her cards beats one of your starts. Which start does she aim at?"],
        solution="She plays Left 2, which beats Right 1. You win the other half of the games.",
        after="To punish a habit you must lean one way, and then you have a habit yourself.",
    ),
)
