"""What a player may look up during a game: the rules, the log, and the cards left."""

from collections.abc import Sequence

import htpy as h

from ...engine import DECK, State
from ...game import Turn
from ...game.narration import count, narrate
from .seats import Company, token


def turn_log(history: Sequence[Turn]) -> h.Node:
    turns: list[list[str]] = []
    for move in history:
        if move.cards:
            turns.append([])
        turns[-1] += narrate(move.events, move.names)
    entries = [
        h.li[h.h3[f"Turn {number}"], [h.p[line] for line in lines]]
        for number, lines in enumerate(turns, 1)
    ]
    return h.ol(".pp-log")[entries[::-1]] if entries else h.p["No card has been played yet."]


def cards_left(state: State, company: Company) -> h.Node:
    supply = "unlimited" if state.supply is None else count(state.supply, "stone")
    return [
        [
            h.div(".pp-left")[
                company.avatar(seat),
                h.p[h.b[h.bdi[name]], f": would be paid {count(state.rules.pay(hand), 'stone')}"],
                h.div[[token(c) if c in hand else h.span(".pp-token.pp-gap") for c in DECK]],
            ]
            for seat, (name, hand) in enumerate(zip(company.names, state.hands, strict=True))
        ],
        h.p(".pp-legend")[f"The supply: {supply}."],
    ]
