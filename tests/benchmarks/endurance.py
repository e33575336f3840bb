"""Live widgets and memory over a long sitting: `python -m tests.benchmarks.endurance`."""

import gc
from random import Random

import psutil
from ipywidgets.widgets.widget import _instances

import pedro_widget as pedro
from tests.screens.driver import Driver


def main():
    table = pedro.play("careful", "careful", seed=1)
    table._board._receive({"blank": True})  # as a browser asks, so that the canvas is painted
    you, rng = Driver.of(table), Random(1)
    turns = 0
    print("games  turns  widgets  objects  RSS MB")
    for game in range(1, 101):
        turns += sum(bool(move.cards) for move in you.finish(rng).game.history)
        you.press("Rematch").timelines.clear()
        if game in (5, 25, 50, 100):
            gc.collect()
            megabytes = psutil.Process().memory_info().rss / 1e6
            print(
                f"{game:5} {turns:6} {len(_instances):8} {len(gc.get_objects()):8} {megabytes:7.1f}"
            )


if __name__ == "__main__":
    main()
