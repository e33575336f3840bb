"""The exercises of bots/4-proof.ipynb."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product
from math import comb
from random import Random

from ...base.errors import quoted
from ...engine import PRESETS
from ...learning.questions.exercise import Exercise, Finding, Mistake
from ...tournaments.workers.jobs import TURN_LIMIT, Bout
from ...tournaments.workers.unguarded import Unguarded
from .judging import PRINTS

MATCHES = 400


def _chance_of(wins: range) -> Fraction:
    return Fraction(sum(comb(10, n) for n in wins), 2**10)


def _tosses_coins(count_wins: Callable[[int, Random], object]) -> Finding:
    """Each bound is more than six standard errors from what fair coins give."""
    for games in (10, 40):
        counts = []
        for seed in range(MATCHES):
            wins = count_wins(games, Random(seed))
            if not isinstance(wins, int) or not 0 <= wins <= games:
                return Finding(f"For {games} games it returned `{quoted(wins)}`, not their wins.")
            counts.append(wins)
        mean = sum(counts) / MATCHES
        if abs(mean / games - 0.5) > 0.05:
            return Finding(f"In {games} games it wins {mean:.1f} on average, and not about half.")
        if not 0.5 < sum((wins - mean) ** 2 for wins in counts) / MATCHES / (games / 4) < 1.6:
            return Finding("The average is right, but not the spread. Toss once for each game.")
    return Finding("", right=True)


def _different_games() -> int:
    bouts = [Bout(((0, 1), (1, 0))[n % 2], n, PRESETS["standard"], TURN_LIMIT) for n in range(10)]
    bots = {0: Unguarded(lambda view, _: view.hand[0]), 1: Unguarded(lambda view, _: view.hand[-1])}
    return len({bout.run(bots) for bout in bouts})


EXERCISES = (
    Exercise(
        "count-wins",
        "Write `count_wins(games, rng)`. It tosses a fair coin for each game, and returns how many "
        "games were won.",
        """
        def count_wins(games, rng):
            wins = 0
            for _ in range(games):
                if rng.random() < 0.5:
                    wins = wins + 1
            return wins
        """,
        cases=lambda: [(10, Random(seed)) for seed in range(20)],
        judge=_tosses_coins,
        mistakes=[
            Mistake(
                """
                def count_wins(games, rng):
                    wins = 0
                    for _ in range(games):
                        if rng.random() < 0.5:
                            wins = wins + 1
                        return wins
                """,
                "It plays only one game: the `return` is inside the loop.",
            ),
            Mistake(
                """
                def count_wins(games, rng):
                    return games if rng.random() < 0.5 else 0
                """,
                "One toss decides all of the games. The toss belongs inside the loop.",
            ),
            Mistake(
                """
                def count_wins(games, rng):
                    print(sum(rng.random() < 0.5 for _ in range(games)))
                """,
                PRINTS,
            ),
        ],
        hints=[
            "`for _ in range(games):` repeats its lines once for each game.",
            "Begin a count at 0, and add 1 whenever `rng.random() < 0.5`.",
        ],
        solution="Count the tosses that come out below one half.",
        after="Now you can play thousands of matches between equals in a moment.",
    ),
    Exercise(
        "seven-in-ten",
        "Two bots are exactly as good as each other. What is the chance that yours wins at least "
        "7 of 10 games? An estimate from your simulation will do.",
        _chance_of(range(7, 11)),
        kind="chance",
        within=0.02,
        mistakes=[
            Mistake(_chance_of(range(7, 8)), "That is exactly 7 wins. 8, 9 and 10 count too."),
            Mistake(_chance_of(range(8, 11)), "That is more than 7 wins. Count 7 itself too."),
            Mistake("7/10", "That is the share of games won. How often does such a match happen?"),
        ],
        hints=[
            "Call `count_wins(10, rng)` 10,000 times, and count the results of 7 or more.",
            "Divide that count by 10,000.",
        ],
        solution="Ten tosses can fall in 1,024 ways, and 176 of them have 7 wins or more: 17%.",
        after="About one match in six. In a class of 30 whose new bots are no better at all, five "
        "would see 7 wins or more. It is not proof.",
    ),
    Exercise(
        "read-interval",
        "Write `verdict(low, high)` for the interval of a bot's score in duels with one rival. It "
        'returns `"better"`, `"worse"` or `"cannot tell"`.',
        """
        def verdict(low, high):
            if low > 0.5:
                return "better"
            if high < 0.5:
                return "worse"
            return "cannot tell"
        """,
        cases=lambda: [
            (low, high)
            for low, high in product((0.4, 0.6, 0.1, 0.49, 0.51), (0.89, 0.3, 0.45, 0.55))
            if low < high
        ],
        mistakes=[
            Mistake(
                """
                def verdict(low, high):
                    return "better" if (low + high) / 2 > 0.5 else "worse"
                """,
                "Do not go by the middle. The true score may be anywhere in the interval.",
            ),
            Mistake(
                """
                def verdict(low, high):
                    return "better" if high > 0.5 else "worse"
                """,
                "A high end above one half says only that it may be better.",
            ),
            Mistake(
                """
                def verdict(low, high):
                    return "better" if low > 0.5 else "worse"
                """,
                "Not shown to be better is not the same as worse.",
            ),
        ],
        hints=["An equal bot scores 0.5. Could this one be equal?"],
        solution="It is better if even the low end is above 0.5, and worse if even the high end "
        "is below.",
        after="7 wins in 10 give 40% to 89%, so you cannot tell. 70 in 100 give 60% to 78%.",
    ),
    Exercise(
        "different-games",
        "`front` and `back` play 200 duels, and take turns to start with the sombrero. How many "
        "different games will there be?",
        _different_games,
        kind="whole",
        mistakes=[
            Mistake(200, "Neither bot throws its dice. What could make game 3 differ from game 1?"),
            Mistake(100, "Games 1 and 3 begin alike. So do games 1 and 5."),
            Mistake(1, "Nearly. But the same bot does not always start."),
        ],
        hints=["The game itself has no chance in it: no dice, and no shuffled pile."],
        solution="One game for each bot that starts, and then the same two again and again.",
        after="Two hundred games, and the evidence of two. Set `games = 200` below, and see what "
        "the interval does.",
    ),
)
