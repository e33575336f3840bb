"""A class's tournament, and a school's: python -m tests.benchmarks.tournament [BOTS GAMES]...

It uses only public names, so that it runs on an earlier release too.
"""

import sys
import threading
import time
from contextlib import suppress

import psutil

import pedro_widget as pedro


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


def measure(bots, games):
    """Memory is the sum of every process's RSS, which counts shared pages again and again."""
    me, peak, done = psutil.Process(), [0], threading.Event()

    def weigh():
        while not done.wait(0.25):
            size = 0
            for process in [me, *me.children(recursive=True)]:
                with suppress(psutil.NoSuchProcess):
                    size += process.memory_info().rss
            peak.append(size)

    def busy():
        times = psutil.cpu_times()
        return times.user + times.nice + times.system

    threading.Thread(target=weigh).start()
    start, before = time.perf_counter(), busy()
    try:
        results = pedro.tournament([*map(pupil, range(bots))], games, seed=1, progress=False)
    finally:
        done.set()
    assert not results.problems
    print(
        f"{bots} bots, {len(results):,} games: {time.perf_counter() - start:.1f} s, "
        f"{busy() - before:.1f} s of the machine's processors, {max(peak) / 1e6:.0f} MB",
        flush=True,
    )


if __name__ == "__main__":
    numbers = [*map(int, sys.argv[1:])] or [30, 20, 300, 1]
    for pair in zip(numbers[::2], numbers[1::2], strict=True):
        measure(*pair)
