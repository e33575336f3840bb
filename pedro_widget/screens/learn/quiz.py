"""How a quiz went, and which rules to look at again."""

from collections.abc import Mapping
from urllib.parse import quote

import htpy as h

from ...art.html import icon
from ...learning.courses.course import OURS, Course
from ...learning.courses.file import built_in
from ...learning.levels.misreadings import MISREADINGS
from ...page.page import Page, actions
from ...page.session import Session
from ...table.ending import confetti
from ...text import shown, tr, tr_n


class QuizResult:
    def __init__(
        self, session: Session, course: Course, quiz: Mapping[str, str], link: str
    ) -> None:
        self.session, self.course, self._quiz, self._link = session, course, quiz, link
        stands = {question: session.log.standing(course.key(question)) for question in quiz}
        asked = {question: one for question, one in stands.items() if one.first}
        self._unasked = [question for question in quiz if question not in asked]
        self.right, self.to_revisit = sum(one.first_try for one in asked.values()), list[str]()
        # The score never changes, but a rule that has been learnt since needs no other look.
        for question, one in asked.items():
            if not (go := one.latest_go).first_try:
                misread = [MISREADINGS[key].lesson for key in go.misreadings if key in MISREADINGS]
                self.to_revisit += [
                    step for step in misread or [quiz[question]] if step not in self.to_revisit
                ]

    def draw(self, ui: Page) -> h.Node:
        session, unasked = self.session, self._unasked
        score = tr("No answers yet")
        if asked := len(self._quiz) - len(unasked):
            score = tr_n(
                "{right} of {n} question right at the first try",
                "{right} of {n} questions right at the first try",
                asked,
                right=self.right,
            )
        left = unasked and tr_n(
            "{n} question is still to do.", "{n} questions are still to do.", len(unasked)
        )
        lines = [line for line in (left, self._advice()) if line]
        ui.speech += [score, *lines]
        back, all_known = f"{self._link}&result", not (self.to_revisit or unasked)
        onward = session.link(f"{self._link}&level={next(iter(unasked or self._quiz))}")
        body = h.div(".pp-entrance.pp-quiz-result")[
            all_known and confetti(),
            icon("star" if all_known else "pedro"),
            h.h1[score],
            [h.p[line] for line in lines],
            h.div(".pp-revisit")[
                (revise_button(ui, session, self.course, step, back) for step in self.to_revisit)
            ],
            actions(
                ui.button("again", tr("Carry on") if unasked else tr("Try the quiz again"), onward),
                ui.button("finish", tr("Finish"), session.link("learn"), "primary", focus=True),
            ),
        ]
        return [session.bar(ui), body]

    def _advice(self) -> str:
        if self.to_revisit:
            return tr("Have another look at these rules:")
        if self._unasked:
            return ""
        if self.course.id:
            return tr("Well done!")
        return tr("You know all the rules. Now teach a friend!")


def detour(course: Course, step: str, back: str) -> str:
    link = f"lesson={course.chapter_of(step)}&level={step}&back={quote(back, safe='')}"
    return link if course.id else f"{link}&{OURS}"


def revise_button(ui: Page, session: Session, course: Course, step: str, back: str) -> h.Element:
    """A rule that the course does not teach itself is taught by our level."""
    course = course if step in course.levels else built_in()
    label = tr("Learn this rule: {title}", title=shown(course.title_of(step)))
    return ui.button(f"revise:{step}", label, session.link(detour(course, step, back)))
