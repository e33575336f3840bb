"""What a player may look up during a game: the log, and the cards left."""

from collections.abc import Sequence

import htpy as h
from markupsafe import Markup

from ..base.slow import slowly, spend
from ..engine import DECK, State
from ..game import Turn
from ..game.names import YOU, shown_name
from ..game.narration import narrate
from ..text import tr, tr_n
from .seats import Lineup, token


def turn_log(history: Sequence[Turn]) -> h.Node:
    return Markup(slowly(_log, tuple(history)))


def _log(history: Sequence[Turn]) -> str:
    spend(2 * len(history))
    turns: list[list[str]] = []
    for move in history:
        if move.cards or not turns:
            turns.append([])
        turns[-1] += narrate(move.events, move.names)
    first = 0 if history and history[0].taken else 1  # a game may be set up after a fall
    entries = [
        h.li[bool(n) and h.h3[tr("Turn {n}", n=n)], [h.p[line] for line in lines]]
        for n, lines in enumerate(turns, first)
    ]
    return str(
        h.ol(".pp-log")[entries[::-1]] if entries else h.p[tr("No card has been played yet.")]
    )


def cards_left(state: State, lineup: Lineup) -> h.Node:
    supply = (
        tr("The supply is unlimited.")
        if state.supply is None
        else tr_n("The supply has {n} stone.", "The supply has {n} stones.", state.supply)
    )
    return [
        [
            h.div(".pp-left")[
                lineup.avatar(seat),
                h.p[_worth(name, state.rules.pay(hand))],
                h.div[[token(c) if c in hand else h.span(".pp-token.pp-gap") for c in DECK]],
            ]
            for seat, (name, hand) in enumerate(zip(lineup.names, state.hands, strict=True))
        ],
        h.p(".pp-legend")[supply],
    ]


def _worth(name: str, pay: int) -> str:
    if name == YOU:
        return tr_n("You would be paid {n} stone.", "You would be paid {n} stones.", pay)
    return tr_n(
        "{name} would be paid {n} stone.",
        "{name} would be paid {n} stones.",
        pay,
        name=shown_name(name),
    )
