"""The links to the assignments' screens, on a class's desk and on one that a browser keeps."""

from ....learning.assignments import Assignment
from ....page.routes import Asked, Routes
from ....page.session import Session
from ...class_links import ASSIGNMENT, ASSIGNMENTS, HAND_INS, NEW, QUESTION, number_in
from ..overview import Overview
from .class_answers import AnswersScreen
from .form import AssignmentForm
from .hand_ins import HandIns
from .listing import AssignmentList
from .marks import AssignmentScreen


class AssignmentRoutes:
    def __init__(self, session: Session, overview: Overview) -> None:
        self.session, self._overview, self._class = session, overview, overview.running.id
        self.routes: Routes = {
            HAND_INS: lambda _: session.go(HandIns(session, overview), HAND_INS),
            ASSIGNMENT: self._open,
            ASSIGNMENTS: self._open,
        }

    def project(self, assignment: Assignment, link: str, asked: Asked) -> bool:
        """Whether the link names one of its questions."""
        at = number_in(asked.get(QUESTION, ""))
        if found := 1 <= at <= len(assignment.questions):
            screen = AnswersScreen(self.session, self._overview, assignment, at, link)
            self.session.go(screen, f"{link}&{QUESTION}={at}")
        return found

    def leave_what_is_gone(self, home: str) -> None:
        """After a change: another class may be running, or an assignment deleted."""
        overview, screen = self._overview, self.session.screen
        other_class, self._class = overview.running.id != self._class, overview.running.id
        if other_class and isinstance(screen, HandIns | AnswersScreen):
            self.session.site.follow(home)
        elif isinstance(screen, AssignmentScreen) and not overview.teacher.book.find(
            screen.assignment.id
        ):
            self.session.site.follow(ASSIGNMENTS)

    def _open(self, asked: Asked) -> None:
        session, overview, which = self.session, self._overview, asked.get(ASSIGNMENT, "")
        link = f"{ASSIGNMENT}={which}"
        if which == NEW:
            session.go(AssignmentForm(session, overview), link)
        elif not (posted := overview.teacher.book.find(which)):
            session.go(AssignmentList(session, overview), ASSIGNMENTS)
        elif not self.project(posted.assignment, link, asked):
            session.go(AssignmentScreen(session, overview, posted.assignment), link)
