"""What if you know something? Conditions, a Venn diagram, and a tree to stretch."""

from collections.abc import Mapping
from fractions import Fraction

from ...engine import DECK, Card
from ...learning.questions.exercise import Exercise
from .opening import PAIRS, Pairs, cy_falls, cy_falls_after, share


def _both() -> Pairs:
    return cy_falls("U3") & cy_falls("L3")


def _either() -> Pairs:
    return cy_falls("U3") | cy_falls("L3")


def _given(anas: str, card: str = "U3") -> Fraction:
    return share(cy_falls_after(anas, card), DECK)


def _against(weights: Mapping[str, int]) -> Fraction:
    """The risk of Up 3, when Ana's cards have these weights."""
    return Fraction(sum(w * _given(anas) for anas, w in weights.items()), sum(weights.values()))


def _risk_after_down(card: Card) -> str:
    falls = len(cy_falls_after("D3", card))
    return f"{card.label} then falls after {falls} of Ben's 12 cards. Another is worse."


KNOWING = (
    Exercise(
        "given-up-two",
        "You saw that Ana plays Up 2. Given that, what is the probability that your Up 3 falls?",
        lambda: _given("U2"),
        kind="chance",
        out_of=len(DECK),
        mistakes=lambda: [
            (share(cy_falls("U3")), "That was before you saw her card. Count in her row only."),
            (
                share(cy_falls_after("U2", "U3")),
                "That is “Ana plays Up 2 and you fall”. But you know her card, so most of the 144 "
                "pairs are no longer possible.",
            ),
            ("8/11", "You left out the card with which Ben falls. He may still play it."),
            ("9/12", "With one of those cards Ben falls first, and yours never walks."),
            ("8/32", "That is the other way round: her Up 2, given your fall."),
        ],
        hints=[
            "Choose Up 2 above. From which of the shaded squares does Up 3 fall?",
            "Ben has 12 cards, all equally likely. The map shows 11. What does the other do?",
        ],
        solution="You fall after Ben's U1, U2 and six sideways cards. With U3 he falls himself, "
        "and his three cards down save you. So 8/12 = 2/3.",
        after="One glimpse has tripled your risk. The cards are the same; what you know is not.",
    ),
    Exercise(
        "riskiest-by-habit",
        "This time you see that Ana plays Down 3. Given that, which is your riskiest card?",
        lambda: max(DECK, key=lambda card: _given("D3", card)),
        kind="card",
        mistakes=[
            ("L3", "That is the riskiest when you know nothing. Choose Down 3 above, and look."),
            ("U3", "She takes Pedro away from the top. What has that done to Up 3?"),
        ],
        explain=_risk_after_down,
        hints=["Choose Down 3 above. Which edge and which piranha has the map moved towards?"],
        solution="Down 3. It goes over the edge from E9, E10 and E11, and meets the piranha from "
        "C8. That is 4 of Ben's 12 cards.",
        after="And Up 3 has become perfectly safe. A risk depends on what you know.",
    ),
    Exercise(
        "given-a-fall",
        "Now the other way round. A friend hears only that your Up 3 fell. Given that, what is "
        "the probability that Ana played Up 2?",
        lambda: share(cy_falls_after("U2", "U3"), cy_falls("U3")),
        kind="chance",
        mistakes=lambda: [
            (_given("U2"), "That is your fall, given her Up 2. Turned round, the cases differ."),
            ("1/12", "That was before the news. A fall makes some of her cards likelier."),
            (
                share(cy_falls_after("U2", "U3")),
                "Your friend knows that you fell, so only pairs with a fall are still possible.",
            ),
        ],
        hints=[
            "Which cells of the two-way table are still possible, for your friend?",
            "Of the cells in which Up 3 falls, how many are in the row of Ana's Up 2?",
        ],
        solution="Up 3 falls in 32 cells, and 8 of them are in that row: 8/32 = 1/4.",
        after="The same 8 cells, over a different whole. “A given B” is not “B given A”.",
    ),
    Exercise(
        "left-three",
        "After how many of the pairs does your Left 3 fall?",
        lambda: len(cy_falls("L3")),
        kind="whole",
        mistakes=lambda: [
            (
                len(cy_falls("U3")),
                "That many go over the edge, just as with Up 3. But is the edge the only danger?",
            ),
            (38, "You counted Ben's falls too. After those, your card never walks."),
        ],
        hints=[
            "Find the squares from which Left 3 falls, and add up their numbers.",
            "It goes over the edge from columns A, B and C.",
            "Look at the piranha on C9. Can your card start to the right of it?",
        ],
        solution="Columns A, B and C hold 32 pairs. Another 3 end on E9, from where Left 3 meets "
        "the piranha on C9. That makes 35.",
        after="The edges are equally near, but one piranha makes Left 3 a little riskier.",
    ),
    Exercise(
        "both-fall",
        "The overlap: after how many pairs would Up 3 and Left 3 both fall?",
        lambda: len(_both()),
        kind="whole",
        mistakes=lambda: [
            (0, "You play only one card, but a square can be bad for both. Look near a corner."),
            (len(_both()) // 2, "That counts the squares. More than one pair leads to each."),
            (
                len(cy_falls("U3")) + len(cy_falls("L3")),
                "You added the two rings. The overlap is only what lies in both at once.",
            ),
            (len(_either()), "That is one or the other. The overlap is both at once."),
        ],
        hints=["Which squares are too near the top and also too near the left?"],
        solution="B2, B3, C2 and C3 are bad for both cards, and two pairs lead to each: 8.",
        after="Set the second slider to that. How many are left for the rest of each ring?",
    ),
    Exercise(
        "either-falls",
        "What is the probability that at least one of these two cards would fall?",
        lambda: share(_either()),
        kind="chance",
        out_of=len(PAIRS),
        mistakes=lambda: [
            (
                share(cy_falls("U3")) + share(cy_falls("L3")),
                "You forgot the overlap. Adding the two rings counts those pairs twice.",
            ),
            (
                share(_either() - _both()),
                "That is exactly one of the cards. The overlap belongs in the count, once.",
            ),
            (share(_both()), "That is both cards. One of them is enough."),
            (1 - share(_either()), "That is the part outside the rings, where both are safe."),
        ],
        hints=[
            "The rings have three parts: only Up 3, both, and only Left 3.",
            "Add the two rings, and take away what you have then counted twice.",
        ],
        solution="32 + 35 − 8 = 59 pairs, so 59/144, or about 41%.",
        after="The finished diagram reads 24, 8 and 27, with 85 outside. They add up to 144.",
    ),
    Exercise(
        "anas-habit",
        "Draw a tree of your own. Ana now plays only Up 2 or Right 1, and Up 2 four times as "
        "often as Right 1. Ben is still random. What is the probability that your Up 3 falls?",
        lambda: _against({"U2": 4, "R1": 1}),
        kind="chance",
        mistakes=lambda: [
            (
                _against({"U2": 1, "R1": 1}),
                "That treats her two cards as equally likely. One of them weighs more.",
            ),
            (
                _given("U2") + _given("R1"),
                "You added the two risks. First multiply each by the chance of her card.",
            ),
            (
                _against({"U2": 3, "R1": 1}),
                "Four times as often is not 3 games in 4. If Right 1 comes once, how many games?",
            ),
            (_against({"U2": 1, "R1": 4}), "You have the weights the wrong way round."),
            (Fraction(4, 5) * _given("U2"), "That is one branch. You can fall after Right 1 too."),
        ],
        hints=[
            "Out of five games, she plays Up 2 in four and Right 1 in one.",
            "You know your risk given Up 2. Find it given Right 1, on the first map.",
            "Multiply along each branch, and then add the two branches.",
        ],
        solution="Given Up 2 your risk is 8/12, and given Right 1 it is 2/12. "
        "So 4/5 × 8/12 + 1/5 × 2/12 = 34/60 = 17/30, or about 57%.",
        after="Multiply along the branches, and add across them.",
    ),
    Exercise(
        "habit-given-a-fall",
        "Ana still plays Up 2 four times as often as Right 1. Your Up 3 has fallen. Given that, "
        "what is the probability that she played Up 2?",
        lambda: Fraction(4, 5) * _given("U2") / _against({"U2": 4, "R1": 1}),
        kind="chance",
        mistakes=lambda: [
            ("4/5", "That was before the fall, which is likelier after one card than the other."),
            (
                _given("U2"),
                "That is your fall, given her Up 2. The question is the other way round.",
            ),
            (
                Fraction(4, 5) * _given("U2"),
                "That is “Up 2 and a fall”. Divide it by the probability of any fall.",
            ),
        ],
        hints=[
            "Imagine 60 games. In how many does she play each card?",
            "In how many of each do you fall? Only those games are still possible.",
        ],
        solution="In 60 games she plays Up 2 in 48, and you fall in 32 of them. She plays Right 1 "
        "in 12, and you fall in 2. So 32/34 = 16/17, or about 94%.",
        after="You have reasoned backwards along the tree. That is Bayes' rule.",
    ),
)
