"""The trick against each rival. tests/benchmarks/tricks.py measures a player who follows it."""

from typing import NamedTuple

from ..text import Message


class Trick(NamedTuple):
    title: Message
    lines: tuple[Message, ...]  # what the rival does, and then what to do about it
    step: str  # of our course, in which it is practised


TRICKS = {
    "reckless": Trick(
        Message("Let Monkey slip"),
        (
            Message("Monkey plays any card, and soon drops Pedro by himself."),
            Message("So stay safe, and spend as few stones as you can."),
            Message("With the sombrero you pick two cards. They walk 1st and 3rd."),
        ),
        "first-and-third",
    ),
    "careful": Trick(
        Message("Guess Turtle’s card"),
        (
            Message("Turtle plays a safe card that costs few stones."),
            Message("Look at Turtle’s cards, and find that one."),
            Message("Pick yours so that you stay dry, and Turtle pays stones or falls."),
        ),
        "spot-the-habit",
    ),
    "miser": Trick(
        Message("Lead Mouse off the path"),
        (
            Message("Mouse hates to spend stones, and saves the 1s for pay."),
            Message("Find Mouse’s cheapest card. It often follows the old stones."),
            Message("Move Pedro so that this card runs into the water."),
        ),
        "set-a-trap",
    ),
    "trapper": Trick(
        Message("Think one step past Fox"),
        (
            Message("Fox expects your safest card, and sets a trap for it."),
            Message("Find your safest card. Which of Fox’s cards would spoil it?"),
            Message("Play your best answer to his card. Just any other card won’t do!"),
        ),
        "he-knows",
    ),
    "reader": Trick(
        Message("Give Owl nothing to read"),
        (
            Message("Owl learns how you choose, and traps the card that it expects."),
            Message("Keep changing: play safe for two turns, then answer the trap for two."),
            Message("Then think one trap further, and start again. It won’t win every time!"),
        ),
        "mix-it-up",
    ),
    "shark": Trick(
        Message("Outlast Shark"),
        (
            Message("Shark mixes its cards, so no trick beats it. A win takes many tries."),
            Message("Spend few stones, and keep your 1s for the pay-out."),
            Message("Make Shark pay stones, and mix your good cards too."),
        ),
        "keep-your-ones",
    ),
}
