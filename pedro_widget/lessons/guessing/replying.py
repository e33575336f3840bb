"""The best reply: a table of outcomes, weighed by a rival's habit."""

from fractions import Fraction

from ...learning.questions.exercise import Exercise
from .finals import answer_to, best_chance, best_start, chance, on_the_island

NOTES = {"U1": 8, "R1": 7, "R2": 5}
NEW_NOTES = {"U1": 12, "R1": 2, "R2": 6}

REPLYING = (
    Exercise(
        "anas-escape",
        "You play Right 2 first and Up 1 last. Ana's card walks in between. With which card does "
        "she win?",
        lambda: answer_to(on_the_island(), "R2", "U1"),
        kind="card",
        position=on_the_island,
        plays="R2 ? U1",
        hand="Ana",
        mistakes=[
            ("R1", "After your Right 2, a piranha waits just to the right. Ana would fall."),
            ("R2", "Her first step would meet the piranha, so Ana would fall."),
        ],
        hints=["Find where your Right 2 leaves Pedro. Which of her cards is safe from there?"],
        solution="Her Up 1 takes Pedro to the top row. Then your Up 1 walks over the edge.",
        after="Your two cards beat two of hers, and lose to the third.",
    ),
    Exercise(
        "sure-win",
        "Do you have a choice that wins whatever Ana plays?",
        False,
        mistakes=[(True, "Such a choice would have 100% in all three columns. Check each row.")],
        hints=["A row is one of your choices. Look for a row with no 0% in it."],
        solution="No. Every row has a 0% in it, so Ana has a card that beats it.",
        after="No choice is safe. Some are hopeless, though: never start with Up 2.",
    ),
    Exercise(
        "beat-the-favourite",
        "Ana's favourite is Up 1. You aim to beat it, so you start with Up 1 yourself. Going by "
        "your notes, what is your chance of winning?",
        lambda: chance(on_the_island(), "U1", "R2", NOTES),
        kind="chance",
        out_of=sum(NOTES.values()),
        mistakes=[
            (1, "That is if she plays Up 1 for certain. How often does she really play it?"),
            ("1/3", "That counts her three cards as equally likely. Your notes say otherwise."),
            ("3/5", "That is your chance of losing."),
        ],
        hints=["Which of her cards does that row beat?", "In how many of the 20 games was that?"],
        solution="You beat only her Up 1, which she played in 8 games of 20. That is 2/5, or 40%.",
        after="You aimed at her likeliest card, and you still lose more often than you win.",
    ),
    Exercise(
        "best-reply-chance",
        "Going by the same notes, what is the highest chance of winning that you can get?",
        lambda: best_chance(on_the_island(), NOTES),
        kind="chance",
        out_of=sum(NOTES.values()),
        mistakes=[
            ("2/5", "That is what you get by starting with Up 1. Another row does better."),
            ("7/20", "That row beats her Right 1, but it beats another card too."),
            ("2/3", "That row beats two cards of three, but they are not equally likely."),
        ],
        hints=["For each row, add up the games in which she played a card that it beats."],
        solution="Starting with Right 2 beats her Right 1 and her Right 2: 7 + 5 = 12 games of "
        "20. That is 3/5, or 60%.",
        after="Two less likely cards can outweigh one favourite.",
    ),
    Exercise(
        "new-best-reply",
        "A month later, your notes on 20 new games say: Up 1 twelve times, Right 1 twice and "
        "Right 2 six times. Which card should you start with now?",
        lambda: best_start(on_the_island(), NEW_NOTES),
        kind="card",
        options=("U1", "U2", "R2"),
        mistakes=[
            ("R2", "That was best against her old habit. Now it wins only 8 games of 20."),
            ("U2", "Up 2 walks over the edge before her card is even played."),
        ],
        hints=["12 of 20 is 60%. Drag the slider of her Up 1 there."],
        solution="Up 1. It wins 12 games of 20, and Right 2 wins only 2 + 6 = 8.",
        after="The board and the cards are the same. Only Ana has changed.",
    ),
    Exercise(
        "tipping-point",
        "How likely must Ana's Up 1 be, for your two good starts to be exactly as good as each "
        "other?",
        Fraction(1, 2),
        kind="chance",
        mistakes=[
            ("1/3", "Then starting with Right 2 wins twice as often as starting with Up 1."),
            ("2/3", "Then starting with Up 1 wins twice as often as starting with Right 2."),
        ],
        hints=["Drag the slider of her Up 1 until four rows have a star."],
        solution="Call it p. Starting with Up 1 wins with chance p, and starting with Right 2 "
        "with chance 1 − p. They are equal at p = 1/2.",
        after="At that point your notes are no use to you. Remember it: Ana will.",
    ),
    Exercise(
        "opening-cells",
        "In the first turn of a duel you choose two of your 12 cards, in order. Your rival "
        "chooses one of 12. How many cells does the whole table of outcomes have?",
        12 * 11 * 12,
        kind="whole",
        mistakes=[
            (12 * 12 * 12, "You cannot play the same card twice."),
            (
                12 * 11,
                "That is the number of rows. Each has a cell for each of your rival's cards.",
            ),
            (6 * 11 * 12, "The order matters: Up 1 then Left 1 is not Left 1 then Up 1."),
        ],
        hints=["How many choices do you have for your first card? And then for your last?"],
        solution="12 × 11 = 132 rows, and 12 columns. That makes 1584 cells.",
        after="The table is bigger, but the best reply is found in just the same way.",
    ),
)
