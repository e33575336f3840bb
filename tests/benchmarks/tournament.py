"""A class tournament beside the same games in one unguarded process.

python -m tests.benchmarks.tournament
"""

import threading
import time

import psutil

import pedro_widget as pedro
from pedro_widget.tournaments.schedule import Schedule


def pupil(number):
    """Simple bots of three kinds: any card, the first safe card, and the cheapest card."""

    def anything(view, rng):
        return rng.choice(view.hand)

    def first_safe(view, rng):
        cards = rng.sample(view.hand, len(view.hand))
        return next((card for card in cards if not view.walk(card).fall), cards[0])

    def cheapest(view, rng):
        def cost(card):
            walked = view.walk(card)
            return 9 if walked.fall else walked.spent + rng.random()

        return min(view.hand, key=cost)

    return (anything, first_safe, cheapest)[number % 3]


BOTS = [pupil(number) for number in range(30)]


def guarded(games):
    """Seconds, and the peak megabytes of this process and its workers."""
    me, peak, done = psutil.Process(), [0], threading.Event()

    def weigh():
        while not done.wait(0.5):
            peak.append(sum(p.memory_info().rss for p in [me, *me.children()]))

    threading.Thread(target=weigh).start()
    start = time.perf_counter()
    results = pedro.tournament(BOTS, games, seed=1, progress=False)
    seconds = time.perf_counter() - start
    done.set()
    assert not results.problems
    print(f"{len(results):,} games: {seconds:.1f} s, {max(peak) / 1e6:.0f} MB", flush=True)
    return seconds


def unguarded(games):
    start = time.perf_counter()
    for job in Schedule(len(BOTS), 2, games, 1, pedro.Rules(), 200).jobs():
        for bout in job:
            bout.run(lambda entrant, question, view, rng: question(BOTS[entrant], view, rng))
    print(f"One unguarded process: {(seconds := time.perf_counter() - start):.1f} s", flush=True)
    return seconds


if __name__ == "__main__":
    usual = guarded(20)
    print(f"Guarded / unguarded: {usual / unguarded(20):.2f} (target 1)")
    print(f"Ten times the games / once: {guarded(200) / usual:.1f} (target 11)")
