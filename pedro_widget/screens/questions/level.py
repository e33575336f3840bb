"""How a level lies on the table: its words in place of the table's own, and its controls."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h

from ...engine import Card
from ...learning.attempts.attempt import Attempt
from ...learning.attempts.level_match import LevelMatch
from ...learning.levels.picture import flags, picture
from ...learning.levels.playthrough import Choice, Playthrough
from ...learning.levels.predictions import Prediction
from ...page.page import Action, Page, actions
from ...page.session import Session
from ...table.controller import Controller
from ...table.layout import Display, Prompt
from ...table.options import Options
from ...table.seats import token
from ...table.selection import Selection
from ...table.slots import Slot
from ...text import listed, shown, tr
from .inputs import input_for
from .verdict import judged

# Another way to ask for the next choice or the answer, and to hand it in.
Ballot = Callable[[Page, Playthrough, Callable[[Choice | str], None]], Display]


class LevelTable:
    def __init__(
        self,
        session: Session,
        attempt: Attempt,
        moved: Action,
        ballot: Ballot | None,
        one_try: bool,
    ) -> None:
        self.attempt, self._ballot = attempt, ballot
        self.level = level = attempt.level
        options = Options(
            look="lesson large" if ballot else "lesson",
            lesson=True,
            counters=level.counters,
            marks=flags(level),
            open_hands=[n for n, p in enumerate(level.cast) if not p.plays and n != level.me],
            # With every card in the open, a preview would give the answer away.
            previews=level.hidden and not (ballot or attempt.quiz),
            one_tap=not (level.hidden or one_try),  # there, a slip of the finger is final
            narrated=False,
            remarks=False,
        )
        self.table = Controller(session, LevelMatch(attempt), options, moved)
        self._input = input_for(level, self._hand_in)

    def reset(self) -> None:
        self.table.reset()
        self._input = input_for(self.level, self._hand_in)

    def draw(self, ui: Page, row: list[h.Node], lesson: h.Node) -> h.Element:
        ui.picture = partial(picture, self.level)
        if self.attempt.closed:
            display = judged(ui, self.attempt, self.table, lesson, actions(*row))
        else:
            display = self._asking(ui, row)
        return self.table.draw(ui, display._replace(marks=[*self._input.marks(), *display.marks]))

    def _hand_in(self, given: object) -> None:
        attempt = self.attempt
        self.table.move(partial(attempt.answer if self.level.question else attempt.choose, given))  # type: ignore[arg-type]

    def _asking(self, ui: Page, row: list[h.Node]) -> Display:
        played, table = self.attempt.playthrough, self.table
        if self._ballot:
            slots = table.slots() if played.state.faller is None else {}
            display = self._ballot(ui, played, self._hand_in)._replace(slots=slots)
            display = display._replace(controls=[display.controls, actions(*row)])
        elif self.level.question:
            display = self._question(ui, self.level.question, row)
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
        if selection and selection.begun and table.options.previews:
            if self.level.ask:  # the path on the board says it
                ui.speech.append(told)
            else:
                task = told
        return display._replace(prompt=Prompt("", task), controls=[controls, actions(*row)])

    def _playing(self, ui: Page, selection: Selection) -> h.Node:
        """The table's own buttons, to share a row with the level's."""
        previews, play = (
            self.table.options.previews,
            self.table.confirm if selection.ready else None,
        )
        return [
            previews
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

    def _question(self, ui: Page, question: Prediction, row: list[h.Node]) -> Display:
        level, played, entry = self.level, self.attempt.playthrough, self._input
        task = level.task if level.ask else f"{level.task} {shown(question.instruction)}".strip()
        known = known_cards(ui, played, question)
        return Display(
            Prompt("", task),
            [known, entry.controls(ui), actions(*row, entry.button(ui))],
            self.table.slots(),
            pickable=played.state.board.squares if entry.on_pick else (),
            on_pick=entry.on_pick,
        )


def known_cards(ui: Page, played: Playthrough, question: Prediction) -> h.Node:
    """The cards of later turns, and those kept in hand."""
    turns = [move.cards for move in played.played_out().moves if move.cards]
    rows = {tr("Turn {n}", n=number): cards for number, cards in enumerate(turns[1:], 2)}
    if question.shows_hand:
        gone, hand = played.script(played.me), played.state.hands[played.me]
        kept = (card for card in hand if card not in gone)
        rows[tr("You keep")] = tuple(sorted(kept, key=lambda card: card.steps))
    ui.speech += [held_in_words(*row) for row in rows.items()]
    return [held(*row) for row in rows.items()]


def held(heading: str, cards: Sequence[Card | None]) -> h.Element:
    return h.div(".pp-held")[h.b[heading], [token(card) if card else "?" for card in cards]]


def held_in_words(heading: str, cards: Sequence[Card | None]) -> str:
    named = listed(Slot(card, "up" if card else "down").words for card in cards)
    return tr("{heading}: {cards}.", heading=heading, cards=named or tr("none"))
