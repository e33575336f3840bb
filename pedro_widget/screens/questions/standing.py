"""How far a pupil is, unit by unit."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import htpy as h

from ...art.html import icon
from ...art.palette import GOLD, INK, PAPER, WHITE
from ...art.poster import Poster
from ...art.shapes import Label, box, dot
from ...learning.progress.log import Log
from ...learning.questions.prose import prose
from ...page.page import Page
from ...text import Message, shown, tr
from .picture import EDGE, WIDTH, stacked


class UnitStanding(NamedTuple):
    title: str
    done: dict[str, bool]  # by the name of each exercise

    @property
    def tally(self) -> str:
        return tr("{done} of {all}", done=sum(self.done.values()), all=len(self.done))

    @property
    def next_up(self) -> str:
        return next((name for name, done in self.done.items() if not done), "")


class StandingScreen:
    def __init__(self, progress: Log, keys: dict[Message, dict[str, str]]) -> None:
        """`keys` has, for each unit's title, each exercise's key in progress by its name."""
        self.progress, self._keys = progress, keys

    @property
    def units(self) -> list[UnitStanding]:
        done = self.progress.exercises_done()
        return [
            UnitStanding(shown(title), {name: key in done for name, key in keys.items()})
            for title, keys in self._keys.items()
            if keys
        ]

    def in_words(self) -> Iterator[str]:
        for unit in self.units:
            line = tr("{heading}: {count}.", heading=unit.title, count=unit.tally)
            yield f"{line} {tr('Next: {name}.', name=unit.next_up)}" if unit.next_up else line

    def draw(self, ui: Page) -> h.Node:
        ui.picture = partial(_picture, units := self.units)
        ui.speech += ["", " ".join(self.in_words())]
        return h.ul(".pp-exercise.pp-standing", aria_label=tr("Your exercises"))[map(_row, units)]


def _row(unit: UnitStanding) -> h.Element:
    stars = [
        h.span(title=name)[icon("star", "" if done else "ghost")]
        for name, done in unit.done.items()
    ]
    onward = tr("Next: {name}.", name=f"`{unit.next_up}`") if unit.next_up else tr("All done!")
    return h.li(".pp-panel")[
        h.b[unit.title],
        h.b[unit.tally],
        h.div(aria_hidden="true")[stars],
        h.div(class_=["pp-legend", unit.next_up and "pp-about-code"])[prose(onward)],
    ]


def _picture(units: list[UnitStanding]) -> Poster:
    def row(unit: UnitStanding) -> Poster:
        pitch = min(22, 330 / len(unit.done))
        dots = (
            dot(160 + n * pitch, 20, pitch * 0.38, GOLD if done else WHITE, EDGE, 1.5)
            for n, done in enumerate(unit.done.values())
        )
        words = Label(unit.title, 72, 20, 15, INK), Label(unit.tally, WIDTH - 66, 20, 15, INK)
        return (box(0, 0, WIDTH - 20, 40, 12, PAPER), *words, *dots), WIDTH - 20, 40

    return stacked(map(row, units))
