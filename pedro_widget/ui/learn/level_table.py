"""A level on the table."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h

from ...art.marks import Mark, Ring, Splash
from ...art.scene import Scene
from ...course.attempt import Attempt
from ...course.level import Level
from ...course.picture import flags, picture
from ...course.playthrough import Choice
from ...course.questions import Question
from ...course.verdict import Verdict
from ...engine import DECK, Card, Square, State
from ...engine.events import Pay
from ..draft import Action, Draft
from ..shell import Shell
from ..table.frame import clicked
from ..table.hand import hand
from ..table.layout import BEARINGS, Prompt, actions, table
from ..table.picker import Picker
from ..table.playback import Playback
from ..table.seats import Slot, seats, seats_in_words
from ..table.takes import takes
from .answers import Pointer, options
from .givens import company_of, face_up, given, position
from .verdict import verdict_panel, verdict_prompt


class LevelTable:
    kind = "lesson"  # classes for the table's look

    def __init__(
        self,
        shell: Shell,
        level: Level,
        on_verdict: Callable[[Attempt], object] | None = None,
        revise: Callable[[str], object] | None = None,
    ) -> None:
        self.shell, self.level = shell, level
        self.attempt, self.company = Attempt(level), company_of(level)
        self._on_verdict, self._revise = on_verdict, revise
        self.restart()

    def restart(self) -> None:
        self.attempt.restart()
        self._seen = 0
        self._playback: Playback | None = None
        self._picker = Picker(self.level.start, self.level.me, self.company)
        self._pointer = Pointer(self.level.start.board, self.level.start.pedro)

    def draw(self, ui: Draft, onward: tuple[str, Action] | None) -> h.Node:
        """`onward` is the label and action of the button that follows a success."""
        ui.still = partial(picture, self.level)
        self._start_playback()
        if self._playback and not self._playback.done:
            beat = self._playback.beat
            side = [
                self._seats(ui, beat.state, beat.slots, beat.seat),
                not self.level.question and self._hand(ui, beat.state),
                self._playback.controls(ui, with_speed=False),
            ]
            prompt = beat.prompt
            return table(
                ui, prompt, beat.scene, position(self.level, beat.state), side, kind=self.kind
            )
        if verdict := self.attempt.verdict:
            return self._judged(ui, verdict, onward)
        if self.level.question:
            return self._asking(ui, self.level.question)
        if self.attempt.playthrough.state.faller is not None:
            return self._taking(ui)
        return self._choosing(ui)

    def _start_playback(self) -> None:
        line = self.attempt.playthrough
        if self._seen < len(line.moves) and (not self._playback or self._playback.done):
            move = line.moves[self._seen]
            marks = self._marks(splash=bool(move.taken))
            self._playback = Playback(self.shell, move.before, line.taught(move), line.names, marks)
            self._picker = Picker(line.state, line.me, self.company)
            self._seen += 1

    def _judged(self, ui: Draft, verdict: Verdict, onward: tuple[str, Action] | None) -> h.Node:
        assert self._playback
        line = self.attempt.playthrough
        state = line.state
        if not {"pay", "bites"} <= self.level.counters and line.fall:
            state = self._playback.beat.state  # what follows the fall is yet to be taught
        again = "Play again" if verdict.won else "Try again"
        if verdict.won and onward:
            buttons = [ui.button(again, self.restart), ui.button(*onward, "primary", focus=True)]
        else:
            buttons = [ui.button(again, self.restart, "primary", focus=True)]
        panel = verdict_panel(
            ui, self.attempt, verdict, self.company, self._revise, actions(buttons)
        )
        paid = any(isinstance(event, Pay) for event in line.taught(line.moves[-1]))
        side = [verdict.won and not paid and self._seats(ui, state, {}, None, False), panel]
        prompt = verdict_prompt(self.attempt, verdict)
        scene = Scene.of(state, self._marks(splash=True))
        return table(ui, prompt, scene, position(self.level, state), side, kind=self.kind)

    def _asking(self, ui: Draft, question: Question) -> h.Node:
        line, on_click = self.attempt.playthrough, None
        choices = question.options(line)
        if question.on_board:
            controls = self._pointer.controls(ui, self._answer)
            on_click = partial(self._point, choices)
        else:
            controls = options(ui, question, choices, self._answer)
        side = [
            self._seats(ui, line.state, face_up(line), None),
            given(ui, line, question),
            controls,
        ]
        cards = (
            "This card is" if len(line.state.order) * self.level.turns == 1 else "These cards are"
        )
        return self._table(
            ui,
            f"{cards} played. {self.level.task} {question.instruction}".strip(),
            side,
            [],
            on_click,
        )

    def _taking(self, ui: Draft) -> h.Node:
        state = self.attempt.playthrough.state

        def take_clicked() -> None:
            if square := clicked(state.board, self.shell.fields, state.piranhas):
                self._choose(square)

        side = [self._seats(ui, state, {}, self.level.me), takes(ui, state, self._choose)]
        task = f"Tap a piranha. Then: {self.level.task}"
        return self._table(ui, task, side, [Ring(p) for p in state.piranhas], take_clicked)

    def _choosing(self, ui: Draft) -> h.Node:
        """With secret cards, this is the game's own picker. Otherwise a preview would tell all."""
        picker, state, task = self._picker, self.attempt.playthrough.state, self.level.task
        if not self.level.hidden and len(picker.places) == 1:
            side = [
                self._seats(ui, state, self._slots(), self.level.me),
                self._hand(ui, state, lambda card: self._choose((card,))),
            ]
            return self._table(
                ui, task if self.level.task_asks_for_card else f"{task} Tap a card.", side, []
            )
        hidden = self.level.hidden
        if len(picker.places) == 2:
            task += " Pick two cards, then play them."
        if hidden and (picker.chosen or picker.guesses or picker.guessing is not None):
            task = " ".join(picker.prompt()[:2])
        slots = self._slots(may_guess=hidden)
        side = [
            self._seats(ui, state, slots, self.level.me),
            picker.controls(
                ui, lambda cards: self._choose(tuple(cards)), dealt=self._dealt, may_guess=hidden
            ),
        ]
        return self._table(ui, task, side, picker.routes() if hidden else [])

    def _choose(self, choice: Choice) -> None:
        self.attempt.choose(choice)
        self._report()

    def _answer(self, answer: str) -> None:
        self.attempt.answer(answer)
        self._report()

    def _report(self) -> None:
        if self.attempt.verdict and self._on_verdict:
            self._on_verdict(self.attempt)

    def _point(self, squares: Sequence[str]) -> None:
        board = self.level.start.board
        self._pointer.point(clicked(board, self.shell.fields, map(Square, squares)))

    def _table(
        self,
        ui: Draft,
        task: str,
        side: h.Node,
        marks: Sequence[Mark],
        on_click: Action | None = None,
    ) -> h.Node:
        attempt, state = self.attempt, self.attempt.playthrough.state
        helpers = h.div(".pp-help")[
            ui.button("Hint", attempt.ask_for_hint),
            bool(attempt.playthrough.moves) and ui.button("Start again", self.restart),
            attempt.hint and h.p[attempt.hint],
        ]
        scene = Scene.of(state, [*self._marks(), *marks])
        took = any(move.taken for move in attempt.playthrough.moves)
        text = "The piranha is gone, and all 12 cards are back." if took else self.level.text
        prompt, where = Prompt(text, task), position(self.level, state)
        if not attempt.playthrough.moves:
            ui.notes.insert(0, f"{where} {BEARINGS}")
        elif not took:
            ui.say = task  # the rest has been heard
        ui.notes.append(attempt.hint)
        if ring := self._pointer.square:
            where += f" The ring is on {ring}."
        return table(ui, prompt, scene, where, [side, helpers], on_click, kind=self.kind)

    def _marks(self, splash: bool = False) -> list[Mark]:
        marks: list[Mark] = [*flags(self.level)]
        if self._pointer.square:
            marks.append(Ring(self._pointer.square))
        if splash and (fall := self.attempt.playthrough.fall):
            marks.append(Splash.of(fall))
        return marks

    def _slots(self, may_guess: bool = False) -> dict[int, Slot]:
        return self._picker.slots(may_guess) | face_up(self.attempt.playthrough)

    def _seats(
        self,
        ui: Draft,
        state: State,
        slots: dict[int, Slot],
        active: int | None,
        with_hands: bool = True,
    ) -> h.Node:
        level = self.level
        if state.players == 1 and not level.question:
            if not level.counters:
                return None
            slots, active = {}, None
        secret = [n for n, p in enumerate(level.cast) if not p.plays and n != level.me]
        if not self.attempt.verdict and (not self._playback or self._playback.done):
            ui.notes += seats_in_words(state, self.company, slots, secret)
        return seats(ui, state, self.company, slots, active, secret if with_hands else ())

    @property
    def _dealt(self) -> Sequence[Card]:
        """The cards on show: the level's own few, until a fall brings all twelve back."""
        line, dealt = self.attempt.playthrough, self.level.start.hands[self.level.me]
        hands = [move.before.hands[line.me] for move in line.moves[: self._seen]]
        if not self._playback or self._playback.done:
            hands.append(line.state.hands[line.me])
        return dealt if all(set(held) <= set(dealt) for held in hands) else DECK

    def _hand(
        self, ui: Draft, state: State, on_pick: Callable[[Card], object] | None = None
    ) -> h.Node:
        rules = state.rules if "pay" in self.level.counters else None
        return hand(ui, state.hands[self.level.me], rules, on_pick=on_pick, dealt=self._dealt)
