"""Playing levels through a `Driver`."""

from random import Random

import pedro_widget as pedro
from pedro_widget.bots.match import Match
from pedro_widget.engine import Square
from pedro_widget.learning.proof.solver import Solver
from pedro_widget.screens.play.game import begin
from tests.screens.driver import Driver

ONE_BITE = pedro.Rules(bites_to_lose=1)


def answer(you, given):
    if not isinstance(given, Square):
        return you.press(f"answer:{given}").wait()
    start = you.screen.level.start.pedro
    dx, dy = given.x - start.x, given.y - start.y
    ways = ["right"] * dx + ["left"] * -dx + ["down"] * dy + ["up"] * -dy
    there_and_back = ["up", "down"] if start.y else ["down", "up"]
    return you.press(*(f"Move the ring {way}" for way in ways or there_and_back), "answer").wait()


def solve(you):
    attempt = you.screen.attempt
    if question := attempt.level.question:
        return answer(you, question.answer(attempt.playthrough.played_out()))
    while not attempt.verdict:
        choice = Solver().solutions(attempt.playthrough)[0]
        you.press(
            *([f"Take {choice}"] if isinstance(choice, Square) else [c.label for c in choice])
        )
        if "Play cards" in you.offers:
            you.press("Play cards")
        you.wait()
    return you


def stars(you):
    return you.session.log.stars()


def sudden_death():
    """A tab with a duel against Monkey, which the first fall ends."""
    you, match = Driver.page(), Match.against(["reckless"], 1, ONE_BITE)
    you.session.run(lambda: begin(you.session, match))
    return you


def duel(you, win):
    """Up 3 leaves Pedro one square from the edge. Whoever plays Up 2 then drops him."""
    card = "U2" if win else "R1"
    you.screen.match._ask = lambda question, view: question(lambda *_: card, view, Random(1))
    you.press("card:U3", "card:U2", "confirm-cards").wait()
    return you


def miss(you):
    played = you.screen.attempt.playthrough
    (card,) = next(one for one in played.choices() if one not in Solver().solutions(played))
    you.press(f"card:{card}")
    return you if you.screen.attempt.verdict else you.press("confirm-cards")
