"""The log of a game, with the latest turn first."""

from collections.abc import Sequence

import htpy as h
from markupsafe import Markup

from ..base.slow import slowly, spend
from ..engine import State
from ..game import Turn
from ..game.narration import narrate
from ..text import tr, tr_n


def turn_log(history: Sequence[Turn], state: State) -> h.Node:
    supply = (
        tr("The supply is unlimited.")
        if state.supply is None
        else tr_n("The supply has {n} stone.", "The supply has {n} stones.", state.supply)
    )
    return [h.p(".pp-legend")[supply], Markup(slowly(_log, tuple(history)))]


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
