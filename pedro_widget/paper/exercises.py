"""A course's exercise on paper, and its answer."""

from collections.abc import Container

import htpy as h

from ..game.narration import describe
from ..learning.courses.exercises import CourseExercise
from ..learning.levels.picture import picture
from ..learning.questions.exercise import ONE_OF, Grid, said
from ..learning.questions.marking import as_kept, kept_in_words, right_answers, right_as_kept
from ..learning.questions.prose import prose
from ..learning.questions.reading import cards_on_offer, choices
from ..learning.questions.verdict import Verdict
from ..text import listed, tr
from .page import figure, small_card


def question(exercise: CourseExercise, heading: h.Node) -> h.Element:
    words = prose(said(exercise.question))
    return h.article(".level")[_position(exercise), h.div[heading, words, _room(exercise)]]


def answer(exercise: CourseExercise, heading: h.Node) -> h.Element:
    truths = right_answers(exercise)
    kept = (
        [as_kept(exercise, Verdict("right", answer=one)) for one in truths]
        if exercise.form in ONE_OF
        else [right_as_kept(exercise)]
    )
    return h.article(".level.key")[
        _position(exercise),
        h.div[
            heading,
            h.p[h.b[listed((kept_in_words(exercise, one, 0) for one in kept), "or")]],
            exercise.grid and _table(exercise.grid, truths[0]),
            prose(said(exercise.solution)),
        ],
    ]


def _position(exercise: CourseExercise) -> h.Node:
    if not (level := exercise.setting):
        return None
    return figure(*picture(level, caption=False), describe(level.start, level.names))


def _room(exercise: CourseExercise) -> h.Node:
    if exercise.grid:
        return _table(exercise.grid, ())
    if exercise.form.startswith("card"):
        return h.p(".choices")[[h.span[small_card(card)] for card in cards_on_offer(exercise)]]
    if exercise.form.startswith("choice"):
        return h.p(".choices")[[h.span[words] for words in choices(exercise).values()]]
    return h.div(".blanks")[h.p[tr("Answer:")]]


def _table(grid: Grid, shaded: Container[tuple[str, str]]) -> h.Element:
    def row(name: str) -> h.Element:
        cells = (h.td[(name, column) in shaded and "×"] for column in grid.columns)
        return h.tr[h.th(scope="row")[name], cells]

    return h.table(".pairs")[
        h.tr[h.th, h.th(colspan=len(grid.columns))[said(grid.across)]],
        h.tr[h.th[said(grid.down)], (h.th(scope="col")[one] for one in grid.columns)],
        map(row, grid.rows),
    ]
