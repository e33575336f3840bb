"""Owl's duels: `python -m tests.benchmarks.owl [--games 60] [--first 1000] [RIVAL ...]`.

The sombrero alternates. Owl was tuned on seeds below 1000, and never against the `UNSEEN` habits.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import time
from random import Random

import pedro_widget as pedro
from pedro_widget.bots.analysis.study import study
from pedro_widget.bots.coach.tells import tell
from pedro_widget.bots.ladder import LADDER
from pedro_widget.bots.match import Match

TURN_LIMIT = 200
COMPASS = ("up", "right", "down", "left")


def habit(score):
    """A bot that plays its lowest-scoring card, of those that are safe from where Pedro stands."""

    def bot(view, rng):
        cards = rng.sample(view.hand, len(view.hand))
        return min(cards, key=lambda card: (bool(view.walk(card).fall), score(view, card)))

    return bot


def safest(view, rng):
    risks = pedro.odds(view)
    return min(rng.sample(view.hand, len(view.hand)), key=risks.get)


def alphabetical(view, rng):
    risks = pedro.odds(view)
    return min(sorted(view.hand), key=risks.get)


def mixer(view, rng):
    """The equilibrium of each turn."""
    mix = study(view.view(view.seat), [None, None]).mix
    fitting = [cards for cards in mix if cards[: len(view.chosen)] == view.chosen]
    return rng.choices(fitting, [mix[cards] for cards in fitting])[0][len(view.chosen)]


def from_the_edge(view, card):
    x, y = (end := view.walk(card).pedro).x, end.y
    return min(x, y, view.board.width - 1 - x, view.board.height - 1 - y)


# None of Owl's leanings describes one of these.
UNSEEN = {
    "spender": habit(lambda view, card: -view.walk(card).spent),
    "compass": habit(lambda view, card: card.direction != COMPASS[len(view.history) % 4]),
    "tidy": habit(lambda view, card: -sum(c.direction == card.direction for c in view.hand)),
    "seesaw": habit(lambda view, card: card.steps * (-1) ** len(view.history)),
    "inland": habit(lambda view, card: -from_the_edge(view, card)),
    "alphabetical": alphabetical,
}
RIVALS = {
    **{name: rung.bot for name, rung in LADDER.items() if name != "reader"},
    "safest": safest,
    "shortest": habit(lambda view, card: card.steps),
    "mixer": mixer,
    **UNSEEN,
}


def played(bots, seed, turns=TURN_LIMIT, rules="standard"):
    match = Match(pedro.Game(len(bots), rules=rules, sombrero=seed % 2), bots, seed)
    while match.state.loser is None and len(match.state.history) < turns:
        match.move_bots()
    return match.state


def speed():
    """A card after 100 turns: with none of them read yet, as after a reload, and then again."""
    for players in range(2, 7):
        rules = pedro.Rules(bites_to_lose=99)
        state = played([pedro.bots.reckless] * players, 0, 100, rules)
        pedro.bots.reader(pedro.Game(players).view(0), Random(0))
        times = []
        for _ in range(2):
            start = time.process_time()
            pedro.bots.reader(state.view(state.order[-1]), Random(0))
            times.append(1000 * (time.process_time() - start))
        print(f"{players} seats: {times[0]:.0f} ms, then {times[1]:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="*", default=[*RIVALS, "speed"])
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--first", type=int, default=1000)
    options = parser.parse_args()
    for rival in options.rivals:
        if rival == "speed":
            speed()
            continue
        seeds = range(options.first, options.first + options.games)
        ends = [played([pedro.bots.reader, RIVALS[rival]], seed) for seed in seeds]
        tells = [tell(end.history, 1) for end in ends]
        print(
            f"{rival}: Owl wins {sum(end.loser == 1 for end in ends)} of {len(ends)},"
            f" guesses {sum(t.guessed for t in tells) / sum(t.cards for t in tells):.0%} of cards,"
            f" and names a habit in {sum(bool(t.habit) for t in tells)};"
            f" {len({tuple(turn.cards for turn in end.history) for end in ends})} different games",
            flush=True,
        )


if __name__ == "__main__":
    main()
