"""The controls that answer a level's question."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h

from ...art.html import icon
from ...course.questions import Question
from ...engine import Board, Card, Square
from ..draft import Draft
from ..table.layout import actions


def options(
    ui: Draft, question: Question, choices: Sequence[str], answer: Callable[[str], object]
) -> h.Element:
    numbers = all(choice.isdigit() for choice in choices)
    return h.div(
        class_=["pp-options", numbers and "pp-numbers"],
        role="group",
        aria_label="Answers",
        data_focus=True,
    )[
        [
            ui.button(question.label(choice), partial(answer, choice), key=f"Answer {choice}")
            for choice in choices
        ]
    ]


class Pointer:
    """Picks a square by a tap on the board, or by arrows for keyboards and small screens."""

    def __init__(self, board: Board, start: Square) -> None:
        self._board, self._start = board, start
        self.square: Square | None = None

    def point(self, square: Square | None) -> None:
        self.square = square or self.square

    def controls(self, ui: Draft, answer: Callable[[str], object]) -> h.Node:
        square = self.square
        if square:
            ui.notes.append(f"The ring is on {square}.")
        arrows = [
            ui.button(
                f"Move the ring {way}",
                partial(self._nudge, way),
                "repeat",
                inside=icon(f"arrow-{way}"),
            )
            for way in ("left", "up", "down", "right")
        ]
        confirm = ui.button(
            f"Pedro stands on {square}" if square else "Tap a square, or use the arrows",
            partial(answer, square) if square else None,
            "primary",
            key="Answer",
        )
        return [h.div(".pp-arrows", data_focus=True)[arrows], actions(confirm)]

    def _nudge(self, way: str) -> None:
        here = self.square or self._start
        self.square = self._board.ray(here, Card(f"{way} 1"))[0] or here
