"""One turn for one seat, against the rivals who are really there. It is the one analysis."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from random import Random
from typing import NamedTuple

import numpy as np

from ...base.slow import spend
from ...engine import Card, View, rulebook
from .expecting import Chances, equilibrium, inclinations, sensible, softly
from .expecting import Choice as Choice
from .expecting import Mix as Mix
from .habits import HABITS
from .plans import plans
from .reading import reading
from .search import MOVES, Duel, at_a_table, duel_of, strategy
from .value import fitted, outcomes, stake

Rival = str | Mix | None  # a name on the ladder, or this turn's mix. None plays as well as it can.
Rivals = Sequence[Rival]  # by seat

_TIE = 1e-9
_DITHER = 0.1  # Owl takes choices that are this close for much the same. A fall is 1.
_TREMBLE = 1e-5  # of two equally good mixes, take the one that does better if the rival slips


class Prospect(NamedTuple):
    cards: Choice
    value: float  # the chance of not losing the game
    risk: float  # the chance that I fall this turn
    trap: float  # that the rival falls: the next seat, at a larger table


class Study(NamedTuple):
    view: View
    prospects: list[Prospect]
    mix: Mix  # how often to play each choice
    expected: dict[int, Mix]  # for each other seat
    duel: Duel | None = None

    @property
    def best(self) -> Prospect:
        return max(self.prospects, key=lambda one: (self.mix[one.cards], one.value, -one.risk))

    def likeliest(self, seat: int) -> Choice:
        return max(self.expected[seat], key=self.expected[seat].__getitem__)

    def outcome(self, cards: Sequence[Card]) -> float:
        """The chance of not losing, once the turn's cards are known. They are in walking order."""
        view, options = self.view, [[card] for card in cards]
        return float(outcomes(view, view.seat, options, fitted(view.players == 2))[0].item())


def study(view: View, rivals: Rivals) -> Study:
    rulebook.expect_cards(view)
    spend(MOVES * view.players)
    others = [seat for seat in range(view.players) if seat != view.seat]
    known = {seat: mix for seat in others if (mix := habit(view.view(seat), rivals[seat]))}
    return _in_a_duel(view, known) if view.players == 2 else _at_a_table(view, known)


def habit(view: View, rival: Rival) -> Mix:
    """The chance of each choice by a rival in this seat. It is empty for one who plays its best."""
    if isinstance(rival, Mapping):
        return rival
    if rival == "shark" and view.players == 2:  # at a larger table, its mix is the best known
        options, chances, _ = strategy(view, Random(0))
        return _mix(options, chances)
    if rival == "reader":
        return _owls_mix(view)
    if rival == "reckless":
        choices = list(permutations(view.hand, view.order.count(view.seat)))
    elif rival in HABITS:
        scores = HABITS[rival](view)
        least = min(scores.values())
        choices = [cards for cards, score in scores.items() if score < least + _TIE]
    else:
        choices = []
    return {cards: 1 / len(choices) for cards in choices}


def _owls_mix(view: View) -> Mix:
    """The best replies to what it has read of the others. Close ones share the play."""
    read = [None if seat == view.seat else reading(view, seat) for seat in range(view.players)]
    prospects = study(view, read).prospects
    chances = softly([one.value for one in prospects], _DITHER * stake(view, view.seat))
    return _mix([one.cards for one in prospects], chances)


def _in_a_duel(view: View, known: dict[int, Mix]) -> Study:
    other, duel = 1 - view.seat, duel_of(view, fitted(duel=True))
    gains = duel.gains
    if other in known:
        weights = np.array([known[other].get(reply, 0) for reply in duel.replies])
        mine = _best_of(gains @ weights)
    else:
        mine, weights = equilibrium(gains + _TREMBLE * (gains.mean(1)[:, None] + gains.mean(0)))
    tables = gains, duel.fallers == view.seat, duel.fallers == other
    # Rounded, so that a sum of shares can be certain.
    values, risks, traps = ((table @ weights).round(9) for table in tables)
    begun = np.array([cards[: len(view.chosen)] == view.chosen for cards in duel.choices])
    mine = mine * begun if mine @ begun else _best_of(np.where(begun, values, -1))
    prospects = map(Prospect, duel.choices, values.tolist(), risks.tolist(), traps.tolist())
    left = [one for one, open_ in zip(prospects, begun, strict=True) if open_]
    mix = _mix([one.cards for one in left], mine[begun] / mine.sum())
    return Study(view, left, mix, {other: _mix(duel.replies, weights)}, duel)


def _at_a_table(view: View, known: dict[int, Mix]) -> Study:
    network, beliefs, expected = fitted(duel=False), dict[int, Chances](), dict[int, Mix]()
    unknown = len(known) < view.players - 1
    inclined = {seat: inclinations(view, seat) for seat in view.order} if unknown else {}
    for place, seat in enumerate(view.order):
        if seat == view.seat:
            continue
        choices = [(card,) for card in view.hands[seat]]
        if seat in known:
            beliefs[place] = np.array([known[seat].get(cards, 0.0) for cards in choices])
        else:
            theirs = view.view(seat)
            sharks = at_a_table(theirs, sensible(theirs, inclined), Random(0), network)
            beliefs[place] = sharks.chances
        expected[seat] = _mix(choices, beliefs[place])
    mine = at_a_table(view, beliefs, Random(0), network)
    found = zip(plans(view, beliefs, watch_next=True), mine.values.tolist(), strict=True)
    prospects = [
        Prospect(plan.cards, value, round(plan.risk, 9), round(plan.rival_risk, 9))
        for plan, value in found
    ]
    chances = mine.chances if unknown else _best_of(mine.values)
    return Study(view, prospects, _mix(mine.choices, chances), expected)


def _best_of(values: Chances) -> Chances:
    best = values > values.max() - 1e-6
    return np.asarray(best / best.sum())


def _mix(choices: Sequence[Choice], chances: Chances) -> Mix:
    return dict(zip(choices, chances.tolist(), strict=True))
