"""The controls for each kind of answer. Each keeps what has been entered so far."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

import htpy as h

from ...art.html import icon
from ...art.marks import Heat, Mark, Ring
from ...engine import Card, Square, State
from ...learning.attempts.attempt import Question
from ...learning.levels.level import Level
from ...learning.levels.playthrough import Playthrough
from ...learning.questions.exercise import NUMBERS, SETS
from ...learning.questions.reading import cards_on_offer, choices
from ...learning.questions.staging import staged
from ...learning.questions.verdict import Verdict
from ...page.hand import Hand
from ...page.page import Action, Form, Page
from ...text import Message, listed, tr

HandIn = Callable[[object], object]

_NUDGES = {
    "left": Message("Move the ring left"),
    "up": Message("Move the ring up"),
    "down": Message("Move the ring down"),
    "right": Message("Move the ring right"),
}


class Input:
    """One with no controls: a function is written in its cell, and moves are made at the table."""

    on_pick: Callable[[Square], object] | None = None

    def __init__(self, hand_in: HandIn) -> None:
        self.hand_in = hand_in

    def fill(self, verdict: Verdict) -> None:
        """Begin from an answer that was given before."""

    def controls(self, ui: Page) -> h.Node:
        return None

    def button(self, ui: Page) -> h.Node:
        """The one that hands the answer in, where a single tap does not."""
        return None

    def marks(self) -> Sequence[Mark]:
        return ()


def _check_button(ui: Page, action: Action | Form | None) -> h.Element:
    return ui.button("check", tr("Check"), action, "primary")


class Number(Input):
    def __init__(self, hand_in: HandIn, whole: bool) -> None:
        self.hand_in, self._whole, self._text = hand_in, whole, ""

    def fill(self, verdict: Verdict) -> None:
        self._text = verdict.given

    def controls(self, ui: Page) -> h.Node:
        box = h.input(
            type="text",
            name="answer",
            value=self._text,
            aria_label=tr("Your answer"),
            placeholder=tr("A whole number") if self._whole else tr("Fraction, decimal or %"),
            inputmode=self._whole and "numeric",
            autocomplete="off",
            maxlength=40,
            data_focus=True,
        )
        check = _check_button(ui, Form(lambda fields: self._check(fields.get("answer", ""))))
        return h.form(".pp-number")[box, check]

    def _check(self, text: str) -> None:
        self._text = text
        self.hand_in(text)


class Picks(Input):
    """One thing, which a tap hands in, or a set of them."""

    def __init__(self, hand_in: HandIn, many: bool) -> None:
        self.hand_in, self.picked, self.many = hand_in, set[Any](), many

    def fill(self, verdict: Verdict) -> None:
        if verdict.answer is not None:
            self.picked = set(verdict.answer) if self.many else {verdict.answer}

    def pick(self, one: object) -> None:
        if self.many:
            self.picked ^= {one}
        else:
            self.picked = {one}
            self.hand_in(one)

    def button(self, ui: Page) -> h.Node:
        return self.many and _check_button(ui, partial(self.hand_in, frozenset(self.picked)))


class Cards(Picks):
    def __init__(self, hand_in: HandIn, many: bool, cards: Sequence[Card]) -> None:
        super().__init__(hand_in, many)
        self._cards = cards

    def controls(self, ui: Page) -> h.Node:
        cards, chosen = self._cards, dict.fromkeys(self.picked, "")
        hand = Hand(cards, dealt=cards, chosen=chosen, enabled=True, label=tr("Answers"))
        return ui.cards(hand, self.pick)


class Choices(Picks):
    def __init__(
        self, hand_in: HandIn, many: bool, labels: Callable[[], Mapping[str, str]], brief: bool
    ) -> None:
        """`brief` ones lie in even rows, and do not stay pressed: a tap ends their question."""
        super().__init__(hand_in, many)
        self._labels, self._brief = labels, brief

    def controls(self, ui: Page) -> h.Node:
        labels, brief = self._labels(), self._brief
        numbers = brief and all(map(str.isdigit, labels))
        looks = ["pp-options" if brief else "pp-choices", numbers and "pp-numbers"]
        return h.div(class_=looks, role="group", aria_label=tr("Answers"), data_focus=True)[
            [
                ui.button(
                    f"answer:{key}",
                    words,
                    partial(self.pick, key),
                    pressed=None if brief else key in self.picked,
                )
                for key, words in labels.items()
            ]
        ]


class Squares(Picks):
    """A tap moves the ring, and shades its square if a set is asked for. Arrows do the first."""

    def __init__(self, hand_in: HandIn, many: bool, start: State, of_pedro: bool = False) -> None:
        super().__init__(hand_in, many)
        self._start, self._of_pedro, self.on_pick = start, of_pedro, self._tap
        self._ring: Square | None = None

    def fill(self, verdict: Verdict) -> None:
        super().fill(verdict)
        self._ring = None if self.many else verdict.answer

    def controls(self, ui: Page) -> h.Node:
        if ring := self._ring:
            ui.speech.append(tr("The ring is on {square}.", square=ring))
        if self.picked and self.many:
            ui.speech.append(tr("Shaded: {squares}.", squares=listed(sorted(self.picked))))
        arrows = h.div(".pp-arrows", data_focus=True)[
            [
                ui.button(
                    f"ring:{way}",
                    tr(words),
                    partial(self._nudge, way),
                    "repeat",
                    inside=icon(f"arrow-{way}"),
                )
                for way, words in _NUDGES.items()
            ]
        ]
        shade = self.many and ui.button(
            "shade", tr("Shade"), self._picking, "repeat", pressed=ring in self.picked
        )
        return arrows if self._of_pedro else h.div(".pp-pointing")[arrows, shade]

    def button(self, ui: Page) -> h.Node:
        if not self._of_pedro:
            return super().button(ui) or _check_button(ui, self._picking)
        if not self._ring:
            return ui.button("answer", tr("There!"), None, "primary")
        label = tr("There! Pedro stands on {square}", square=self._ring)
        return ui.button("answer", label, self._picking, "primary beckon", inside=tr("There!"))

    def marks(self) -> Sequence[Mark]:
        shaded: Iterable[Square] = sorted(self.picked) if self.many else ()
        ring = [Ring(self._ring)] if self._ring else []
        return [*(Heat(square, 0.8, "") for square in shaded), *ring]

    @property
    def _picking(self) -> Action | None:
        return partial(self.pick, self._ring) if self._ring else None

    def _tap(self, square: Square) -> None:
        self._ring = square
        if self.many:
            self.pick(square)

    def _nudge(self, way: str) -> None:
        here = self._ring or self._start.pedro
        self._ring = self._start.board.ray(here, Card(f"{way} 1"))[0] or here


def input_for(question: Question, hand_in: HandIn) -> Input:
    """But for a grid's, which is in shading.py."""
    if isinstance(question, Level):
        return _for_a_level(question, hand_in)
    form, many = question.form, question.form in SETS
    if form in ("square", "squares") and (staging := staged(question)):
        return Squares(hand_in, many, staging.state)
    if form in ("card", "cards"):
        return Cards(hand_in, many, cards_on_offer(question))
    if form in ("choice", "choices"):
        return Choices(hand_in, many, partial(choices, question), brief=False)
    return Number(hand_in, form == "whole") if form in NUMBERS else Input(hand_in)


def _for_a_level(level: Level, hand_in: HandIn) -> Input:
    if not (asked := level.question):
        return Input(hand_in)
    if asked.on_board:
        return Squares(hand_in, False, level.start, of_pedro=True)

    def labels() -> dict[str, str]:
        return {one: asked.label(one) for one in asked.options(Playthrough(level))}

    return Choices(hand_in, False, labels, brief=True)
