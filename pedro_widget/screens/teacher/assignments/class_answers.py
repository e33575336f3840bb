"""How the class answered a question. Nothing here knows a name, so the projector may show it."""

from collections.abc import Sequence
from functools import partial
from urllib.parse import quote

import htpy as h

from ....art.svg import svg
from ....base.slow import slowly
from ....classroom.marks.markbook import Answer, first_answers
from ....learning.assignments import EXERCISE, Assignment, answer_in_words, level_of, title_of
from ....learning.courses.course import Course
from ....learning.courses.exercises import Written, position_of
from ....learning.levels.level import Level
from ....learning.levels.picture import picture
from ....learning.levels.playthrough import Choice, Playthrough, written
from ....learning.progress.log import PUZZLE
from ....learning.proof.solver import first_solution
from ....learning.questions.exercise import said
from ....learning.questions.marking import right_as_kept
from ....learning.questions.prose import prose
from ....lessons.exercises import find
from ....page.page import Action, Page
from ....page.session import Session
from ....text import shown, tr, tr_n
from ..overview import Overview

_MOST = 6  # bars


def level_if_any(question: str, course: Course) -> Written | None:
    """A notebook's exercise has none, and nor has a level that was taken out of its course."""
    has_one = question in course.levels or question.startswith(PUZZLE)
    return level_of(question, course) if has_one else None


def in_words(level: Written | None, answer: str) -> str:
    return answer_in_words(level, answer) if level else answer or tr("Not recorded")


def bars(level: Written | None, answers: Sequence[Answer], marked: bool = True) -> h.Element:
    if not answers:
        return h.p(".pp-legend")[tr("No answers yet.")]
    rows = [(in_words(level, one.answer), one.right, one.pupils) for one in answers[:_MOST]]
    for right in (True, False):
        if rare := sum(one.pupils for one in answers[_MOST:] if one.right == right):
            rows.append((tr("Something else"), right, rare))
    total = sum(one.pupils for one in answers) or 1
    return h.ul(".pp-answers")[
        [
            h.li(
                class_=marked and ("pp-was-right" if right else "pp-was-wrong"),
                style=f"--share:{pupils / total:.0%}",
            )[h.span[marked and [tick(right), " "], words], " ", h.b[pupils]]
            for words, right, pupils in rows
        ]
    ]


def tick(right: bool) -> h.Element:
    return h.span(role="img", aria_label=tr("right") if right else tr("wrong"))[
        "✓" if right else "✗"
    ]


def _right_answer(level: Written) -> str:
    """As the log would have it. Of a level that is played, one way to win."""
    if not isinstance(level, Level):
        return right_as_kept(level)
    played, moves = Playthrough(level), list[Choice]()
    if level.question:
        return level.question.answer(played.played_out())
    while played.outcome() is None and (best := first_solution(played)):
        played, moves = played.after(best, next(played.replies_to(best))), [*moves, best]
    return written(moves)


class AnswersScreen:
    def __init__(
        self, session: Session, overview: Overview, assignment: Assignment, at: int, link: str
    ) -> None:
        """`link`, with a question's number after it, leads to that question."""
        self.session, self._overview, self._assignment = session, overview, assignment
        self._at, self._link, self._marked = at, link, False
        self._course = overview.teacher.courses.get(assignment.course)
        self._question = assignment.questions[at - 1]
        self._level = level_if_any(self._question, self._course)

    def draw(self, ui: Page) -> h.Node:
        session, assignment, level = self.session, self._assignment, self._level
        # Outside an assignment, tries at a level go by its key.
        question = self._question if assignment.id else self._course.key(self._question)
        answers = first_answers(question, self._overview.teacher.book.tries(assignment))
        count = sum(one.pupils for one in answers)
        if self._marked and level and not any(one.right for one in answers):
            answers.insert(0, Answer(slowly(_right_answer, level), right=True, pupils=0))
        title = f"{self._at}. {title_of(self._question, self._course)}"
        back = ui.button("back", tr("Back"), self._to(self._at - 1), "quiet")
        onward = ui.button("next", tr("Next"), self._to(self._at + 1), "quiet")
        label = tr("Hide what is right") if self._marked else tr("Show what is right")
        reveal = partial(setattr, self, "_marked", not self._marked) if answers else None
        return [
            session.bar(ui, back, onward, title=assignment.title),
            h.div(".pp-on-the-wall")[
                h.div(".pp-panel.pp-stack")[h.h1[title], self._asked()],
                h.div(".pp-panel.pp-stack")[
                    h.h2[tr_n("{n} first answer", "{n} first answers", count)],
                    bars(level, answers, self._marked),
                    ui.button("reveal", label, reveal, "primary"),
                ],
            ],
        ]

    def _to(self, number: int) -> Action | None:
        there = 1 <= number <= len(self._assignment.questions)
        return self.session.link(f"{self._link}{number}") if there else None

    def _asked(self) -> h.Node:
        if level := self._level:
            position, alt = position_of(level), tr("The board and the cards")
            drawn = quote(svg(*picture(position, caption=False))) if position else ""
            return [
                h.p[shown(level.text), " ", level.task]
                if isinstance(level, Level)
                else prose(said(level.question)),
                drawn and h.img(src=f"data:image/svg+xml,{drawn}", alt=alt),
            ]
        exercise = self._question.startswith(EXERCISE) and find(self._question[len(EXERCISE) :])
        return prose(said(exercise.question)) if exercise else None
