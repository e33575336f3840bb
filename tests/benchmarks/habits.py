"""Whether each bot has the habit that the screen says it has: python -m tests.benchmarks.habits"""

from collections import defaultdict
from itertools import pairwise
from random import Random
from statistics import mean

from pedro_widget.bots.ladder import LADDER
from pedro_widget.bots.match import Match
from pedro_widget.engine.events import Pay
from pedro_widget.engine.walking import walk
from pedro_widget.game import Game

GAMES, MOVES = 40, 200
SHARES = ("falls", "1s", "no stone", "next falls", "other card")


def observe(bot, rivals):
    """Each thing measured, as a list of its cases. The bot has the first seat."""
    seen, bots = defaultdict(list), [LADDER[name].bot for name in (bot, *rivals)]
    for seed in range(GAMES):
        match = Match(Game(len(bots), sombrero=seed % len(bots)), bots, seed)
        while match.state.loser is None and len(match.history) < MOVES:
            if len(match.history) % 3 == 1:
                twice = {bots[0](match.state.view(0), Random(f"{seed}/{n}")) for n in range(2)}
                seen["other card"].append(len(twice) == 2)
            match.move_bots()
        for move in match.history:
            legs = walk(move.before, zip(move.before.order, move.cards, strict=False)).legs
            for leg, after in pairwise([*legs, None]):
                if leg.seat == 0:
                    seen["falls"].append(bool(leg.fall))
                    seen["1s"].append(leg.card.steps == 1)
                    seen["no stone"].append(not leg.laid and not leg.fall)
                    seen["next falls"] += [bool(after.fall)] if after else []
            seen["pay"] += [e.earned for e in move.events if isinstance(e, Pay) and e.seat == 0]
    return seen


if __name__ == "__main__":
    for rivals in (["careful"], ["reckless", "careful"]):
        print(f"\nAgainst {' and '.join(rivals)}\nbot", "cards", *SHARES, "pay", sep=" | ")
        for bot in LADDER:
            seen = observe(bot, rivals)
            shares = (f"{mean(seen[share]):.0%}" for share in SHARES)
            print(bot, len(seen["1s"]), *shares, f"{mean(seen['pay']):.1f}", sep=" | ", flush=True)
