"""Count, then simulate: Cy's Up 3, the long run, and the complement."""

from collections.abc import Callable
from fractions import Fraction
from itertools import count
from random import Random
from statistics import pvariance

from ...base.errors import quoted
from ...engine import Square
from ...learning.questions.exercise import Exercise, Finding, Grid
from .opening import PAIRS, ben_falls, cy_falls, faller, opening, share, starts

TRIALS, RUNS = 40, 100


def _risk() -> Fraction:
    return share(cy_falls("U3"))


def _dry(games: int) -> Fraction:
    return (1 - _risk()) ** games


def _ways_to(square: Square) -> str:
    return f"Of all the pairs, {starts()[square]} would leave Pedro on {square}. Another has more."


def _simulation(ben: str = "rng.choice(cards)", falls: str = "falls + 1") -> str:
    return f"""
game = pedro.Game(["Ana", "Ben", "Cy"])
cards = game.state.hands[0]


def you_fall(ana, ben):
    return game.state.after(ana, ben, "U3").faller == 2


def count_falls(trials, rng):
    falls = 0
    for _ in range(trials):
        ana = rng.choice(cards)
        ben = {ben}
        if you_fall(ana, ben):
            falls = {falls}
    return falls
"""


def _simulates(count_falls: Callable[[int, Random], object]) -> Finding:
    """Each bound is more than four standard errors from what a right simulation gives."""
    counts = []
    for seed in range(RUNS):
        falls = count_falls(TRIALS, Random(seed))
        if not isinstance(falls, int) or not 0 <= falls <= TRIALS:
            return Finding(f"For {TRIALS} trials it returned `{quoted(falls)}`, not their falls.")
        counts.append(falls)
    found = sum(counts) / (TRIALS * RUNS)
    told = f"In {TRIALS * RUNS} trials it counted {sum(counts)} falls, which is {found:.0%}."
    if abs(found - _risk()) > 0.03:
        return Finding(f"{told} That is too far from the count to be luck. Check both cards.")
    if not 0.4 < pvariance(counts) / (TRIALS * _risk() * _dry(1)) < 2:
        return Finding("The average is right, but not the spread. Deal new cards in each trial.")
    return Finding(told, right=True)


SIMULATING = (
    Exercise(
        "up-three-grid",
        "You are Cy, and play Up 3. Shade every pair of cards after which you fall.",
        lambda: cy_falls("U3"),
        grid=Grid("Ana's card", "Ben's card"),
        position=opening,
        plays="? ? U3",
        mistakes=lambda: [
            (
                {pair for pair in PAIRS if faller(*pair, "U3") is not None},
                "In some of those Ben falls first. Then your card never walks, and you stay dry.",
            ),
            (
                {pair for pair in cy_falls("U3") if pair[0].direction == "up"},
                "Those are right. But Ben can take Pedro upwards too, after Ana went another way.",
            ),
            (
                {pair for pair in cy_falls("U3") if "D1" not in pair},
                "Nearly. A long card up and a short card down can still leave Pedro too high.",
            ),
        ],
        hints=[
            "From which rows of the board does Up 3 go over the edge?",
            "The two cards must leave Pedro at least two rows higher, and still on the board.",
            "Take three cases: both go up; one goes up and one sideways; one up and one down.",
        ],
        solution="Up 3 falls from rows 1, 2 and 3.\n\n"
        "Both go up, by 4 steps at most: 6 pairs.\n\n"
        "One plays U2 or U3, and the other any of the 6 sideways cards: 12 pairs each way round."
        "\n\nU3 with D1, each way round: 2 pairs.",
        after="The table is its own mirror image: Pedro ends on the same square whichever of the "
        "two cards walks first.",
    ),
    Exercise(
        "up-three",
        "Ana and Ben play at random. What is the probability that your Up 3 falls?",
        _risk,
        kind="chance",
        out_of=len(PAIRS),
        mistakes=lambda: [
            (
                share(cy_falls("U3"), set(PAIRS) - ben_falls()),
                "That is the wrong denominator. You left out the pairs in which Ben falls, but "
                "they can happen too, and in them you stay dry.",
            ),
            (
                _risk() / (1 - _risk()),
                "That compares the shaded cells with the blank ones. Divide by all of them.",
            ),
            (
                "35/144",
                "You counted the pairs in which Ben goes over the top. Those are his falls.",
            ),
            (1 - _risk(), "That is the probability that you stay dry."),
        ],
        hints=["Count your shaded cells, row by row.", "Divide by all the cells of the table."],
        solution="32 of the 144 cells are shaded: 32/144 = 2/9, or about 22%.",
        after="Two games in nine, says the count. Now let's see whether that happens.",
    ),
    Exercise(
        "count-falls",
        "Finish `count_falls(trials, rng)`. In each trial it deals Ana and Ben a random card each. "
        "It returns the number of trials in which your Up 3 falls.",
        _simulation(),
        cases=lambda: [(TRIALS, Random(seed)) for seed in range(5)],
        judge=_simulates,
        mistakes=[
            (_simulation(ben="ana"), "Ben always copies Ana. Deal him a card of his own."),
            (
                _simulation(falls="1"),
                "It never counts past 1. Add 1 to the falls so far: `falls + 1`.",
            ),
        ],
        hints=[
            "Both cards are dealt in the same way, with `rng.choice(cards)`.",
            "After a fall, the count goes up by one: it becomes `falls + 1`.",
        ],
        solution="Deal each of them a card with `rng.choice(cards)`, and add 1 after each fall.",
        after="You have written a simulation. It never looked at your table, and it agrees.",
    ),
    Exercise(
        "falls-expected",
        "A school runs 900 trials. About how many falls should it expect?",
        lambda: 900 * _risk(),
        kind="whole",
        within=2,  # 22% of 900
        mistakes=lambda: [
            (len(cy_falls("U3")), "That is for 144 trials. The school runs many more."),
            (450, "Falling and staying dry are not equally likely."),
            (900 * _dry(1), "That is how often Pedro stays dry on your card."),
        ],
        hints=["In the long run, the share of falls is close to the probability."],
        solution="900 × 2/9 = 200.",
        after="About 200, but rarely exactly: anything from 175 to 225 would be no surprise. "
        "That the share settles as the trials add up is called the law of large numbers.",
    ),
    Exercise(
        "no-fall-is-due",
        "One class has had ten trials in a row with no fall. What is the probability of a fall in "
        "its next trial?",
        "same",
        options={
            "higher": "Higher than before: a fall is due",
            "same": "Just what it was before",
            "lower": "Lower than before: they are on a lucky run",
        },
        mistakes={
            "higher": "That is the gambler's fallacy. How would the cards know about the last ten?",
            "lower": "Runs happen by luck. Has this one changed any cell of your table?",
        },
        hints=["Each trial begins with full hands, freshly shuffled."],
        solution="Each trial picks again from the same 144 pairs, so it is 2/9 every time.",
        after="The lines do not settle because luck is paid back. They settle because ten odd "
        "trials hardly matter among thousands.",
    ),
    Exercise(
        "up-three-dry",
        "One game first. What is the probability that your Up 3 does not fall?",
        lambda: _dry(1),
        kind="chance",
        out_of=len(PAIRS),
        mistakes=lambda: [
            (_risk(), "That is the probability that it does fall."),
            (
                _dry(1) - share(ben_falls()),
                "That is the probability that nobody falls. When Ben falls, you stay dry too.",
            ),
        ],
        hints=["You fall or you do not, so the two probabilities add up to 1."],
        solution="1 − 2/9 = 7/9. Or count the blank cells: 112/144.",
        after="An event and its complement always add up to 1.",
    ),
    Exercise(
        "three-games-dry",
        "What is the probability that it falls in none of the three games?",
        lambda: _dry(3),
        kind="chance",
        mistakes=lambda: [
            (3 * _dry(1), "You added, and got more than 1. For this and then that, multiply."),
            (1 - 3 * _risk(), "You added up the three risks. For this and then that, multiply."),
            (_risk() ** 3, "That is the probability of falling in all three."),
            (1 - _risk() ** 3, "That is “not in all three”, which still allows a fall or two."),
            (_dry(1), "That is for one game. Staying dry three times in a row is harder."),
            (_dry(2), "That is for two games. There is a third."),
        ],
        hints=[
            "Of many players, some share stays dry in game 1. Of those, the same share stays dry "
            "in game 2.",
            "A share of a share is a product.",
        ],
        solution="7/9 × 7/9 × 7/9 = 343/729, or about 47%.",
        after="The probabilities of independent events multiply.",
    ),
    Exercise(
        "at-least-once",
        "So what is the probability that it falls at least once in the three games?",
        lambda: 1 - _dry(3),
        kind="chance",
        mistakes=lambda: [
            (
                3 * _risk(),
                "You added the three risks, which counts a set of games with two falls twice. "
                "With five games, adding would give more than 1!",
            ),
            (_dry(3), "That is the probability of no fall. You want its complement."),
            (_risk() ** 3, "That is a fall in every game. One fall is enough."),
            (3 * _risk() * _dry(2), "That is exactly one fall. Two or three count as well."),
        ],
        hints=["Either you fall in none of the games, or you fall at least once."],
        solution="1 − 343/729 = 386/729, or about 53%.",
        after="A little more likely than not. A small risk, run often, becomes a large one.",
    ),
    Exercise(
        "nine-in-ten",
        "What is the smallest number of games in which at least one fall is more than 90% likely? "
        "A calculator will help.",
        lambda: next(games for games in count(1) if _dry(games) < Fraction(1, 10)),
        kind="whole",
        mistakes=[
            (5, "You added up the risks. Multiply the chances of staying dry instead."),
            (9, "Very close, but not quite over 90%. Work that one out exactly."),
        ],
        hints=[
            "The probability of no fall must drop below 10%.",
            "Each further game multiplies it by your answer for one game. Keep going.",
        ],
        solution="7/9 to the power of 9 is 10.4%, and to the power of 10 it is 8.1%. So 10 games.",
        after="Nine games give 89.6%, and ten give 91.9%. It never reaches 100%.",
    ),
    Exercise(
        "likeliest-start",
        "On which square is your card most likely to start?",
        lambda: starts().most_common(1)[0][0],
        kind="square",
        position=opening,
        mistakes=[("E4", "Many pairs end there, but one square has more. Try more trials.")],
        explain=_ways_to,
        hints=[
            "With few trials, the darkest square is mostly luck. Use them all.",
            "Whatever Ana plays, Ben has one card that ends on this square.",
        ],
        solution="E5, the palm tree. Each of Ana's 12 cards is undone by one of Ben's, so 12 of "
        "the 144 pairs end there.",
        after="Ben undoes Ana's card in 12 of the 144 pairs. That is about 8%: compare the map.",
    ),
)
