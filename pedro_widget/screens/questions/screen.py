"""Any question on the table: a level, a puzzle or an exercise, in practice or in a quiz."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h

from ...art.html import icon
from ...base.errors import PedroError
from ...learning.assignments.copies import Copy
from ...learning.attempts.attempt import Attempt, Question
from ...learning.levels.level import Level
from ...learning.levels.misreadings import MISREADINGS
from ...learning.progress.place import Place
from ...page.page import Action, Page
from ...page.session import Draw, Session
from ...text import Message, shown, tr
from .exercise import ExerciseTable
from .level import Ballot, LevelTable

Revise = Callable[[Page, str], h.Node]  # the way to the level that teaches a misread rule


class QuestionScreen:
    def __init__(
        self,
        session: Session,
        question: Question | Attempt,  # a notebook's cell has begun its attempt already
        *,
        name: str = "",  # its key in progress
        place: Place | None = None,  # where tries are kept, if it was opened from an assignment
        bar: Draw | None = None,
        onward: tuple[Message, Action] | None = None,  # the button that follows a success
        on_verdict: Callable[[Attempt], object] = lambda _: None,
        revise: Revise = lambda *_: None,
        ballot: Ballot | None = None,
        one_try: bool = False,  # and no hints, as in a quiz
        home_made: bool = False,
    ) -> None:
        self.session, book, self._home_made = session, session.workbook, home_made
        # A teacher who leads the class through a level is nobody's pupil.
        self._workbook = None if ballot and book and book.log is None else book
        if isinstance(question, Attempt):
            self.attempt = question
        else:
            if self._workbook and not place:
                place = self._workbook.place_of(question, name)
            self.attempt = Attempt(question, place or Place.of(session.log, name), self._permit)
        self.level = self.attempt.question
        self._bar = bar or partial(session.bar, title=shown(self.level.title))
        self._onward, self._on_verdict, self._revise = onward, on_verdict, revise
        self._one_try = one_try or self.attempt.quiz
        self.laid = (
            LevelTable(session, self.attempt, self._moved, ballot, self._one_try)
            if isinstance(self.level, Level)
            else ExerciseTable(session, self.attempt, self._moved)
        )

    def restart(self) -> None:
        self.attempt.restart()
        self.laid.reset()

    def draw(self, ui: Page) -> h.Node:
        attempt = self.attempt
        if quiz := self._quiz_elsewhere():
            body = self._shut(ui, quiz)
        elif attempt.withheld:
            body = self._saved(ui)
        else:
            body = self._table(ui)
        return [not attempt.in_a_cell and self._bar(ui), body]

    def _table(self, ui: Page) -> h.Element:
        attempt = self.attempt
        misreading = attempt.verdict and attempt.verdict.misreading
        lesson = self._revise(ui, MISREADINGS[misreading].lesson) if misreading else None
        return self.laid.draw(ui, self._ways_on(ui) if attempt.closed else self._help(ui), lesson)

    def _moved(self) -> None:
        attempt = self.attempt
        if (attempt.won or attempt.missed) and not attempt.withheld:
            self._on_verdict(attempt)

    def _help(self, ui: Page) -> list[h.Node]:
        attempt = self.attempt
        if self._one_try:
            return []
        another = attempt.hints and not isinstance(self.level, Level)  # they all stay in sight
        hint = tr("Another hint") if another else tr("Hint")
        return [
            attempt.offers_hint and ui.button("hint", hint, attempt.ask_for_hint, "aside"),
            bool(attempt.moves) and self._again(ui, tr("Start again")),
        ]

    def _ways_on(self, ui: Page) -> list[h.Node]:
        attempt = self.attempt
        if attempt.in_a_cell:
            return []
        if self._onward and (attempt.won or attempt.quiz):
            return [not attempt.quiz and self._again(ui, tr("Play again")), self._next(ui)]
        label = tr("Play again") if attempt.won else tr("Try again")
        return [
            not attempt.quiz and ui.button("restart", label, self.restart, "primary", focus=True)
        ]

    def _again(self, ui: Page, label: str) -> h.Element:
        return ui.button("restart", label, self.restart, "aside again", inside="")

    def _next(self, ui: Page) -> h.Node:
        if not self._onward:
            return None
        label, onward = self._onward
        return ui.button("next", tr(label), onward, "primary", focus=True)

    def _saved(self, ui: Page) -> h.Element:
        """The same for a right answer as for a wrong one."""
        heading, more = tr("Your answer is saved."), tr("You will see how you did after the quiz.")
        return _word_from_pedro(ui, heading, more, self._next(ui))

    def _quiz_elsewhere(self) -> Copy | None:
        if self._workbook and not (self.attempt.quiz or self.attempt.in_a_cell):
            # A level that somebody made may be the quiz's in other words.
            made = self._workbook.quiz_in_class() if self._home_made else None
            return made or self._workbook.quiz_asking(self.level)
        return None

    def _permit(self) -> None:
        if self._quiz_elsewhere():  # opened in another tab since this page was drawn
            raise PedroError(tr("This level is in your quiz"))

    def _shut(self, ui: Page, quiz: Copy) -> h.Element:
        heading = (
            tr("Your quiz comes first") if self._home_made else tr("This level is in your quiz")
        )
        return _quiz_first(ui, self.session, quiz, heading)


def numbered(title: str, at: int, done: Sequence[bool]) -> h.Node:
    """A title, after a row of stepping stones that shows how far along it is."""
    number, of = at + 1, len(done)
    stones = [
        h.i(class_={"pp-behind": one and n != at, "pp-underfoot": n == at})
        for n, one in enumerate(done)
    ]
    trail = h.span(".pp-trail")[h.span(".pp-unseen")[f"{number}/{of}"], stones]
    if of > 12:  # more stones than a phone has room for
        trail = h.b[f"{number}/{of}"]
    return h.span(".pp-numbered")[of > 1 and trail, h.span[shown(title)]]


def shut_for_a_quiz(ui: Page, session: Session) -> h.Element | None:
    """What stands in place of a screen that would give away the answers of a quiz in class."""
    if not (quiz := session.workbook and session.workbook.quiz_in_class()):
        return None
    return _quiz_first(ui, session, quiz, tr("Your quiz comes first"))


def _quiz_first(ui: Page, session: Session, quiz: Copy, heading: str) -> h.Element:
    more = tr("It opens here when “{title}” is over.", title=quiz.assignment.title)
    go = ui.button("quiz", tr("Go to the quiz"), session.link(quiz.link), "primary", focus=True)
    return _word_from_pedro(ui, heading, more, go)


def _word_from_pedro(ui: Page, heading: str, more: str, button: h.Node) -> h.Element:
    ui.speech += [heading, more]
    return h.div(".pp-entrance")[icon("pedro"), h.h1[heading], h.p[more], button]
