"""The steps of the chapter on guessing: one turn with no safe card, played again and again.

The rival moves Pedro left or right, and then the learner moves him up or down.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from ...engine import Card
from ...text import Message

BOARD = """
. . . . . . .
. . x . # . .
. . # P # . .
. . # . x . .
. . . . . . .
"""
UP, DOWN = Card("U1"), Card("D1")
TRAP_FOR = {UP: Card("L1"), DOWN: Card("R1")}

# The card that a rival expects next, from the learner's earlier ones.
Expects = Callable[[Sequence[Card], Random], Card]


class Guessing(NamedTuple):
    title: Message
    rival: str
    expects: Expects
    rounds: int
    to_win: int  # the rounds in which Pedro must stay dry
    text: Message
    hint: Message  # said after a loss
    moral: Message
    coin: bool = False  # is on offer


def _always_up(earlier: Sequence[Card], rng: Random) -> Card:
    return UP


def _the_same_again(earlier: Sequence[Card], rng: Random) -> Card:
    """At first, the card that beat Turtle."""
    return earlier[-1] if earlier else DOWN


def _by_pattern(earlier: Sequence[Card], rng: Random) -> Card:
    """Whatever followed the latest cards before, trying the longest run of them first."""
    for length in range(min(3, len(earlier)), -1, -1):
        latest = earlier[len(earlier) - length :]
        after = Counter(
            earlier[n] for n in range(length, len(earlier)) if earlier[n - length : n] == latest
        )
        if after[UP] != after[DOWN]:
            return max(TRAP_FOR, key=after.__getitem__)
    return rng.choice([UP, DOWN])


GUESSING = {
    "spot-the-habit": Guessing(
        Message("Spot the habit"),
        "careful",
        _always_up,
        rounds=5,
        to_win=4,
        text=Message("No card is safe here! Turtle moves me first. Which way?"),
        hint=Message("Look at Turtle’s cards. Which way does Turtle always go?"),
        moral=Message("Turtle always goes left. Once you know a habit, you can beat it."),
    ),
    "he-knows": Guessing(
        Message("He knows that you know"),
        "trapper",
        _the_same_again,
        rounds=7,
        to_win=6,
        text=Message("Fox watches every card you play, and last saw Down 1. What will he expect?"),
        hint=Message("Fox traps the card that you played last. So which is safe next?"),
        moral=Message(
            "Fox traps the card that he expects. You guessed which, and played the other."
        ),
    ),
    "mix-it-up": Guessing(
        Message("Mix it up"),
        "reader",
        _by_pattern,
        rounds=12,
        to_win=5,
        text=Message("Owl learns any pattern, even switching. Can you have none?"),
        hint=Message("Owl guessed most of your cards. Try the coin: nobody can read that."),
        moral=Message("Mix like a coin, and in the long run you win half. Nobody can read you."),
        coin=True,
    ),
}
