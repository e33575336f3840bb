"""How the class answered a question. Nothing here knows a name, so the projector may show it."""

from collections.abc import Hashable, Sequence
from functools import partial

import htpy as h
from markupsafe import Markup

from ....art.html import image
from ....art.poster import Poster
from ....art.scene import Scene
from ....base.python import IN_BROWSER
from ....base.slow import slowly
from ....classroom.marks.markbook import Answer, first_answers
from ....learning.assignments import EXERCISE, Assignment, answer_in_words, level_of
from ....learning.attempts.attempt import Question
from ....learning.courses.course import Course
from ....learning.courses.exercises import CourseExercise
from ....learning.levels.level import Level
from ....learning.levels.picture import picture
from ....learning.levels.playthrough import Choice, Playthrough, written
from ....learning.progress.log import PUZZLE, Try
from ....learning.proof.solver import first_solution
from ....learning.questions.exercise import NUMBERS, Exercise, said
from ....learning.questions.marking import right_as_kept
from ....learning.questions.numerals import read_numeral
from ....learning.questions.prose import plain, prose
from ....learning.questions.staging import staged
from ....lessons.exercises import find
from ....page.page import Action, Page
from ....page.session import Session
from ....text import shown, tr, tr_n
from ...class_links import QUESTION
from ...questions.picture import stacked, table_panels
from ...questions.staged_match import StagedMatch
from ..overview import Overview

_MOST = 6  # bars


def asked_by(question: str, course: Course) -> Question | None:
    """None for a teacher's own notebook, or a level that was taken out of its course."""
    if question.startswith(EXERCISE):  # an export's page does not have the lessons
        return None if IN_BROWSER else find(question.removeprefix(EXERCISE))
    has_one = question in course.levels or question.startswith(PUZZLE)
    return level_of(question, course) if has_one else None


def heading_of(question: str, asked: Question | None) -> str:
    """A lesson's exercise has no title, so pupils know it by its words."""
    if isinstance(asked, Exercise) and question.startswith(EXERCISE):
        return plain(said(asked.question))
    return (asked and shown(asked.title)) or question.removeprefix(EXERCISE)


def in_words(asked: Question | None, given: Answer | Try) -> str:
    if given.shown:
        return tr("Was shown the answer")
    if asked and not _is_code(asked):
        return answer_in_words(asked, given.answer)
    return given.answer or tr("Not recorded")


def _is_code(asked: Question) -> bool:
    return isinstance(asked, Exercise) and asked.form == "function"


def _is_a_number(asked: Question | None) -> bool:
    return isinstance(asked, Exercise) and asked.form in NUMBERS


def _by_value(answers: Sequence[Answer]) -> list[Answer]:
    """1/6, 2/12 and a 17% that was right are one answer, written as the first of them is."""
    alike: dict[Hashable, Answer] = {}
    for one in answers:
        numeral = read_numeral(one.answer)
        key = one.right, one.right or (numeral.value if numeral else one.answer)
        usual = alike.get(key, one._replace(pupils=0))
        alike[key] = usual._replace(pupils=usual.pupils + one.pupils)
    # A right answer that nobody gave is there to be seen, so it stays on top.
    return sorted(alike.values(), key=lambda one: (one.pupils > 0, -one.pupils))


def bars(asked: Question | None, answers: Sequence[Answer], marked: bool = True) -> h.Element:
    if not answers:
        return h.p(".pp-legend")[tr("No answers yet.")]
    answers = _by_value(answers) if _is_a_number(asked) else answers
    rows = [(in_words(asked, one), one.right, one.pupils) for one in answers[:_MOST]]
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


def _right_answer(asked: Question) -> str:
    """As the log would have it."""
    return slowly(_a_win, asked) if isinstance(asked, Level) else right_as_kept(asked)


def _a_win(level: Level) -> str:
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
        """`link` leads to the screen that lists the questions."""
        self.session, self._overview, self._assignment = session, overview, assignment
        self._at, self._link, self._marked = at, link, False
        self._course = overview.teacher.courses.get(assignment.course)
        self._question = assignment.questions[at - 1]
        self._asked = asked_by(self._question, self._course)

    def draw(self, ui: Page) -> h.Node:
        session, assignment, asked = self.session, self._assignment, self._asked
        # Outside an assignment, tries at a level go by its key.
        question = self._question if assignment.id else self._course.key(self._question)
        answers = first_answers(question, self._overview.teacher.book.tries(assignment))
        count = sum(one.pupils for one in answers)
        lacks_it = _is_a_number(asked) or not any(one.right for one in answers)  # 17% is not exact
        if self._marked and asked and lacks_it and not _is_code(asked):
            answers.insert(0, Answer(_right_answer(asked), right=True, pupils=0))
        title = f"{self._at}. {heading_of(self._question, asked)}"
        back = ui.button("back", tr("Back"), self._to(self._at - 1), "quiet")
        onward = ui.button("next", tr("Next"), self._to(self._at + 1), "quiet")
        close = ui.button("close", tr("Close"), session.link(self._link), "quiet")
        label = tr("Hide what is right") if self._marked else tr("Show what is right")
        reveal = partial(setattr, self, "_marked", not self._marked) if answers else None
        return [
            session.bar(ui, back, onward, close),
            h.div(".pp-on-the-wall")[
                h.div(".pp-panel.pp-stack")[h.h1[title], _set_out(asked) if asked else None],
                h.div(".pp-panel.pp-stack")[
                    h.h2[tr_n("{n} first answer", "{n} first answers", count)],
                    bars(asked, answers, self._marked),
                    ui.button("reveal", label, reveal, "primary"),
                ],
            ],
        ]

    def _to(self, number: int) -> Action | None:
        there = 1 <= number <= len(self._assignment.questions)
        return self.session.link(f"{self._link}&{QUESTION}={number}") if there else None


def _set_out(asked: Question) -> h.Node:
    """What stands under its heading."""
    if isinstance(asked, Level):
        return [h.p[shown(asked.text), " ", asked.task], _image(picture(asked, caption=False))]
    if isinstance(asked, CourseExercise):
        board = _image(picture(asked.setting, caption=False)) if asked.setting else None
        return [prose(said(asked.question)), board]
    if not (staging := staged(asked)):
        return None
    match = StagedMatch(staging, asked.counters)
    return _image(stacked(table_panels(match, match.names, asked.counters, Scene.of(match.state))))


def _image(poster: Poster) -> Markup:
    return image(*poster, tr("The board and the cards"))
