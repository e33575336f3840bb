"""Is the game fair? Expected pay, and telling a difference from luck."""

from collections.abc import Callable
from fractions import Fraction
from itertools import combinations

from ...engine import DECK, Card, Rules
from ...learning.questions.exercise import Exercise
from .opening import NAMES


def _mean(score: Callable[[tuple[Card, ...]], int]) -> Fraction:
    """Over every hand that is left after three cards."""
    scores = [score(hand) for hand in combinations(DECK, len(DECK) - 3)]
    return Fraction(sum(scores), len(scores))


def _held(hand: tuple[Card, ...], steps: int) -> int:
    return sum(card.steps == steps for card in hand)


FAIRNESS = (
    Exercise(
        "ones-expected",
        "You have played three random cards. How many 1-step cards can you expect still to hold?",
        lambda: _mean(lambda hand: _held(hand, 1)),
        kind="number",
        mistakes=[
            (1, "That is how many of them you can expect to have played."),
            (4, "That is how many you began with. Some may be among the three that you played."),
            (
                "5/2",
                "That is halfway from the worst case to the best. They are not equally likely.",
            ),
            ("3/4", "That is the chance of keeping one particular card. You began with four."),
        ],
        hints=[
            "You keep 9 of your 12 cards. What is the chance that Up 1 is among them?",
            "The same goes for each of the four 1-step cards.",
        ],
        solution="Each of the four is kept with probability 9/12, and 4 × 9/12 = 3.",
        after="Each earns a stone. The 2-step cards are trickier, since they pay only in pairs.",
    ),
    Exercise(
        "twos-kept",
        "What is the probability that you still hold all four 2-step cards?",
        lambda: _mean(lambda hand: _held(hand, 2) == 4),
        kind="chance",
        mistakes=[
            (
                Fraction(8, 12) ** 3,
                "A card that you have played does not come back. The second is one of only 11.",
            ),
            (
                Fraction(9, 12) ** 4,
                "The four are not independent: each that you keep leaves less room for the next.",
            ),
            (Fraction(8 * 7 * 6, 12**3), "Your hand shrinks too: the second card is one of 11."),
            ("8/12", "That is after one card. You play three."),
            (
                Fraction(8, 12) + Fraction(7, 11) + Fraction(6, 10),
                "You added, and got more than 1. For this and then that, multiply.",
            ),
        ],
        hints=[
            "None of your three cards may be a 2-step card. What is the chance for the first?",
            "Then 11 cards are left. How many of those are not 2-step cards?",
        ],
        solution="8/12 × 7/11 × 6/10 = 14/55, or about 25%.",
        after="Then they earn two stones. In the same way, you play three of them with probability "
        "4/12 × 3/11 × 2/10, and then they earn nothing.",
    ),
    Exercise(
        "pay-expected",
        "What is your expected pay after three random cards, in stones?",
        lambda: _mean(Rules().pay),
        kind="number",
        mistakes=lambda: [
            (
                _mean(lambda hand: 2 * _held(hand, 1) + _held(hand, 2)) / 2,
                "That pays half a stone for each 2-step card. But an odd one earns nothing.",
            ),
            (4, "That is the pay for an average hand, which is not the average of the pay."),
            (
                _mean(lambda hand: _held(hand, 2) // 2),
                "That is the pay for the 2-step cards alone. Add the 1-step cards.",
            ),
            (6, "That pays a stone for each 2-step card. It takes a pair to earn one."),
        ],
        hints=[
            "The 2-step cards earn 2, 1 or 0 stones. You have the probability of 2.",
            "They earn 0 with probability 4/12 × 3/11 × 2/10. In all other cases they earn 1.",
            "Multiply each pay by its probability, and add. Then add the 1-step cards' pay.",
        ],
        solution="The 2-step cards earn 2 with probability 14/55, 0 with 1/55, and 1 with the "
        "other 40/55. Their mean is 68/55. With 3 for the 1-step cards, that is 233/55, or about "
        "4.24.",
        after="Expected values simply add, even when one part affects the other.",
    ),
    Exercise(
        "fair-share",
        "Each game has one loser. If the game is fair to all three seats, how many of 30 games "
        "would you expect Cy to lose?",
        30 // len(NAMES),
        mistakes=[
            (15, "That would be fair between two players. There are three."),
            (20, "That is how many Cy would win, since everybody but the loser wins."),
        ],
        hints=["Fair means that each seat is equally likely to be the loser."],
        solution="Each seat loses with probability 1/3, and 30 × 1/3 = 10.",
        after="We count losers, and not falls, because games are independent of each other. "
        "The falls within one game are not.",
    ),
    Exercise(
        "thirty-games",
        "After 30 games the bars differ, but all three end inside the band. What can you conclude?",
        "unknown",
        options={
            "unfair": "The game is unfair, since the bars differ",
            "fair": "The game is fair, since they are inside the band",
            "unknown": "We cannot tell yet",
        },
        mistakes={
            "unfair": "A fair game would give uneven bars too. Is this more than luck can do?",
            "fair": "Suppose that a seat really lost 40% of its games. Would this band catch it?",
        },
        hints=["Read off the two edges of the band. How unfair could a game be, and stay inside?"],
        solution="The band runs from 16% to 51%. Fair games land in it, and so do many unfair "
        "ones. So we cannot tell yet.",
        after="Finding no proof of a difference is not proof that there is none. We need more "
        "games.",
    ),
    Exercise(
        "false-alarms",
        "60 classes each test a game that really is fair, and look only at Ana's bar. About how "
        "many will find it outside the band?",
        60 // 20,
        mistakes=[
            (0, "The band holds most of what luck does, but not all."),
            (57, "That is how many will find it inside."),
            (20, "That is one class in three. How often does luck leave the band?"),
        ],
        hints=["In a fair game, a bar ends inside the band about 19 times in 20."],
        solution="About 1 class in 20, and 60 ÷ 20 = 3.",
        after="Those classes did nothing wrong, and will still believe something false.",
    ),
    Exercise(
        "half-the-band",
        "At 100 games the band reaches about 9 points to each side of its middle. How many games "
        "does it take to halve that?",
        100 * 2**2,
        mistakes=[
            (200, "Twice the games do not halve it. Drag there, and look."),
            (50, "Fewer games leave more room for luck, and widen the band."),
        ],
        hints=["Look for a band from about 29% to 38%."],
        solution="The band shrinks with the square root of the number of games. Half the width "
        "takes four times the games: 400.",
        after="Twice as precise costs four times the work. Ten times as precise costs a hundred.",
    ),
    Exercise(
        "seat-verdict",
        "What do the 1500 games show?",
        "random",
        options={
            "luck": "Nothing: luck explains the bars",
            "random": "Strong evidence that the seat matters, among random players",
            "always": "Strong evidence that the seat matters, whoever plays",
            "proof": "Each seat's exact probability of losing",
        },
        mistakes={
            "luck": "Drag to 1500. Do the bars still end inside the band?",
            "always": "Who played these games? Do they tell you about players who think?",
            "proof": "Another 1500 games would give other bars. A simulation only estimates.",
        },
        hints=["Compare the bars with the band. Then remember how the cards were chosen."],
        solution="Ana is well below the band and Cy above it, which luck hardly ever does. But the "
        "cards were random, so it says nothing yet about players who think.",
        after="Ana's seat is best. You have met one likely reason: in the first turn she cannot "
        "fall, and Ben and Cy can.",
    ),
    Exercise(
        "drawing-lots",
        "The three draw lots for the sombrero, and then play random cards. What is the "
        "probability that Ana loses?",
        Fraction(1, len(NAMES)),
        kind="chance",
        mistakes=[
            ("1/9", "That is one branch of three. Add up all the places that she may draw."),
            ("1/2", "Losing and winning are not equally likely: two of the three win."),
            ("2/3", "That is the probability that she wins."),
        ],
        hints=[
            "She is equally likely to walk first, second or third in the first turn.",
            "Call those places' chances of losing a, b and c. What is a + b + c?",
        ],
        solution="With a, b and c for the three places, it is a/3 + b/3 + c/3. Somebody loses, "
        "so a + b + c = 1, and that is 1/3.",
        after="Exactly fair, however unequal the seats are. That is why games begin with a toss.",
    ),
)
