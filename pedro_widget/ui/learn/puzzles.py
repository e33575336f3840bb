"""Endless practice."""

from functools import partial
from random import Random

import htpy as h

from ...course import puzzles
from ..draft import Draft
from ..shell import Shell
from .level_table import LevelTable


class PuzzleScreen:
    def __init__(self, shell: Shell, puzzle: puzzles.Puzzle) -> None:
        self.shell, self.level, self.difficulty = shell, puzzle.level, puzzle.difficulty
        self.table = LevelTable(shell, puzzle.level)
        self.link = f"puzzle={puzzle.code}"

    def draw(self, ui: Draft) -> h.Node:
        current = self.difficulty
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


def show(shell: Shell, puzzle: puzzles.Puzzle) -> None:
    screen = PuzzleScreen(shell, puzzle)
    shell.go(screen, screen.link)


def deal(shell: Shell, difficulty: str = "easy", seed: int | None = None) -> None:
    show(shell, puzzles.puzzle(difficulty, Random().randrange(10**9) if seed is None else seed))
