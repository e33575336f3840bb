"""Fit the shark's value networks by self-play: `python tools/fit_shark.py duel table`.

Each generation plays games with the current network, and fits it to the values that the search
found one turn deeper. The shark meets no other bot here. Everything is seeded.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the matrices are too small to share out

import sys
from random import Random

import numpy as np

from pedro_widget.bots.analysis.search import strategy
from pedro_widget.bots.analysis.value import WEIGHTS, Floats, Network, Positions, features, layers
from pedro_widget.bots.asking import sensible_piranha
from pedro_widget.engine import PRESETS, RIVER, State, play, take

SEED = 2004
GENERATIONS = 24
SEARCHES = {"duel": 1500, "table": 1200}  # in each generation
SEATS = {"duel": [2], "table": [3] * 10 + [4] * 4 + [5] * 2 + [6]}
HIDDEN = (48, 24)
MEMORY = 6  # generations
EXPLORATION = 0.06


def self_play(kind: str, network: Network, rng: Random) -> tuple[Floats, Floats]:
    inputs: list[Floats] = []
    targets: list[float] = []
    while len(targets) < SEARCHES[kind] * (2 if kind == "duel" else 1):
        players = rng.choice(SEATS[kind])
        rules = PRESETS["simple" if rng.random() < 0.15 else "standard"]
        state = State.opening(players, rules, RIVER)
        for _ in range(60):
            searched, cards = {}, {}
            for seat in range(players):
                # No bite is the last one here, so that values need not know the score.
                view = state._replace(bites=(0,) * players).view(seat)
                choices, chances, values = strategy(view, rng, network, trust=0)
                searched[seat] = float(chances @ values)
                weights = (1 - EXPLORATION) * chances + EXPLORATION / len(chances)
                cards[seat] = list(rng.choices(choices, weights.tolist())[0])
            for seat in range(players):
                inputs.append(features(Positions.of(state), seat))
                # A duel is zero-sum, so the two searches check each other.
                both = (searched[seat] - searched[1 - seat]) / 2 if players == 2 else searched[seat]
                targets.append(both)
            state, _ = play(state, [cards[seat].pop(0) for seat in state.order])
            if state.faller is not None:
                state, _ = take(state, sensible_piranha(state.view(state.faller), rng))
            if state.loser is not None:
                break
    return np.concatenate(inputs, axis=1), np.array(targets, np.float32)


def fit(
    network: dict[str, Floats],
    inputs: Floats,
    targets: Floats,
    rate: float,
    rng: np.random.Generator,
) -> float:
    """Adam on the squared error, in place. Returns the root mean square error."""
    pace = {name: np.zeros_like(weights) for name, weights in network.items()}
    spread = {name: np.zeros_like(weights) for name, weights in network.items()}
    for step in range(1, 2501):
        batch = rng.integers(len(targets), size=128)
        active = layers(network, inputs[:, batch])
        error = (active[-1] - targets[batch]) / len(batch)
        slopes = {}
        for n in (2, 1, 0):
            slopes[f"w{n}"] = error @ active[n].T + 2e-5 * network[f"w{n}"]
            slopes[f"b{n}"] = error.sum(1, keepdims=True)
            error = (network[f"w{n}"].T @ error) * (active[n] > 0)
        for name, slope in slopes.items():
            pace[name] += 0.1 * (slope - pace[name])
            spread[name] += 0.01 * (slope * slope - spread[name])
            size = np.sqrt(spread[name] / (1 - 0.99**step)) + 1e-8
            network[name] -= rate * (1 - step / 2600) * pace[name] / size
    return float(np.sqrt(np.mean((layers(network, inputs)[-1] - targets) ** 2)))


def train(kind: str) -> Network:
    rng, numbers = Random(f"{SEED}/{kind}"), np.random.default_rng(SEED)
    opening = State.opening(2, PRESETS["standard"], RIVER)
    sizes = [len(features(Positions.of(opening), 0)), *HIDDEN, 1]
    network = {}
    for n in range(3):
        scale = np.sqrt(2 / sizes[n]) if n < 2 else 0.01
        network[f"w{n}"] = numbers.normal(0, scale, (sizes[n + 1], sizes[n])).astype(np.float32)
        network[f"b{n}"] = np.zeros((sizes[n + 1], 1), np.float32)
    seen: list[tuple[Floats, Floats]] = []
    for generation in range(GENERATIONS):
        seen.append(self_play(kind, network, rng))
        # Early targets soon go stale, so the memory starts short.
        inputs, targets = zip(*seen[-min(MEMORY, 1 + generation // 3) :], strict=True)
        error = fit(network, np.hstack(inputs), np.hstack(targets), 0.002, numbers)
        print(
            f"{kind} {generation + 1}: error {error:.3f}, spread {targets[-1].std():.3f}",
            flush=True,
        )
    return network


def save(kind: str, network: Network) -> None:
    stored = dict(np.load(WEIGHTS)) if WEIGHTS.exists() else {}
    stored |= {f"{kind}_{name}": weights.astype(np.float16) for name, weights in network.items()}
    np.savez_compressed(WEIGHTS, **dict(sorted(stored.items())))


if __name__ == "__main__":
    for name in sys.argv[1:] or SEARCHES:
        save(name, train(name))
