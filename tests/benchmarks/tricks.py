"""Modelled players on the ladder: `python -m tests.benchmarks.tricks [--games 100] [PART ...]`.

The parts are `beginners`, for the ladder's order; `tricks`, for a player who follows each lesson;
and `small`, for the same on the lessons' board. No model looks past the turn or asks a rival's
code. Games are seeded, and the sombrero starts with each seat in turn.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
from functools import partial
from itertools import permutations
from random import Random
from statistics import mean

import numpy as np

from pedro_widget.bots.analysis.plans import plans
from pedro_widget.bots.ladder import LADDER
from pedro_widget.bots.match import Match
from pedro_widget.engine.walking import walk
from pedro_widget.screens.learn.small_match import small_match

ME, RIVAL = 0, 1
FALL = 10  # in stones
TRUST = 0.9  # in a guess
MOVE_LIMIT, FIRST_SEED = 200, 9_000


def least(choices, cost):
    costs = {choice: round(cost(choice), 6) for choice in choices}
    lowest = min(costs.values())
    return [choice for choice in costs if costs[choice] == lowest]


# Beginners. Each gives the choices that it likes best.


def choices(state, seat):
    return permutations(state.hands[seat], state.order.count(seat))


def steps(cards):
    return sum(card.steps for card in cards)


def alone(state, seat, cards):
    """The cost of cards if nobody else moved Pedro."""
    walked = walk(state, [(seat, card) for card in cards])
    return FALL if walked.fall else walked.spent


def from_here(state):
    """Plays the cheapest cards from where Pedro stands now."""
    return least(choices(state, ME), partial(alone, state, ME))


def one_guess(state):
    """Expects the rival's cheapest, shortest cards from where Pedro stands now."""
    theirs = least(choices(state, RIVAL), lambda c: alone(state, RIVAL, c) + steps(c) / 10)[0]

    def cost(mine):
        cards = iter(mine), iter(theirs)
        legs = walk(state, [(seat, next(cards[seat])) for seat in state.order]).legs
        return sum((1 - 2 * leg.seat) * (FALL if leg.fall else len(leg.laid)) for leg in legs)

    return least(choices(state, ME), lambda c: cost(c) + alone(state, ME, c) / 100)


def best(state, seat, cost, guess=()):
    """By `cost`, if the other seat plays any card, or most likely one of the choices guessed."""
    hand, beliefs = state.hands[1 - seat], {}
    places = [place for place, owner in enumerate(state.order) if owner != seat and guess]
    for nth, place in enumerate(places):
        shares = np.bincount([hand.index(cards[nth]) for cards in guess], minlength=len(hand))
        beliefs[place] = TRUST * shares / len(guess) + (1 - TRUST) / len(hand)
    return [plan.cards for plan in least(plans(state.view(seat), beliefs), cost)]


def own_cost(plan):
    return FALL * plan.risk + plan.stones


def net_cost(plan):
    return own_cost(plan) - FALL * plan.rival_risk - plan.rival_stones


def lowest_risk(state):
    return best(state, ME, lambda plan: plan.risk)


def safe_and_cheap(state):
    return best(state, ME, own_cost)


def attacking(state):
    return best(state, ME, net_cost)


BEGINNERS = (from_here, one_guess, lowest_risk, safe_and_cheap, attacking)


# The tricks of learning/tricks.py.


def guess_turtle(state):
    return best(state, ME, net_cost, best(state, RIVAL, own_cost))


def lead_mouse(state):
    cheapest = best(state, RIVAL, lambda plan: own_cost(plan) + plan.stones + plan.pay_lost)
    return best(state, ME, net_cost, cheapest)


def past_fox(state):
    return best(state, ME, net_cost, best(state, RIVAL, net_cost, safe_and_cheap(state)))


def with_pay(plan):
    return net_cost(plan) + plan.pay_lost


def changing(state):
    mine = best(state, ME, lambda plan: own_cost(plan) + plan.pay_lost)
    for _ in range(len(state.history) // 2 % 3):
        mine = best(state, ME, with_pay, best(state, RIVAL, with_pay, mine))
    return mine


def outlasting(state):
    """Any choice within half a stone of the best."""
    weighed = plans(state.view(ME))
    enough = min(map(with_pay, weighed)) + 0.5
    return [plan.cards for plan in weighed if with_pay(plan) <= enough]


FOLLOWERS = {
    "reckless": safe_and_cheap,
    "careful": guess_turtle,
    "miser": lead_mouse,
    "trapper": past_fox,
    "reader": changing,
    "shark": outlasting,
}


def duel(rival, seed):
    return Match.against([rival], seed)


def play(player, rival, games, deal=duel):
    """The share of games won, and their mean number of turns."""
    wins, turns = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        match, rng = deal(rival, seed), Random(seed)
        match = match.rematch() if seed % 2 else match
        while (state := match.state).loser is None and len(match.history) < MOVE_LIMIT:
            if state.faller == ME:
                match.take(rng.choice(state.piranhas))
            else:
                match.choose(ME, rng.choice(player(state)))
        wins.append(state.loser == RIVAL)
        turns.append(sum(bool(move.cards) for move in match.history))
    return mean(wins), mean(turns)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["beginners", "tricks", "small"])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--rivals", nargs="+", default=list(LADDER))
    options = parser.parse_args()
    rivals, games = options.rivals, options.games
    print("player", *rivals, sep=" | ")
    for player in BEGINNERS if "beginners" in options.parts else ():
        shares = (f"{play(player, rival, games)[0]:.0%}" for rival in rivals)
        print(player.__name__, *shares, sep=" | ", flush=True)
    for part, deal in {"tricks": duel, "small": small_match}.items():
        if part in options.parts:
            results = (play(FOLLOWERS[rival], rival, games, deal) for rival in rivals)
            print(part, *(f"{won:.0%} in {turns:.0f} turns" for won, turns in results), sep=" | ")


if __name__ == "__main__":
    main()
