"""A level for a whole class: think, show hands, reveal."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

import htpy as h

from ...art.marks import Ring
from ...course.misreadings import MISREADINGS
from ...course.playthrough import Choice, Playthrough
from ...course.questions import Question
from ...course.solver import Solver
from ...engine import Square
from ..draft import Action, Draft
from ..learn.givens import given
from ..learn.level_table import LevelTable
from ..table.seats import token

LETTERS = "ABCD"


class VotingTable(LevelTable):
    kind = "lesson large"

    def _asking(self, ui: Draft, question: Question) -> h.Node:
        line = self.attempt.playthrough
        truth = question.answer(line.played_out())
        tempting = [
            question.answer(Playthrough(self.level, belief=belief).played_out())
            for belief in MISREADINGS.values()
        ]
        everything = list(question.options(line))
        at = everything.index(truth)
        near = sorted(everything, key=lambda option: abs(everything.index(option) - at))
        options = sorted(
            [*dict.fromkeys([truth, *tempting, *near])][: len(LETTERS)], key=everything.index
        )
        return self._vote(
            ui, options, lambda n: self._answer(options[n]), given(ui, line, question)
        )

    def _choosing(self, ui: Draft) -> h.Node:
        line = self.attempt.playthrough
        everything = line.choices()
        others = Random(0).sample(everything, len(everything))
        short = [*dict.fromkeys([*Solver().solutions(line)[:1], *others])][: len(LETTERS)]
        options = sorted(short, key=everything.index)
        return self._vote(ui, options, lambda n: self._choose(options[n]), None)

    _taking = _choosing

    def _vote(
        self, ui: Draft, options: Sequence[Choice | str], pick: Callable[[int], None], known: h.Node
    ) -> h.Node:
        question = self.level.question
        labels = [question.label(o) if question and isinstance(o, str) else o for o in options]
        buttons = [_option(ui, n, label, partial(pick, n)) for n, label in enumerate(labels)]
        task = self.level.task
        state = self.attempt.playthrough.state
        slots = {} if state.faller is not None else self._slots()
        side = [
            self._seats(ui, state, slots, None),
            known,
            h.div(".pp-options.pp-votes", data_focus=True)[buttons],
            h.p[h.b["Think, then hands up for A, for B…"], " Press the most popular to reveal it."],
        ]
        rings = [Ring(o, LETTERS[n]) for n, o in enumerate(options) if isinstance(o, Square)]
        return self._table(ui, task, side, rings)


def _option(ui: Draft, number: int, option: Choice | str, action: Action) -> h.Element:
    if isinstance(option, str):
        label, face = option, h.span[option]
    else:
        label, face = " then ".join(card.label for card in option), h.span[map(token, option)]
    inside = [h.b(".pp-count")[LETTERS[number]], face]
    return ui.button(f"{LETTERS[number]}: {label}", action, key=f"Vote {number}", inside=inside)
