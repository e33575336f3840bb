"""Fit the shark's value networks by self-play: `python tools/fit_shark.py duel table`.

Each generation plays games with the current network, and fits it to how they went on, with the luck
of each turn taken out. The shark meets no other bot here. Everything is seeded.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the matrices are too small to share out

import sys
from random import Random

import numpy as np

from pedro_widget.bots.analysis import search, value
from pedro_widget.bots.analysis.expecting import equilibrium, inclinations, sensible
from pedro_widget.bots.analysis.value import WEIGHTS, Floats, Network, Positions, features, layers
from pedro_widget.bots.asking import sensible_piranha
from pedro_widget.engine import PRESETS, RIVER, Card, State, play, take

SEED = 2004
GENERATIONS = {"duel": 30, "table": 16}
POSITIONS = {"duel": 3000, "table": 2400}  # in each generation
SEATS = {"duel": [2], "table": [3] * 10 + [4] * 5 + [5] * 2 + [6]}
HIDDEN = (48, 24)
MEMORY = 12  # generations
EXPLORATION = 0.06
CARRY = 0.8  # how much of the next turn's surprise is passed back: the lambda of TD(lambda)

Mixes = list[tuple[list[tuple[Card, ...]], np.ndarray]]  # by seat: its choices and their chances


def duel_turn(state: State, network: Network, _rng: Random) -> tuple[Mixes, list[float]]:
    """How each seat plays, and the chance of not losing that this gives it."""
    duel = search.duel_of(state.view(0), network)
    mine, theirs = equilibrium(duel.gains)
    chance = float(mine @ duel.gains @ theirs)
    return [(duel.choices, mine), (duel.replies, theirs)], [chance, 1 - chance]


def table_turn(state: State, network: Network, rng: Random) -> tuple[Mixes, list[float]]:
    views = [state.view(seat) for seat in range(state.players)]
    inclined = {view.seat: inclinations(state, view.seat) for view in views}
    mixes = [search.at_a_table(v, sensible(v, inclined), rng, network)[:2] for v in views]
    each = round(search.TABLES_TRIED ** (1 / state.players))
    drawn = [search.spread(state.hands[seat], mixes[seat][1], each, rng) for seat in state.order]
    found = [value.outcomes(state, view.seat, drawn, network)[0].mean() for view in views]
    return mixes, [float(chance) for chance in found]


def one_game(kind: str, network: Network, rng: Random) -> list[tuple[Floats, float]]:
    """The features of each position, with the chance that they should have been given."""
    players = rng.choice(SEATS[kind])
    state = State.opening(players, PRESETS["simple" if rng.random() < 0.12 else "standard"], RIVER)
    seats, turns = range(players), list[tuple[State, np.ndarray, np.ndarray]]()
    while state.loser is None and len(turns) < 120:
        mixes, searched = (duel_turn if players == 2 else table_turn)(state, network, rng)
        cards = []
        for choices, chances in mixes:
            weights = (1 - EXPLORATION) * chances + EXPLORATION / len(chances)
            cards.append(list(rng.choices(choices, weights.tolist())[0]))
        laid = [cards[seat].pop(0) for seat in state.order]
        options = [[card] for card in laid]
        reached = [value.outcomes(state, seat, options, network)[0].item() for seat in seats]
        turns.append((state, np.array(searched), np.array(reached)))
        state, _ = play(state, laid)
        if state.faller is not None:
            state, _ = take(state, sensible_piranha(state.view(state.faller), rng))
    examples, later = [], turns[-1][2]
    for state, searched, reached in reversed(turns):
        later = searched + CARRY * (later - reached)
        for seat in [state.sombrero] if players == 2 else seats:
            examples.append((features(Positions.of(state))(seat), later[seat]))
    return examples


def self_play(kind: str, network: Network, rng: Random) -> tuple[Floats, Floats]:
    examples: list[tuple[Floats, float]] = []
    while len(examples) < POSITIONS[kind]:
        examples += one_game(kind, network, rng)
    inputs, targets = zip(*examples, strict=True)
    return np.hstack(inputs), np.array(targets, np.float32)


def fit(
    network: dict[str, Floats],
    inputs: Floats,
    targets: Floats,
    rate: float,
    rng: np.random.Generator,
) -> float:
    """Adam on the cross-entropy, in place. Returns the root mean square error."""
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
    sizes = [len(features(Positions.of(opening))(0)), *HIDDEN, 1]
    network = {}
    for n in range(3):
        scale = np.sqrt(2 / sizes[n]) if n < 2 else 0.01
        network[f"w{n}"] = numbers.normal(0, scale, (sizes[n + 1], sizes[n])).astype(np.float32)
        network[f"b{n}"] = np.zeros((sizes[n + 1], 1), np.float32)
    seen: list[tuple[Floats, Floats]] = []
    for generation in range(GENERATIONS[kind]):
        seen.append(self_play(kind, network, rng))
        # Early targets soon go stale, so the memory starts short.
        inputs, targets = zip(*seen[-min(MEMORY, 1 + generation // 2) :], strict=True)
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
    for name in sys.argv[1:] or SEATS:
        save(name, train(name))
