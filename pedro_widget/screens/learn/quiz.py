"""How a quiz went, and which rules to look at again."""

from collections.abc import Mapping
from urllib.parse import quote

import htpy as h

from ...art.html import icon
from ...learning.courses.course import Course
from ...learning.courses.file import built_in
from ...learning.levels.misreadings import MISREADINGS
from ...learning.progress.progress import FRESH, Progress
from ...page.page import Page, actions
from ...page.session import Session
from ...table.ending import confetti
from ...text import shown, tr, tr_n

OURS = "ours"  # in a link: the level is the built-in course's, whichever course is being served


class QuizResult:
    def __init__(
        self, session: Session, course: Course, quiz: Mapping[str, str], link: str
    ) -> None:
        self.session, self.course, self._quiz, self._link = session, course, quiz, link
        known = Progress(session.storage).efforts()
        efforts = {question: known.get(course.key(question), FRESH) for question in quiz}
        missed = {
            name: effort for name, effort in efforts.items() if effort.slips or not effort.won
        }
        self.right, self.to_revisit = len(quiz) - len(missed), list[str]()
        for question, effort in missed.items():
            misread = [MISREADINGS[key].lesson for key in effort.misread if key in MISREADINGS]
            self.to_revisit += [
                step for step in misread or [quiz[question]] if step not in self.to_revisit
            ]

    def draw(self, ui: Page) -> h.Node:
        session, first = self.session, next(iter(self._quiz))
        score = tr_n(
            "{right} of {n} question right at the first try",
            "{right} of {n} questions right at the first try",
            len(self._quiz),
            right=self.right,
        )
        advice = (
            tr("Have another look at these rules:")
            if self.to_revisit
            else tr("Well done!")
            if self.course.id
            else tr("You know all the rules. Now teach a friend!")
        )
        ui.speech += [score, advice]
        back = f"{self._link}&result"
        body = h.div(".pp-entrance.pp-quiz-result")[
            not self.to_revisit and confetti(),
            icon("pedro" if self.to_revisit else "star"),
            h.h1[score],
            h.p[advice],
            h.div(".pp-revisit")[
                (revise_button(ui, session, self.course, step, back) for step in self.to_revisit)
            ],
            actions(
                ui.button(
                    "again", tr("Try the quiz again"), session.link(f"{self._link}&level={first}")
                ),
                ui.button("finish", tr("Finish"), session.link("learn"), "primary", focus=True),
            ),
        ]
        return [session.bar(ui), body]


def detour(course: Course, step: str, back: str) -> str:
    link = f"lesson={course.chapter_of(step)}&level={step}&back={quote(back, safe='')}"
    return link if course.id else f"{link}&{OURS}"


def revise_button(ui: Page, session: Session, course: Course, step: str, back: str) -> h.Element:
    """A rule that the course does not teach itself is taught by our level."""
    course = course if step in course.levels else built_in()
    label = tr("Learn this rule: {title}", title=shown(course.title_of(step)))
    return ui.button(f"revise:{step}", label, session.link(detour(course, step, back)))
