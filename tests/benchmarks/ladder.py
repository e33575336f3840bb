"""The ladder's strength: `python -m tests.benchmarks.ladder [--games 1000] [PART ...]`.

A part is speed, cross, reader, tables, or a line-up such as shark,miser. Games are seeded and seats
rotate; intervals are 95% (Wilson).
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from itertools import combinations
from math import sqrt
from random import Random

import numpy as np

import pedro_widget as pedro
from pedro_widget.bots import rivals as scripts
from pedro_widget.bots.analysis.plans import Plan, worry
from pedro_widget.bots.analysis.search import strategy
from pedro_widget.bots.asking import piranha_from
from pedro_widget.bots.ladder import LADDER
from pedro_widget.engine.walking import walk

TURN_LIMIT = 200


@lru_cache(maxsize=4)
def duel_mix(state, seat):
    return strategy(state.view(seat), Random(0))


def reader(view, rng):
    """A duellist who is handed the shark's chances, and answers them as `careful` weighs a turn."""
    state = pedro.Game(2).state._replace(
        **{k: v for k, v in vars(view).items() if k in STATE_FIELDS}
    )
    rival = 1 - view.seat
    theirs, chances, _ = duel_mix(state, rival)
    likely = [(cards, p) for cards, p in zip(theirs, chances, strict=True) if p > 1e-4]
    hand = state.hands[view.seat]

    def outlook(mine):
        sums = np.zeros(4)
        for cards, chance in likely:
            by_seat = {view.seat: iter(mine), rival: iter(cards)}
            for leg in walk(state, [(seat, next(by_seat[seat])) for seat in state.order]).legs:
                at = 0 if leg.seat == view.seat else 2
                sums[at : at + 2] += (chance, 0) if leg.fall else (0, chance * len(leg.laid))
        lost = view.rules.pay(hand) - view.rules.pay(set(hand) - set(mine))
        return Plan(mine, *sums[:2], lost, *sums[2:])

    options = [(card,) for card in hand]
    if view.order.count(view.seat) == 2:
        options = [(a, b) for a in view.chosen or hand for b in hand if a != b]
    return scripts.lowest({mine: worry(outlook(mine)) for mine in options}, rng)[len(view.chosen)]


STATE_FIELDS = set(pedro.Game(2).state.__dataclass_fields__)
BOTS = {"reader": reader, **{name: rung.bot for name, rung in LADDER.items()}}


def play(names, number, timings=None):
    """1 if the first bot lost, -1 if another did, 0 for a draw; and a mark of the game's moves."""
    rng, shift = Random(f"ladder/{names}/{number}"), number % len(names)
    bots = [BOTS[names[(seat - shift) % len(names)]] for seat in range(len(names))]
    game = pedro.Game(len(names))
    for _ in range(TURN_LIMIT):
        chosen, cards = {}, []
        for seat in game.state.order:
            start = time.perf_counter()
            cards.append(bots[seat](game.view(seat, chosen.get(seat, ())), rng))
            if timings is not None:
                timings.append(time.perf_counter() - start)
            chosen[seat] = cards[-1:]
        game.play(cards)
        if (faller := game.state.faller) is not None:
            game.take(piranha_from(bots[faller], game.view(faller), rng))
        if game.state.loser is not None:
            break
    mark = (shift, "".join(card for move in game.history for card in move.cards))
    return {None: 0, shift: 1}.get(game.state.loser, -1), mark


def share(count, games):
    p, z = count / games, 1.96
    middle = (p + z * z / (2 * games)) / (1 + z * z / games)
    half = z * sqrt(p * (1 - p) / games + z * z / (4 * games * games)) / (1 + z * z / games)
    return f"{p:.1%} ({middle - half:.1%} to {middle + half:.1%})"


def report(pool, names, games):
    results, marks = zip(*pool.map(partial(play, names), range(games), chunksize=10), strict=True)
    verb, count = ("wins", results.count(-1)) if len(names) == 2 else ("loses", results.count(1))
    others = f"{len(names) - 1} {names[1]}"
    print(
        f"{names[0]} against {others}: {verb} {share(count, games)}, {results.count(0)} draws,"
        f" {len(set(marks))} different games",
        flush=True,
    )


def speed():
    for players in range(2, 7):
        timings = []
        for number in range(3):
            play(("shark",) * players, number, timings)
        slow = 1000 * np.percentile(timings, 95)
        print(f"shark at {players} seats: 95% of {len(timings)} cards within {slow:.0f} ms")
    view = pedro.Game(6, rules=pedro.Rules(starting_stones=2)).view(5)
    times = []
    for _ in range(21):
        start = time.perf_counter()
        pedro.odds(view)
        times.append(1000 * (time.perf_counter() - start))
    print(
        f"odds, last of six, 2 stones each: first {times[0]:.0f} ms, then {np.median(times):.0f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["speed", "cross", "reader", "tables"])
    parser.add_argument("--games", type=int, default=1000)
    options = parser.parse_args()
    weaker = [name for name in LADDER if name != "shark"]
    line_ups = {
        "cross": [(strong, weak) for weak, strong in combinations(LADDER, 2)],
        "reader": [("reader", "shark")],
        "tables": [("shark", "careful", "careful")]
        + [("shark", *[name] * others) for others in (3, 5) for name in weaker],
    }
    with ProcessPoolExecutor() as pool:
        for part in options.parts:
            if part == "speed":
                speed()
            else:
                for names in line_ups.get(part) or [tuple(part.split(","))]:
                    report(pool, names, options.games)


if __name__ == "__main__":
    main()
