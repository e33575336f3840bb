"""The ladder's strength: `python -m tests.benchmarks.ladder [--games 1000] [PART ...]`.

A part is speed, cross, insider, styles, tables, chances2 (or 3 to 6), or a line-up such as
shark,miser. Games are seeded and seats rotate; intervals are 95% (Wilson).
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
from pedro_widget.bots.asking import gather, piranha_from
from pedro_widget.bots.ladder import LADDER
from tests.benchmarks.owl import RIVALS, UNSEEN

TURN_LIMIT = 200
TABLES = [("careful", 2), ("trapper", 3), ("trapper", 5)]


@lru_cache(maxsize=2)
def best_reply(view):
    return pedro.analyse(view, against="shark").hint.cards


def insider(view, _rng):
    """A duellist who is handed the shark's mix and its values, and always gives the best reply."""
    return best_reply(view.view(view.seat))[len(view.chosen)]


STYLES = {name: RIVALS[name] for name in ("safest", "shortest", *UNSEEN)}
BOTS = {"insider": insider, **STYLES, **{name: rung.bot for name, rung in LADDER.items()}}


def forecasts(players, number):
    """Sharks play a game. Each turn, each seat's stated chance, and whether it did not lose."""
    rng, state, stated = Random(f"forecast/{players}/{number}"), pedro.Game(players).state, []
    while state.loser is None:
        cards = gather(state, {}, lambda view: pedro.bots.shark(view, rng))
        seat = rng.randrange(players)
        mine = tuple(card for owner, card in zip(state.order, cards, strict=True) if owner == seat)
        stated.append((pedro.analyse(state.view(seat), "shark").chances[mine], seat))
        state = state.after(*cards)
        if state.faller is not None:
            state = state.after(piranha_from(pedro.bots.shark, state.view(state.faller), rng))
    return [(chance, seat != state.loser) for chance, seat in stated]


def calibration(pool, players, games):
    found = np.vstack(list(pool.map(partial(forecasts, players), range(games), chunksize=10)))
    tenths = np.minimum(found[:, 0] * 10, 9).astype(int)
    for tenth in np.unique(tenths):
        stated, happened = found[tenths == tenth].mean(0)
        turns = (tenths == tenth).sum()
        print(f"{players} seats: stated {stated:.1%}, happened {happened:.1%}, in {turns} turns")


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
    parser.add_argument(
        "parts",
        nargs="*",
        default=["speed", "cross", "insider", "styles", "tables", "chances2", "chances3"],
    )
    parser.add_argument("--games", type=int, default=1000)
    options = parser.parse_args()
    line_ups = {
        "cross": [(strong, weak) for weak, strong in combinations(LADDER, 2)],
        "insider": [("insider", "shark")],
        "styles": [("shark", name) for name in STYLES],
        "tables": [("shark", *[name] * others) for name, others in TABLES],
    }
    with ProcessPoolExecutor() as pool:
        for part in options.parts:
            if part == "speed":
                speed()
            elif part.startswith("chances"):
                calibration(pool, int(part[-1]), options.games)
            else:
                for names in line_ups.get(part) or [tuple(part.split(","))]:
                    report(pool, names, options.games)


if __name__ == "__main__":
    main()
