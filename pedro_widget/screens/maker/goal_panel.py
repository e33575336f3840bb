"""Choosing a goal."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import htpy as h

from ...art.html import icon
from ...base.errors import PedroError
from ...engine import Square
from ...learning.courses.exercises import CourseExercise
from ...learning.levels.level import Level
from ...learning.levels.predictions import QUESTIONS
from ...learning.questions.exercise import NUMBERS
from ...learning.questions.numerals import read_numeral
from ...page.page import Action, Page
from ...text import Message, shown, tr
from . import dealing
from .aim import FLAGS, ON_THE_FLAG, PREDICT, Aim
from .board_panel import BoardPanel
from .controls import counter, line, tile
from .draft import STARTER, Draft
from .painting import ground
from .typed import as_exercise, as_level, placed
from .words_panel import words_field

MAX_TURNS, MAX_STONES = 12, 99
IN_ORDER, TYPED = "in-order", "typed"
_BARE = replace(STARTER, goal="safe")  # with no flag
# By the goal's first word: its label, its picture, and what follows that word at first.
GOALS = {
    FLAGS: (Message("Reach the flag"), "flag", ""),
    IN_ORDER: (Message("Flags in order"), "flags", ""),
    "safe": (Message("Stay dry"), "pedro", ""),
    "safest": (Message("Safest card"), "back", ""),
    "trap": (Message("Trap a rival"), "splash", ""),
    "earn": (Message("Get paid"), "stone", "2"),
    PREDICT: (Message("Ask a question"), "question", "square"),
    TYPED: (Message("Type a number"), "words", ""),
}
# Their tasks are too long for a list.
_CHANCES = {
    "chance": Message("What is the chance that you fall?"),
    "chance of a fall": Message("What is the chance that anybody falls?"),
    ON_THE_FLAG: Message("What is the chance of ending on the flag?"),
}


class GoalPanel:
    label, art = Message("Goal"), "flag"

    def __init__(self, draft: Draft, board: BoardPanel) -> None:
        self.draft, self._board = draft, board
        self._flags: list[Square] = []  # where they stood, for a goal that brings them back

    def draw(self, ui: Page) -> h.Node:
        aim, written = Aim.of(self.draft.level), self.draft.written
        chosen = set(aim.parts) if isinstance(written, Level) else {TYPED}
        if FLAGS in chosen and (self._board.several or len(aim.flags) > 1):
            chosen ^= {FLAGS, IN_ORDER}
        tiles = [
            tile(ui, f"goal:{goal}", tr(label), icon(art), partial(self._set, goal), goal in chosen)
            for goal, (label, art, _) in GOALS.items()
        ]
        if isinstance(written, CourseExercise):
            return [h.div(".pp-tiles")[tiles], self._exercise(ui, written)]
        return [
            h.div(".pp-tiles")[tiles],
            h.p[tr(self._next_step(aim, chosen))],
            self._question(ui, aim) if PREDICT in chosen else self._limits(ui, aim),
            (PREDICT not in chosen or bool(self.draft.level.ask)) and self._task(),
        ]

    def _exercise(self, ui: Page, exercise: CourseExercise) -> h.Node:
        """An answer that is no number, or that is counted, stays as its file has it."""
        draft, table, label = self.draft, exercise.table, tr("Right answer")
        answer = line(
            ui, "answer", label, str(table.get("answer")), partial(draft.reword, "answer")
        )
        typed = "answer" in table and table.get("kind", "") in ("", *NUMBERS)
        typed = typed and (table.get("kind") or read_numeral(table["answer"])) is not None
        flip = partial(draft.become, placed(exercise, None if exercise.setting else _BARE))
        return [
            words_field(ui, draft, "question", Message("Question"), Message("A sentence or two.")),
            [
                h.label(".pp-field")[label, answer],
                ui.button(
                    "with-board", tr("Show a board"), flip, "toggle", pressed=bool(exercise.setting)
                ),
            ]
            if typed
            else h.p[tr("To change how this is answered, edit the course file.")],
        ]

    def _next_step(self, aim: Aim, chosen: set[str]) -> Message:
        if IN_ORDER in chosen:
            return Message("Tap the board to add a flag, or to take one away.")
        if aim.flags:
            return Message("Tap the board to move the flag.")
        if self.draft.level.by_chance:
            return Message("Under “Cards”, deal the cards that a rival may secretly pick.")
        if PREDICT in chosen:
            return Message("Under “Cards”, pick what each player plays.")
        return Message("Under “Cards”, deal the cards and the stones.")

    def _task(self) -> h.Node:
        with suppress(PedroError):  # Pedro is saying what is wrong
            return h.p(".pp-told")[tr("The task: “{task}”", task=self.draft.level.task)]
        return None

    def _question(self, ui: Page, aim: Aim) -> h.Node:
        questions = {name: shown(question.task) for name, question in QUESTIONS.items()}
        questions |= {name: tr(label) for name, label in _CHANCES.items()}

        def ask(name: str) -> None:
            self._aim_at(PREDICT, name)

        chosen = ON_THE_FLAG if aim.flags else aim.parts[PREDICT]
        return ui.select("question", tr("Question"), questions, chosen, ask)

    def _limits(self, ui: Page, aim: Aim) -> h.Node:
        def stones(verb: str, label: str, least: int) -> h.Node:
            def setter(n: int) -> Action:
                return self._having(verb, str(n) if n else None)

            return counter(ui, verb, label, aim.number(verb), setter, (least, MAX_STONES))

        def limit(turns: int) -> Action:
            return self.draft.edit(lambda now: Aim.of(now)._replace(turns=turns).set_for(now))

        return (
            "safest" not in aim.parts
            and h.div(".pp-dials")[
                counter(ui, "turns", tr("Turns"), aim.turns, limit, (0, MAX_TURNS), tr("Auto")),
                stones("earn", tr("Stones to earn"), 1)
                if "earn" in aim.parts
                else stones("keep", tr("Stones to keep"), 0),
            ]
        )

    def _having(self, verb: str, rest: str | None) -> Action:
        return self.draft.edit(lambda now: Aim.of(now).having(verb, rest).set_for(now))

    def _set(self, goal: str) -> None:
        self._board.several = goal == IN_ORDER
        if goal != TYPED:
            self._aim_at(goal)
        elif isinstance(level := self.draft.written, Level):
            self.draft.become(as_exercise(level))

    def _aim_at(self, goal: str, question: str = "") -> None:
        level, written = self.draft.level, self.draft.written
        if isinstance(written, CourseExercise):
            level = as_level(written, level)
        board = ground(level.board).board
        self._flags = Aim.of(level).flags or [at for at in self._flags if at in board]
        self.draft.become(aimed(level, goal, question, self._flags or [_nearby(level)]))


def _nearby(level: Level) -> Square:
    """For a new flag: about two steps from Pedro, and no piranha's."""
    state = ground(level.board)
    x, y = state.pedro.x, state.pedro.y
    free = (at for at in state.board.squares if at not in state.piranhas)
    return min(free, key=lambda at: abs(abs(at.x - x) + abs(at.y - y) - 2))


def aimed(level: Level, goal: str, question: str, flags: list[Square]) -> Level:
    """With that goal, and with whatever else it needs: a flag, a rival, or known cards."""
    aim = Aim.of(level)
    if goal in (FLAGS, IN_ORDER):
        aim = aim.only(FLAGS).flagged(flags if goal == IN_ORDER else flags[:1])
    else:
        aim = aim.only(
            goal, question.format(square=flags[0]) or aim.parts.get(goal, GOALS[goal][2])
        )
    level = (aim.having("keep", None) if goal == "earn" else aim).set_for(level)
    needs_a_rival = goal in ("trap", "earn") or question in ("sombrero", "winner")
    if (needs_a_rival or level.by_chance) and len(level.cast) == 1:
        level = dealing.with_rival(level)
    if level.by_chance:
        level = dealing.for_chance(level)
    return dealing.for_a_question(level) if level.question else dealing.for_playing(level)
