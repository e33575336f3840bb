"""The six players.

Each imports what it thinks with, so that naming a bot loads no NumPy.
"""

from collections.abc import Mapping
from random import Random

from ..engine import Card, View


def reckless(view: View, rng: Random) -> Card:
    """Plays any card."""
    return rng.choice(view.hand)


def careful(view: View, rng: Random) -> Card:
    """Plays the best card for this turn, if the others choose at random."""
    from .analysis import habits

    return lowest(habits.careful(view), rng)[len(view.chosen)]


def miser(view: View, rng: Random) -> Card:
    """Like careful, but hates to part with a stone, or with a card that pays."""
    from .analysis import habits

    return lowest(habits.miser(view), rng)[len(view.chosen)]


def trapper(view: View, rng: Random) -> Card:
    """Expects sensible cards from the others, and leaves the next player badly placed."""
    from .analysis import habits

    return lowest(habits.trapper(view), rng)[len(view.chosen)]


def reader(view: View, rng: Random) -> Card:
    """Learns the others' habits from the history, and plays the best reply to them."""
    from .analysis.study import habit

    mix = habit(view, "reader")
    return rng.choices([*mix], [*mix.values()])[0][len(view.chosen)]


def shark(view: View, rng: Random) -> Card:
    """Weighs what the turn leads to, and mixes its cards so that nobody can read it."""
    from .analysis.search import strategy

    choices, chances, _ = strategy(view, rng)
    done = len(view.chosen)
    fitting = [n for n, cards in enumerate(choices) if cards[:done] == view.chosen]
    return choices[rng.choices(fitting, chances[fitting].tolist())[0]][done]


def lowest(scores: Mapping[tuple[Card, ...], float], rng: Random) -> tuple[Card, ...]:
    rng.shuffle(choices := list(scores))  # so that a tie goes any way
    return min(choices, key=scores.__getitem__)
