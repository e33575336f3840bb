"""An assignment's own screen: its questions, how far the pupil is, and handing it in."""

from functools import partial

import htpy as h

from ...art.html import icon
from ...learning.assignments import EXERCISE, HandIn, title_of
from ...learning.assignments.copies import Copy
from ...learning.assignments.marks import Outcome, outcome
from ...learning.assignments.workbook import Workbook
from ...page.page import Page
from ...page.riverside import riverside
from ...page.session import Session
from ...page.share import copyable
from ...table.ending import confetti
from ...text import Message, tr, tr_n


def question_link(copy: Copy, number: int) -> str:
    return f"{copy.link}&question={number + 1}"


def may_open(workbook: Workbook, copy: Copy, number: int) -> bool:
    """After a quiz, only what was answered in it."""
    assignment, tries = copy.assignment, workbook.log_of(copy).tries(copy.assignment.id)
    return not workbook.is_over(copy) or outcome(assignment.questions[number], tries, True).done


class Questions:
    def __init__(self, session: Session, workbook: Workbook, copy: Copy) -> None:
        self.session, self.copy, self.assignment = session, copy, copy.assignment
        self._log, self._at_home = workbook.log_of(copy), workbook.log is None
        self._course, self._workbook = workbook.course, workbook
        self._saved_as = ""

    def draw(self, ui: Page) -> h.Node:
        assignment, tries = self.assignment, self._log.tries(self.assignment.id)
        outcomes = [outcome(one, tries, assignment.quiz) for one in assignment.questions]
        here = [n for n, one in enumerate(assignment.questions) if not one.startswith(EXERCISE)]
        running, over = self._workbook.is_running(self.copy), self._workbook.is_over(self.copy)
        up_next = next((n for n in here if not outcomes[n].done and not over), None)
        ui.speech.append(assignment.title)
        rows = [
            self._row(ui, n, one, n == up_next, running, over) for n, one in enumerate(outcomes)
        ]
        standing = self._standing(ui, [outcomes[n] for n in here], up_next, bool(tries), running)
        body = h.div(".pp-work")[standing, h.ol(".pp-work-list")[rows]]
        all_right = bool(here) and not running and all(outcomes[n].right for n in here)
        return riverside(
            self.session.bar(ui), assignment.title, body, over=all_right and confetti()
        )

    def _row(
        self, ui: Page, number: int, stands: Outcome, up_next: bool, running: bool, over: bool
    ) -> h.Element:
        question = self.assignment.questions[number]
        title, art, state = title_of(question, self._course), "", tr("To do")
        if running and stands.first:
            art, state = "flag", tr("Answered")
        elif over and not stands.first:
            state = tr("Not answered")
        elif stands.right:
            art, state = "star", tr("Right at the first try") if stands.first_try else tr("Solved")
        elif stands.first:
            art, state = "piranha", tr("Missed") if stands.done else tr("Try again")
        elsewhere = question.startswith(EXERCISE)
        if elsewhere and not art:
            state = tr("Do this in your notebook")
        inside: h.Node = [
            h.b(".pp-work-number")[number + 1],
            " ",
            h.span[h.b[title], " ", h.small[state]],
            art and icon(art),
        ]
        if elsewhere or (over and not stands.first):
            return h.li[h.div(".pp-work-row")[inside]]
        label = tr("Question {n}: {title}. {state}", n=number + 1, title=title, state=state)
        look = "work-row" + " done" * (stands.right and not running) + " up-next" * up_next
        go = self.session.link(question_link(self.copy, number))
        return h.li[ui.button(f"question:{number + 1}", label, go, look, inside=inside)]

    def _standing(
        self, ui: Page, outcomes: list[Outcome], up_next: int | None, begun: bool, running: bool
    ) -> h.Element:
        done, right = sum(one.done for one in outcomes), sum(one.right for one in outcomes)
        button = None
        if not outcomes:
            heading, more = tr("In your notebook"), tr("Save it, and hand that in.")
        elif up_next is None:
            heading = tr_n(
                "{right} of {n} right", "{right} of {n} right", len(outcomes), right=right
            )
            more = tr("Now hand it in.") if self._at_home else tr("Your teacher has your answers.")
            if running:
                heading, more = tr("All done"), tr("You will see how you did after the quiz.")
            if not self._at_home:
                button = ui.button(
                    "finish", tr("Done"), self.session.link(""), "primary", focus=True
                )
        else:
            heading = tr_n("{done} of {n} done", "{done} of {n} done", len(outcomes), done=done)
            more = (
                tr("This is a quiz. There are no hints, and your first answer counts.")
                if self.assignment.quiz
                else tr("Take hints and try again as you need. Your teacher sees each try.")
            )
            go = self.session.link(question_link(self.copy, up_next))
            label = tr("Carry on") if begun else tr("Start")
            button = ui.button("carry-on", label, go, "primary", focus=True)
        if self._saved_as:
            more = tr("Saved as {file}. Send that file to your teacher.", file=self._saved_as)
        ui.speech += [heading, more]
        somebody_else = self.session.link(self.assignment.link)
        return h.section(".pp-panel.pp-work-standing")[
            icon("place-goal" if up_next is None else "place-camp"),
            self._at_home and h.p(".pp-signpost")[self.copy.pupil],
            h.h2[heading],
            h.p[more],
            button,
            self._at_home and begun and self._handing_in(ui, finished=up_next is None),
            self._at_home
            and ui.button("sign-out", tr("I am somebody else"), somebody_else, "quiet"),
        ]

    def _handing_in(self, ui: Page, finished: bool) -> h.Node:
        copying = partial(self.session.open, Message("Your code"), self._code)
        kind = "primary" if finished else ""
        return [
            ui.button("save", tr("Save hand-in file"), self._save, kind, focus=finished),
            ui.button("code", tr("Copy a code instead"), copying),
        ]

    def _hand_in(self) -> HandIn:
        tries = sorted(self._log.tries(self.assignment.id), key=lambda one: one.at)
        return HandIn(self.copy.pupil, self.assignment.id, tuple(tries), asked=self.assignment)

    def _save(self) -> None:
        self._saved_as, content = self._hand_in().file(self.assignment.title)
        self.session.host.download(self._saved_as, content)

    def _code(self, ui: Page) -> h.Node:
        words = tr("Paste it into a message to your teacher. It holds your name and your answers.")
        return [h.p[words], copyable(self._hand_in().code, tr("Code"))]


def reminder(ui: Page, session: Session) -> h.Element | None:
    if not (current := session.workbook and session.workbook.current()):
        return None
    label = tr("Your assignment: {title}", title=current[0].assignment.title)
    inside: h.Node = [icon("flag"), h.span[label]]
    return ui.button("work", label, session.link(current[0].link), "reminder", inside=inside)
