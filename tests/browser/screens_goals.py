"""The goals about order and chance, which our own course does not use."""

from dataclasses import replace

from pedro_widget.engine import RIVER
from tests.learning.own_levels import CHANCE, ROUTE, SAFEST, on_screen


def goal_screens():
    """Yields what the generators of screens.py do."""
    yield "route, under way", on_screen(ROUTE).press("Right 2").wait()
    yield "safest card, found", on_screen(SAFEST).press("Up 1", "Play cards").wait()
    opening = replace(CHANCE, board=RIVER, players="Monkey; Turtle; You: plays U2")
    yield "chance", (you := on_screen(opening))
    yield "chance, counted", you.press("17 in 144").wait()
