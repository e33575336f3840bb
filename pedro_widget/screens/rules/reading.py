"""The page of Rules, for a family with the box on their table."""

from functools import partial

import htpy as h

from ...base.errors import unknown
from ...engine import DIRECTIONS, Card
from ...game import Game
from ...learning.rule_examples import EXAMPLES
from ...page.page import Page
from ...page.riverside import riverside
from ...page.routes import Asked
from ...page.session import Session
from ...paper.page import small_card
from ...paper.rules import KEPT, RulesGuide
from ...text import tr
from ..questions.screen import shut_for_a_quiz
from .showing import ExampleScreen


def open_rules(session: Session, asked: Asked) -> None:
    if not (name := asked["rules"].lower()):
        at = asked.get("at", "")
        session.go(RulesScreen(session, at), f"rules&at={at}" if at in EXAMPLES else "rules")
    elif name not in EXAMPLES:
        raise unknown("question", name, EXAMPLES)
    else:
        session.go(ExampleScreen(session, name), f"rules={name}")


class RulesScreen:
    def __init__(self, session: Session, at: str) -> None:
        """It opens `at` the question that was just watched."""
        self.session, self._at, self._kept = session, at, dict(KEPT)

    def draw(self, ui: Page) -> h.Node:
        if shut := shut_for_a_quiz(ui, self.session):
            return [self.session.bar(ui), shut]
        guide = RulesGuide(Game(3).state, watch=partial(self._watch_button, ui))
        body = h.div(".pp-rules-guide")[
            guide.setup(),
            guide.turn(),
            guide.fall(),
            guide.payout(self._kept, self._counter(ui)),
            guide.duel(),
            guide.questions(),
        ]
        printing = h.button(".pp-button.pp-quiet", type="button", data_print=True)[tr("Print")]
        return riverside(self.session.bar(ui, printing), tr("The rules"), body)

    def _watch_button(self, ui: Page, name: str) -> h.Element:
        label, here = tr("Show me"), name == self._at
        spoken, go = f"{label}. {tr(EXAMPLES[name].question)}", partial(self._watch, name)
        return h.div(data_in_view=here)[
            ui.button(f"show:{name}", spoken, go, inside=label, focus=here)
        ]

    def _watch(self, name: str) -> None:
        self.session.visit(f"rules&at={name}")  # for the browser's Back
        self.session.site.follow(f"rules={name}")

    def _counter(self, ui: Page) -> h.Element:
        numbers = {n: str(n) for n in range(len(DIRECTIONS) + 1)}

        def row(steps: int) -> h.Element:
            label = tr("Cards with a {steps}", steps=steps)
            keep = partial(partial, self._kept.__setitem__, steps)
            switch = ui.switch(f"kept-{steps}", label, numbers, self._kept[steps], keep)
            return h.div[small_card(Card.parse(f"U{steps}")), switch]

        return h.div(".pp-pay-counter")[
            h.h3[tr("How many 1s, 2s and 3s do you still hold?")], map(row, self._kept)
        ]
