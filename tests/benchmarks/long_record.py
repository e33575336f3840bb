"""Loading, reviewing and filming a record of 2,000 moves, in seconds of processor time.

python -m tests.benchmarks.long_record [PLAYERS ...]
"""

import sys
import tempfile
import time
from pathlib import Path
from random import Random

import pedro_widget as pedro
from pedro_widget.bots.coach.review import review
from pedro_widget.engine.walking import walk
from pedro_widget.screens.review.review import IN_VIEW


def long_game(players, moves=2000):
    """Random cards. A turn that ends in a fall is drawn again, up to 30 times."""
    game, rng = pedro.Game(players, rules=pedro.Rules(bites_to_lose=1000)), Random(1)
    while len(game.history) < moves:
        state = game.state
        if state.faller is not None:
            game.take(state.piranhas[0])
            continue
        for _ in range(30):
            hands = [rng.sample(hand, len(hand)) for hand in state.hands]
            cards = [hands[seat].pop() for seat in state.order]
            if not walk(state, zip(state.order, cards, strict=True)).fall:
                break
        game.play(cards)
    return game


def timed(job, *arguments):
    start = time.process_time()
    return job(*arguments), time.process_time() - start


if __name__ == "__main__":
    for players in map(int, sys.argv[1:] or (2, 6)):
        with tempfile.TemporaryDirectory() as folder:
            long_game(players).save(file := Path(folder, "long.json"))
            game, loading = timed(pedro.Game.load, file)
        _, reviewing = timed(review, game.history[:IN_VIEW], 0)
        gif, filming = timed(game.gif)
        print(
            f"{players} players: load {loading:.2f} s, review {reviewing:.1f} s, "
            f"film {filming:.1f} s ({len(gif) / 1e6:.1f} MB)",
            flush=True,
        )
