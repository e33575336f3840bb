"""The rules on one page."""

import htpy as h

from ...engine import DECK
from ...game import Game
from ..table.seats import token
from ..table.sheets import duel_rules, rules_card, setup_rules
from .page import board, document


def rules_page() -> str:
    state = Game(3).state
    return document(
        "The rules",
        h.p(".aside")["A game by Jens-Peter Schliemann.", h.br, "This card is unofficial."],
        h.section(".setup")[
            h.div[h.h2["Set-up"], setup_rules(state), h.p(".deck")[map(token, DECK)]],
            board(state),
        ],
        h.section[h.h2["How to play"], rules_card(state)],
        h.section[h.h2["Two players: the duel"], duel_rules(Game(2).state)],
    )
