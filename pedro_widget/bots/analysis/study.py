"""One turn for one seat, against the rivals who are really there. The coach reads only this."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from random import Random
from typing import NamedTuple

import numpy as np

from ...base.slow import spend
from ...engine import Card, View
from .expecting import equilibrium, sensible
from .habits import HABITS
from .plans import plans
from .search import MOVES, duel_of, strategy, values_at_table
from .value import fitted

Choice = tuple[Card, ...]
Mix = Mapping[Choice, float]
Rivals = Sequence[str | None]  # by seat, a name on the ladder. Anybody else is taken to play well.

_TIE = 1e-9


class Prospect(NamedTuple):
    cards: Choice
    value: float  # in falls: see value.py
    risk: float  # the chance that I fall this turn
    trap: float  # that the rival falls: the next seat, at a larger table


class Study(NamedTuple):
    prospects: list[Prospect]
    expected: dict[int, Mix]  # for each other seat

    @property
    def best(self) -> Prospect:
        return max(self.prospects, key=lambda one: (round(one.value, 4), -one.risk))

    def likeliest(self, seat: int) -> Choice:
        return max(self.expected[seat], key=self.expected[seat].__getitem__)


def study(view: View, rivals: Rivals) -> Study:
    spend(MOVES * view.players)
    others = [seat for seat in range(view.players) if seat != view.seat]
    known = {seat: mix for seat in others if (mix := habit(view.view(seat), rivals[seat]))}
    return _in_a_duel(view, known, rivals) if view.players == 2 else _at_a_table(view, known)


def habit(view: View, rival: str | None) -> Mix:
    """The chance of each choice by a rival that has a habit, in this seat. Else it is empty."""
    if rival == "reckless":
        choices = list(permutations(view.hand, view.order.count(view.seat)))
    elif rival in HABITS:
        scores = HABITS[rival](view)
        least = min(scores.values())
        choices = [cards for cards, score in scores.items() if score < least + _TIE]
    else:
        choices = []
    return {cards: 1 / len(choices) for cards in choices}


def _in_a_duel(view: View, known: dict[int, Mix], rivals: Rivals) -> Study:
    other, duel = 1 - view.seat, duel_of(view, fitted(duel=True))
    if other in known:
        mix = known[other]
    elif rivals[other] == "shark":
        choices, chances, _ = strategy(view.view(other), Random(0))
        mix = dict(zip(choices, chances.tolist(), strict=True))
    else:
        mix = dict(zip(duel.replies, equilibrium(duel.gains)[1].tolist(), strict=True))
    weights = np.array([mix.get(reply, 0) for reply in duel.replies])
    tables = duel.gains, duel.fallers == view.seat, duel.fallers == other
    # Rounded, so that a sum of shares can be certain.
    values, risks, traps = ((table @ weights).round(9).tolist() for table in tables)
    return Study([*map(Prospect, duel.choices, values, risks, traps)], {other: mix})


def _at_a_table(view: View, known: dict[int, Mix]) -> Study:
    beliefs, expected = dict(sensible(view)), dict[int, Mix]()
    for place in beliefs:
        seat = view.order[place]
        choices = [(card,) for card in view.hands[seat]]
        if seat in known:
            beliefs[place] = np.array([known[seat].get(cards, 0.0) for cards in choices])
        expected[seat] = dict(zip(choices, beliefs[place].tolist(), strict=True))
    values = values_at_table(view, beliefs, Random(0), fitted(duel=False)).tolist()
    prospects = [
        Prospect(plan.cards, value, round(plan.risk, 9), round(plan.rival_risk, 9))
        for plan, value in zip(plans(view, beliefs, watch_next=True), values, strict=True)
    ]
    return Study(prospects, expected)
