"""Live widgets and memory over a long sitting: `python -m tests.benchmarks.endurance`."""

import gc
from random import Random

import psutil
from ipywidgets.widgets.widget import _instances

import pedro_widget as pedro
from tests.ui.driver import Driver


class Browser(Driver):
    """Goes through the widget, so that the canvas is painted and the HTML is synced."""

    def __init__(self, stage):
        super().__init__(stage._shell)
        self.stage = stage
        stage._receive(stage, {"url": "", "stored": {}, "calm": False}, [])

    def press(self, *keys):
        for key in keys:
            self.stage._receive(self.stage, {"act": key, "fields": {}}, [])
        return self


def main():
    you, rng = Browser(pedro.play("careful", "careful", seed=1)), Random(1)
    turns = 0
    print("games  turns  widgets  objects  RSS MB")
    for game in range(1, 101):
        turns += sum(bool(move.cards) for move in you.finish(rng).game.history)
        you.press("Rematch")
        if game in (5, 25, 50, 100):
            gc.collect()
            megabytes = psutil.Process().memory_info().rss / 1e6
            print(
                f"{game:5} {turns:6} {len(_instances):8} {len(gc.get_objects()):8} {megabytes:7.1f}"
            )


if __name__ == "__main__":
    main()
