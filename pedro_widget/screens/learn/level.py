"""A level on the table."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ...art.html import icon
from ...art.marks import Ring
from ...base.errors import PedroError
from ...learning.assignments.copies import Copy
from ...learning.assignments.kept_attempt import KeptAttempt
from ...learning.attempts.attempt import Attempt
from ...learning.attempts.level_match import LevelMatch
from ...learning.levels.level import Level
from ...learning.levels.picture import flags, picture
from ...learning.levels.playthrough import Choice, Playthrough
from ...learning.levels.predictions import Question
from ...learning.progress.place import Place
from ...page.page import Action, Page, actions
from ...page.session import Draw, Session
from ...table.controller import Controller
from ...table.layout import Display, Prompt
from ...table.options import Options
from ...table.selection import Selection
from ...text import Message, shown, tr
from .answers import Pointer, answer_buttons, known_cards
from .verdict import judged

# Another way to ask for the next choice or the answer, and to hand it in.
Ballot = Callable[[Page, Playthrough, Callable[[Choice | str], None]], Display]
Revise = Callable[[Page, str], h.Node]  # the way to the level that teaches a misread rule


class LevelScreen:
    def __init__(
        self,
        session: Session,
        level: Level,
        *,
        name: str = "",  # its key in progress
        place: Place | None = None,  # where tries are kept, if it was opened from an assignment
        bar: Draw | None = None,
        onward: tuple[Message, Action] | None = None,  # the button that follows a success
        on_verdict: Callable[[Attempt], object] = lambda _: None,
        revise: Revise = lambda *_: None,
        ballot: Ballot | None = None,
        one_try: bool = False,  # and no hints, as in a quiz
    ) -> None:
        self.session, self.level, book = session, level, session.workbook
        # A teacher who leads the class through a level is nobody's pupil.
        self._workbook = None if ballot and book and book.log is None else book
        if self._workbook and not place:
            place = self._workbook.place_of(level, name)
        self.attempt = KeptAttempt(level, place or Place.of(session.log, name), self._permit)
        self._bar = bar or partial(session.bar, title=shown(level.title))
        self._onward, self._on_verdict, self._revise = onward, on_verdict, revise
        self._ballot, self._one_try = ballot, one_try or self.attempt.quiz
        options = Options(
            look="lesson large" if ballot else "lesson",
            lesson=True,
            counters=level.counters,
            marks=flags(level),
            open_hands=[n for n, p in enumerate(level.cast) if not p.plays and n != level.me],
            # With every card in the open, a preview would give the answer away.
            previews=level.hidden and not ballot,
            one_tap=not (level.hidden or self._one_try),  # there, a slip of the finger is final
            narrated=False,
            remarks=False,
        )
        self.table = Controller(session, LevelMatch(self.attempt), options, self._moved)
        self._pointer = Pointer(level.start)

    def restart(self) -> None:
        self.attempt.restart()
        self.table.reset()
        self._pointer = Pointer(self.level.start)

    def draw(self, ui: Page) -> h.Node:
        if quiz := self._quiz_elsewhere():
            return [self._bar(ui), self._shut(ui, quiz)]
        ui.picture = partial(picture, self.level)
        display = self._judged(ui) if self.attempt.verdict else self._asking(ui)
        if square := self._pointer.square:
            display = display._replace(marks=[Ring(square), *display.marks])
        return [self._bar(ui), self.table.draw(ui, display)]

    def _moved(self) -> None:
        if self.attempt.verdict:
            self._on_verdict(self.attempt)

    def _quiz_elsewhere(self) -> Copy | None:
        if self._workbook and not self.attempt.quiz:
            return self._workbook.quiz_asking(self.level)
        return None

    def _permit(self) -> None:
        if self._quiz_elsewhere():  # opened in another tab since this page was drawn
            raise PedroError(tr("This level is in your quiz"))

    def _shut(self, ui: Page, quiz: Copy) -> h.Element:
        heading = tr("This level is in your quiz")
        more = tr("Answer it in “{title}” first. Then it opens here.", title=quiz.assignment.title)
        return quiz_first(ui, self.session, quiz, heading, more)

    def _hand_in(self, choice: Choice | str) -> None:
        attempt = self.attempt
        self.table.move(partial(attempt.answer if self.level.question else attempt.choose, choice))  # type: ignore[arg-type]

    def _judged(self, ui: Page) -> Display:
        quiz = self.attempt.quiz
        if not self.attempt.won and not quiz:
            row = [ui.button("restart", tr("Try again"), self.restart, "primary", focus=True)]
        elif self._onward:
            label, onward = self._onward
            row = [
                *([] if quiz else [self._again(ui, tr("Play again"))]),
                ui.button("next", tr(label), onward, "primary", focus=True),
            ]
        else:
            row = [ui.button("restart", tr("Play again"), self.restart, "primary", focus=True)]
        return judged(ui, self.attempt, self.table, actions(*row), self._revise, not quiz)

    def _again(self, ui: Page, label: str) -> h.Element:
        return ui.button("restart", label, self.restart, "aside again", inside="")

    def _asking(self, ui: Page) -> Display:
        """The level's own words take the place of the table's, and its hint is on offer."""
        attempt, level, table = self.attempt, self.level, self.table
        played = attempt.playthrough
        row: list[h.Node] = []
        if not self._one_try:
            row.append(ui.button("hint", tr("Hint"), attempt.ask_for_hint, "aside"))
            row.append(bool(played.moves) and self._again(ui, tr("Start again")))
        if self._ballot:
            slots = table.slots() if played.state.faller is None else {}
            display = self._ballot(ui, played, self._hand_in)._replace(slots=slots)
            display = display._replace(controls=[display.controls, actions(*row)])
        elif level.question:
            display = self._question(ui, level.question, row)
        else:
            display = self._choosing(ui, row)
        if not played.moves:
            ui.speech.insert(0, table.in_words(played.state))
        ui.speech += table.lineup.in_words(played.state, display.slots or {})
        return display._replace(prompt=self._prompt(display.prompt.more))

    def _prompt(self, task: str) -> Prompt:
        level, moves, hint = self.level, self.attempt.playthrough.moves, self.attempt.hint
        if moves and level.then:
            text = shown(level.then)
        elif any(move.taken for move in moves):
            text = tr("The piranha is gone, and all the cards are back.")
        else:
            text = shown(level.text)
        return Prompt(text, hint or task, "hint" if hint else "")

    def _choosing(self, ui: Page, row: list[h.Node]) -> Display:
        table, selection = self.table, self.table.selection
        display = table.display(ui)
        told = f"{display.prompt.line} {display.prompt.more}"
        if selection and selection.guessing is not None:
            return display._replace(prompt=Prompt("", told))
        task, controls = self._task(), display.controls
        if selection and ui.hand:
            controls, row = ui.cards(ui.hand), [*row, self._playing(ui, selection)]
        if selection and selection.begun and self.level.hidden:
            if self.level.ask:  # the path on the board says it
                ui.speech.append(told)
            else:
                task = told
        return display._replace(prompt=Prompt("", task), controls=[controls, actions(*row)])

    def _playing(self, ui: Page, selection: Selection) -> h.Node:
        """The table's own buttons, to share a row with the level's."""
        hidden, play = self.level.hidden, self.table.confirm if selection.ready else None
        return [
            hidden
            and bool(selection.earlier)
            and not self.level.ask  # few words: a tap on a face-down card does the same
            and ui.button("what-if", tr("What if…?"), selection.what_if, "aside"),
            (not self.table.options.one_tap or len(selection.places) > 1)
            and ui.button("confirm-cards", tr("Play cards"), play, "primary beckon"),
        ]

    def _task(self) -> str:
        task, selection = self.attempt.playthrough.task, self.table.selection
        if self.level.ask:
            return task
        if not selection:
            return f"{tr('First tap a piranha.')} {task}"
        if len(selection.places) > 1:
            return f"{task} {tr('Pick two cards, then play them.')}".strip()
        return task

    def _question(self, ui: Page, question: Question, row: list[h.Node]) -> Display:
        level, played, pointer = self.level, self.attempt.playthrough, self._pointer
        task = level.task if level.ask else f"{level.task} {shown(question.instruction)}".strip()
        known = known_cards(ui, played, question)
        asked = Display(Prompt("", task), slots=self.table.slots())
        if not question.on_board:
            answers = answer_buttons(ui, played, question, self._hand_in)
            return asked._replace(controls=[known, answers, actions(*row)])
        return asked._replace(
            controls=[known, pointer.arrows(ui), actions(*row, pointer.confirm(ui, self._hand_in))],
            pickable=played.state.board.squares,
            on_pick=pointer.point,
        )


def numbered(level: Level, number: int, of: int) -> h.Node:
    """The level's title, after a row of stepping stones that shows how far along it is."""
    stones = [
        h.i(class_={"pp-behind": n < number, "pp-underfoot": n == number}) for n in range(1, of + 1)
    ]
    trail = h.span(".pp-trail")[h.span(".pp-unseen")[f"{number}/{of}"], stones]
    if of > 12:  # more stones than a phone has room for
        trail = h.b[f"{number}/{of}"]
    return h.span(".pp-numbered")[of > 1 and trail, h.span[shown(level.title)]]


def quiz_first(ui: Page, session: Session, quiz: Copy, heading: str, more: str) -> h.Element:
    ui.speech += [heading, more]
    go = ui.button("quiz", tr("Go to the quiz"), session.link(quiz.link), "primary", focus=True)
    return h.div(".pp-entrance")[icon("pedro"), h.h1[heading], h.p[more], go]
