"""A class's assignments, and how far each has got."""

from statistics import fmean

import htpy as h

from ....classroom.marks.markbook import Posted, is_a_notebook
from ....page.page import Page
from ....page.session import Session
from ....text import Message, moment, percent, tr, tr_n
from ...class_links import ASSIGNMENT, ASSIGNMENTS, HAND_INS, NEW
from ..bar import teachers_bar
from ..controls import marks_button
from ..overview import Overview
from .gradebook_sheet import gradebook_button

_IN_THE_BROWSER = Message(
    "Names and marks stay in this browser, where anybody who uses it can see them. "
    "A browser may forget them, so save a copy under “Classes”, “Backups”."
)


class AssignmentList:
    def __init__(self, session: Session, overview: Overview) -> None:
        self.session, self.overview = session, overview

    def draw(self, ui: Page) -> h.Node:
        session, overview = self.session, self.overview
        new = session.link(f"{ASSIGNMENT}={NEW}")
        none_yet = [
            h.h2[tr("No assignments yet")],
            h.p[
                tr("Choose levels, puzzles or a lesson notebook, and set them for now or for home.")
                if overview.served
                else tr("Choose levels or puzzles, send their link, and take in what comes back.")
            ],
            h.p[tr("Each pupil gets a mark, and you see how the class answered each question.")],
        ]
        rows = [self._row(ui, one) for one in reversed(overview.posted)]
        return [
            teachers_bar(ui, session, overview, ASSIGNMENTS),
            h.div(".pp-column")[
                h.div(".pp-controls")[
                    ui.button("new-assignment", tr("New assignment"), new, "primary"),
                    ui.button("take-in", tr("Take in work"), session.link(HAND_INS)),
                    marks_button(ui, session, overview),
                    gradebook_button(ui, session, overview),
                ],
                h.ul(".pp-stack")[rows] if rows else h.section(".pp-panel.pp-stack")[none_yet],
                not overview.served and h.p(".pp-legend")[tr(_IN_THE_BROWSER)],
            ],
        ]

    def _row(self, ui: Page, posted: Posted) -> h.Element:
        assignment, pupils = posted.assignment, len(self.overview.register)
        marks = self.overview.teacher.book.marks(assignment).values()
        tried = tr("{n} of {all} tried it", n=len(marks), all=pupils)
        facts, average = facts_of(posted), ""
        if marks:
            share = fmean(one.score / one.maximum for one in marks)
            average = tr("average {score}", score=percent(share))
        inside: h.Node = [
            h.span[h.b[assignment.title], " ", h.small[facts]],
            " ",
            h.span(".pp-so-far")[tried, " ", h.small[average]],
        ]
        look = self.session.link(f"{ASSIGNMENT}={assignment.id}")
        label = f"{assignment.title}. {facts}. {tried}. {average}"
        return h.li[ui.button(f"assignment:{assignment.id}", label, look, "listing", inside=inside)]


def facts_of(posted: Posted) -> str:
    assignment = posted.assignment
    facts = [
        tr_n("{n} question", "{n} questions", len(assignment.questions)),
        tr("quiz") if assignment.quiz else tr("notebook") if is_a_notebook(assignment) else "",
        moment(posted.created),
        tr("on pupils’ screens") if posted.listed else "",
    ]
    return " · ".join(filter(None, facts))
