"""A level for a whole class: think, show hands, reveal."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TypeVar

import htpy as h

from ...art.marks import Ring
from ...base.slow import slowly
from ...engine import Square
from ...game.narration import named
from ...learning.levels.misreadings import MISREADINGS
from ...learning.levels.playthrough import Choice, Playthrough
from ...learning.levels.predictions import Prediction
from ...learning.proof.solver import first_solution
from ...page.page import Page
from ...table.layout import Display, Prompt
from ...table.seats import token
from ...text import tr
from ..questions.level import known_cards

LETTERS = "ABCD"

T = TypeVar("T")


def ballot(ui: Page, played: Playthrough, hand_in: Callable[[Choice | str], None]) -> Display:
    question = played.level.question
    options = _answers(played, question) if question else _choices(played)
    buttons = []
    for letter, option in zip(LETTERS, options, strict=False):
        if isinstance(option, str):
            face: h.Node = (words := question.label(option) if question else option)
        else:
            words, face = named(option), map(token, option)
        inside: h.Node = [h.b(".pp-count")[letter], " ", h.span[face]]
        buttons.append(
            ui.button(
                f"vote:{letter}", f"{letter}: {words}", partial(hand_in, option), inside=inside
            )
        )
    controls = [
        question and known_cards(ui, played, question),
        h.div(".pp-options.pp-votes", data_focus=True)[buttons],
        h.p[
            h.b[tr("Think, then hands up for A, for B…")],
            " ",
            tr("Press the most popular to reveal it."),
        ],
    ]
    rings = [
        Ring(o, tag) for tag, o in zip(LETTERS, options, strict=False) if isinstance(o, Square)
    ]
    return Display(Prompt("", played.task), controls, marks=rings)


def _answers(played: Playthrough, question: Prediction) -> Sequence[Choice | str]:
    """The truth, what the misreadings would give, and then its neighbours."""
    beliefs = [None, *MISREADINGS.values()]
    likely = [question.answer(Playthrough(played.level, belief=b).played_out()) for b in beliefs]
    every = list(question.options(played))
    near = sorted(every, key=lambda option: abs(every.index(option) - every.index(likely[0])))
    return _shortlist([option for option in (*likely, *near) if option in every], every)


def _choices(played: Playthrough) -> Sequence[Choice | str]:
    every, best = played.choices(), slowly(first_solution, played)
    return _shortlist([*filter(None, [best]), *Random(0).sample(every, len(every))], every)


def _shortlist(best_first: Sequence[T], every: Sequence[T]) -> list[T]:
    return sorted([*dict.fromkeys(best_first)][: len(LETTERS)], key=every.index)
