"""From an assignment's link to its screen: whose it is, all its questions, or one of them."""

from functools import partial

import htpy as h

from ...learning.assignments import EXERCISE, WORK, level_of, read_assignment
from ...learning.assignments.copies import Copy, copies, set_aside_damaged
from ...learning.assignments.marks import outcome
from ...learning.progress.log import PUZZLE
from ...learning.progress.place import Place
from ...page.page import Page
from ...page.routes import Asked
from ...text import Message, tr
from ..learn.journey import Journey
from ..questions.screen import QuestionScreen, numbered
from .naming import Naming
from .questions import Questions, may_open, question_link


def open_work(journey: Journey, asked: Asked) -> None:
    session, assignment = journey.session, read_assignment(asked[WORK])
    assignment.check(journey.course)
    workbook, storage = session.workbook, session.storage
    assert workbook
    losses = set_aside_damaged(storage), session.log.set_aside_if_damaged()
    session.notice = next(filter(None, losses), session.notice)
    if workbook.log is not None:
        copy = Copy(assignment, "")
    else:
        named = (Copy(assignment, one.pupil) for one in copies(storage))
        if not (found := next((one for one in named if one.tag == asked.get("pupil")), None)):
            session.go(Naming(session, assignment), assignment.link)
            return
        copy = found
    copy.keep(storage)
    questions = enumerate(assignment.questions)
    numbers = {str(n + 1): n for n, question in questions if not question.startswith(EXERCISE)}
    number = numbers.get(asked.get("question", ""))
    if number is None or not may_open(workbook, copy, number):
        session.go(Questions(session, workbook, copy), copy.link)
    else:
        _ask(journey, copy, number)


def _ask(journey: Journey, copy: Copy, number: int) -> None:
    session, course, assignment = journey.session, journey.course, copy.assignment
    workbook = session.workbook
    assert workbook
    question, log = assignment.questions[number], workbook.log_of(copy)
    level, here = level_of(question, course), question_link(copy, number)
    tries = log.tries(assignment.id)
    done = [outcome(one, tries, assignment.quiz).done for one in assignment.questions]
    later = (
        (Message("Next"), session.link(question_link(copy, n)))
        for n, one in enumerate(assignment.questions)
        if n > number and not (one.startswith(EXERCISE) or done[n] or workbook.is_over(copy))
    )
    withheld = partial(workbook.is_running, copy)

    def bar(ui: Page) -> h.Node:
        leave = ui.button("questions", tr("All questions"), session.link(copy.link), "quiet")
        return session.bar(ui, leave, title=numbered(level.title, number, done))

    key = question if question.startswith(PUZZLE) else course.key(question)
    screen = QuestionScreen(
        session,
        level,
        place=Place(log, assignment.id, question, assignment.quiz, key, withheld),
        bar=bar,
        onward=next(later, (Message("Finish"), session.link(copy.link))),
        revise=lambda ui, rule: (
            not assignment.quiz and rule != question and journey.revise(here, ui, rule)
        ),
    )
    session.go(screen, here)
