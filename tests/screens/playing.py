"""Tables with rivals who play what a test needs."""

import pedro_widget as pedro
from pedro_widget.bots.match import Match, copied
from pedro_widget.screens.play.game import GameScreen
from pedro_widget.screens.play.shelf import Kept
from tests.benchmarks.coach import duel, safest
from tests.screens.driver import Driver


def table(match):
    return Driver.showing(lambda session: GameScreen(Kept(session, match)))


def always(card):
    return lambda view, rng: card if card in view.hand else view.hand[0]


def last_of_three():
    return table(Match(pedro.Game(["Ana", "Ben", "You"]), [always("U3"), always("R1"), None], 0))


def lost_to_fox(seed):
    played = duel(safest, "trapper", seed)
    game = copied(played.game, ["You", "Trapper"], len(played.history))
    return table(Match(game, played.bots, seed))


def marks(driver, kind):
    return [mark for mark in driver.session.page.scene.marks if isinstance(mark, kind)]
