"""The controls for each kind of answer. Each keeps what has been entered so far."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

import htpy as h

from ...art.marks import Heat, Mark, Ring
from ...engine import Card, Square, State
from ...learning.questions.exercise import NUMBERS, Exercise
from ...learning.questions.marked import Marked
from ...learning.questions.reading import cards_on_offer, choices
from ...learning.questions.staging import staged
from ...page.hand import Hand
from ...page.page import Action, Form, Page
from ...text import listed, tr
from ..learn.answers import Pointer

HandIn = Callable[[object], object]


class Input:
    """A function's, which has no controls: it is written in the cell."""

    on_pick: Callable[[Square], object] | None = None

    def __init__(self, exercise: Exercise, hand_in: HandIn) -> None:
        self.exercise, self.hand_in = exercise, hand_in

    def fill(self, verdict: Marked) -> None:
        """Begin from an answer that was typed in the cell."""

    def controls(self, ui: Page) -> h.Node:
        return None

    def button(self, ui: Page) -> h.Node:
        """The one that hands the answer in, where a single tap does not."""
        return None

    def marks(self) -> Sequence[Mark]:
        return ()


def check_button(ui: Page, action: Action | Form | None) -> h.Element:
    return ui.button("check", tr("Check"), action, "primary")


class Number(Input):
    _text = ""

    def fill(self, verdict: Marked) -> None:
        self._text = verdict.given

    def controls(self, ui: Page) -> h.Node:
        whole = self.exercise.form == "whole"
        box = h.input(
            type="text",
            name="answer",
            value=self._text,
            aria_label=tr("Your answer"),
            placeholder=tr("A whole number") if whole else tr("Fraction, decimal or %"),
            inputmode=whole and "numeric",
            autocomplete="off",
            maxlength=40,
            data_focus=True,
        )
        check = check_button(ui, Form(lambda fields: self._check(fields.get("answer", ""))))
        return h.form(".pp-number")[box, check]

    def _check(self, text: str) -> None:
        self._text = text
        self.hand_in(text)


class Picks(Input):
    """One thing, which a tap hands in, or a set of them."""

    def __init__(self, exercise: Exercise, hand_in: HandIn) -> None:
        super().__init__(exercise, hand_in)
        self.picked, self.many = set[Any](), exercise.form not in ("card", "square", "choice")

    def fill(self, verdict: Marked) -> None:
        if verdict.answer is not None:
            self.picked = set(verdict.answer) if self.many else {verdict.answer}

    def pick(self, one: object) -> None:
        if self.many:
            self.picked ^= {one}
        else:
            self.picked = {one}
            self.hand_in(one)

    def button(self, ui: Page) -> h.Node:
        return self.many and check_button(ui, partial(self.hand_in, frozenset(self.picked)))


class Cards(Picks):
    def controls(self, ui: Page) -> h.Node:
        cards: Sequence[Card] = cards_on_offer(self.exercise)
        chosen = dict.fromkeys(self.picked, "")
        hand = Hand(cards, dealt=cards, chosen=chosen, enabled=True, label=tr("Answers"))
        return ui.cards(hand, self.pick)


class Choices(Picks):
    def controls(self, ui: Page) -> h.Node:
        return h.div(".pp-choices", role="group", aria_label=tr("Answers"), data_focus=True)[
            [
                ui.button(
                    f"answer:{key}", words, partial(self.pick, key), pressed=key in self.picked
                )
                for key, words in choices(self.exercise).items()
            ]
        ]


class Squares(Picks):
    """A tap moves the ring, and shades its square if a set is asked for. Arrows do the first."""

    def __init__(self, exercise: Exercise, hand_in: HandIn, start: State) -> None:
        super().__init__(exercise, hand_in)
        self._pointer, self.on_pick = Pointer(start), self._tap

    def fill(self, verdict: Marked) -> None:
        super().fill(verdict)
        self._pointer.square = None if self.many else verdict.answer

    def controls(self, ui: Page) -> h.Node:
        if square := self._pointer.square:
            ui.speech.append(tr("The ring is on {square}.", square=square))
        if self.picked and self.many:
            ui.speech.append(tr("Shaded: {squares}.", squares=listed(sorted(self.picked))))
        shade = self.many and ui.button(
            "shade",
            tr("Shade"),
            partial(self.pick, square) if square else None,
            "repeat",
            pressed=square in self.picked,
        )
        return h.div(".pp-pointing")[self._pointer.arrows(ui), shade]

    def button(self, ui: Page) -> h.Node:
        square = self._pointer.square
        if self.many:
            return super().button(ui)
        return check_button(ui, partial(self.pick, square) if square else None)

    def marks(self) -> Sequence[Mark]:
        shaded: Iterable[Square] = sorted(self.picked) if self.many else ()
        ring = [Ring(self._pointer.square)] if self._pointer.square else []
        return [*(Heat(square, 0.8, "") for square in shaded), *ring]

    def _tap(self, square: Square) -> None:
        self._pointer.point(square)
        if self.many:
            self.pick(square)


def input_for(exercise: Exercise, hand_in: HandIn) -> Input:
    form = exercise.form
    if form in ("square", "squares") and (staging := staged(exercise)):
        return Squares(exercise, hand_in, staging.state)
    if form in ("card", "cards"):
        return Cards(exercise, hand_in)
    if form in ("choice", "choices"):
        return Choices(exercise, hand_in)
    return (Number if form in NUMBERS else Input)(exercise, hand_in)
