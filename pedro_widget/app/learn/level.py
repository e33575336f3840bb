"""A level on the table."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ...art.marks import Ring
from ...course.attempt import Attempt
from ...course.level import Level
from ...course.match import LevelMatch
from ...course.picture import flags, picture
from ...course.playthrough import Choice, Playthrough
from ...course.progress import FRESH, Progress
from ...course.questions import Question
from ...table.layout import Display, Prompt
from ...table.options import Options
from ...table.page import Action, Page, actions
from ...text import Message, shown, tr, tr_n
from ..session import Draw, Session
from .answers import Pointer, answer_buttons, known_cards
from .verdict import judged

# Another way to ask for the next choice or the answer, and to hand it in.
Ballot = Callable[[Page, Playthrough, Callable[[Choice | str], None]], Display]


class LevelScreen:
    def __init__(
        self,
        session: Session,
        level: Level,
        *,
        name: str = "",  # under which progress keeps the learner's slips
        bar: Draw | None = None,
        onward: tuple[Message, Action] | None = None,  # the button that follows a success
        on_verdict: Callable[[Attempt], object] = lambda _: None,
        revise: Callable[[Page, str], h.Node] = lambda *_: (
            None
        ),  # the way to a misread rule's level
        ballot: Ballot | None = None,
    ) -> None:
        self._name, self._progress = name, Progress(session.host.storage)
        self.level, self.attempt = level, Attempt(level, self._progress.efforts().get(name, FRESH))
        self._bar = bar or partial(session.bar, title=shown(level.title))
        self._onward, self._on_verdict, self._revise, self._ballot = (
            onward,
            on_verdict,
            revise,
            ballot,
        )
        options = Options(
            look="lesson large" if ballot else "lesson",
            lesson=True,
            counters=level.counters,
            marks=flags(level),
            open_hands=[n for n, p in enumerate(level.cast) if not p.plays and n != level.me],
            blue=level.me,
            # With every card in the open, a preview would give the answer away.
            previews=level.hidden and not ballot,
            one_tap=not level.hidden,
        )
        self.table = session.table(LevelMatch(self.attempt), options, self._moved)
        self._pointer = Pointer(level.start)

    def restart(self) -> None:
        self.attempt.restart()
        self.table.reset()
        self._pointer = Pointer(self.level.start)

    def draw(self, ui: Page) -> h.Node:
        ui.picture = partial(picture, self.level)
        display = self._judged(ui) if self.attempt.verdict else self._asking(ui)
        if square := self._pointer.square:
            display = display._replace(marks=[Ring(square), *display.marks])
        return [self._bar(ui), self.table.draw(ui, display)]

    def _moved(self) -> None:
        if self.attempt.verdict:
            self._on_verdict(self.attempt)
            self._note_effort()

    def _hint(self) -> None:
        self.attempt.ask_for_hint()
        self._note_effort()

    def _note_effort(self) -> None:
        if self._name:
            self._progress.note(self._name, self.attempt.effort)

    def _hand_in(self, choice: Choice | str) -> None:
        attempt = self.attempt
        self.table.move(partial(attempt.answer if self.level.question else attempt.choose, choice))  # type: ignore[arg-type]

    def _judged(self, ui: Page) -> Display:
        won = self.attempt.won
        onward = self._onward if won else None
        again = tr("Play again") if won else tr("Try again")
        buttons = actions(
            ui.button(
                "restart", again, self.restart, "" if onward else "primary", focus=not onward
            ),
            onward and ui.button("next", tr(onward[0]), onward[1], "primary", focus=True),
        )
        return judged(ui, self.attempt, self.table, buttons, self._revise)

    def _asking(self, ui: Page) -> Display:
        """The level's own words take the place of the table's, and its hint is on offer."""
        attempt, level, table = self.attempt, self.level, self.table
        played = attempt.playthrough
        if self._ballot:
            slots = table.slots() if played.state.faller is None else {}
            display = self._ballot(ui, played, self._hand_in)._replace(slots=slots)
        elif level.question:
            display = self._question(ui, level.question)
        else:
            display = table.display(ui)
            display = display._replace(prompt=Prompt("", self._task(display.prompt)))
        if not played.moves:
            ui.speech.insert(0, table.in_words(played.state))
        ui.speech += [*table.lineup.in_words(played.state, display.slots or {}), attempt.hint]
        helpers = h.div(".pp-help")[
            ui.button("hint", tr("Hint"), self._hint),
            bool(played.moves) and ui.button("restart", tr("Start again"), self.restart),
            attempt.hint and h.p[attempt.hint],
        ]
        took = any(move.taken for move in played.moves)
        text = tr("The piranha is gone, and all the cards are back.") if took else shown(level.text)
        return display._replace(
            prompt=Prompt(text, display.prompt.more), controls=[display.controls, helpers]
        )

    def _task(self, tables_own: Prompt) -> str:
        level, selection = self.level, self.table.selection
        if not selection:
            return f"{tr('First tap a piranha.')} {level.task}"
        if level.hidden and selection.begun:
            return f"{tables_own.line} {tables_own.more}"
        if len(selection.places) > 1:
            return f"{level.task} {tr('Pick two cards, then play them.')}"
        return (
            level.task
            if level.hidden or level.task_asks_for_card
            else f"{level.task} {tr('Tap a card.')}"
        )

    def _question(self, ui: Page, question: Question) -> Display:
        played, pointer = self.attempt.playthrough, self._pointer
        cards = len(played.state.order) * self.level.turns
        task = [tr_n("This card is played.", "These cards are played.", cards), self.level.task]
        prompt = Prompt("", " ".join([*task, shown(question.instruction)]).strip())
        asked = Display(prompt, known_cards(ui, played, question), self.table.slots())
        if not question.on_board:
            return asked._replace(
                controls=[asked.controls, answer_buttons(ui, played, question, self._hand_in)]
            )
        return asked._replace(
            controls=[asked.controls, pointer.controls(ui, self._hand_in)],
            pickable=played.state.board.squares,
            on_pick=pointer.point,
        )


def numbered(level: Level, number: int, of: int) -> h.Node:
    return [of > 1 and h.b(".pp-count")[f"{number}/{of}"], shown(level.title)]
