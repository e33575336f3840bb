"""Endless practice."""

from functools import partial
from random import Random

import htpy as h

from ...course import puzzles
from ...course.level import Level
from ..draft import Draft
from ..shell import Shell
from .level_table import LevelTable


class PuzzleScreen:
    def __init__(self, shell: Shell, level: Level) -> None:
        self.shell, self.level = shell, level
        self.table = LevelTable(shell, level)
        self.link = f"puzzle={puzzles.encode(level)}"

    def draw(self, ui: Draft) -> h.Node:
        current = puzzles.difficulty_of(self.level)
        switch = h.div(".pp-switch.pp-slim", role="group", aria_label="Difficulty")[
            [
                ui.button(name.title(), partial(deal, self.shell, name), pressed=name == current)
                for name in puzzles.DIFFICULTIES
            ]
        ]
        share = ui.button(
            "Share", partial(self.shell.open, "Share this puzzle", self._share), "quiet"
        )
        onward = "Next puzzle", partial(deal, self.shell, current)
        return [self.shell.bar(ui, switch, share), self.table.draw(ui, onward)]

    def _share(self, ui: Draft) -> h.Node:
        if self.shell.home:
            note, address = "Whoever opens this link gets the same puzzle.", self.shell.address
        else:
            note, address = "Add this to the address of a Piranha Pedro page.", ""
        link = h.input(
            type="text", readonly=True, aria_label="Link", value=f"{address}?{self.link}"
        )
        return [h.p[note], link]


def show(shell: Shell, level: Level) -> None:
    screen = PuzzleScreen(shell, level)
    shell.go(screen, screen.link)


def deal(shell: Shell, difficulty: str = "easy", seed: int | None = None) -> None:
    show(shell, puzzles.puzzle(difficulty, Random().randrange(10**9) if seed is None else seed))
