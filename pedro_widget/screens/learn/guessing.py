"""A step of the chapter on guessing, on the table, with the rounds so far beside it."""

from functools import partial

import htpy as h

from ...art.html import icon
from ...engine.cards import card_name
from ...game import Turn
from ...game.names import shown_name
from ...learning.attempts.guessing_match import ME, GuessingMatch
from ...learning.courses.guessing import Guessing
from ...learning.progress.place import Pen, Place
from ...page.page import Action, Page, actions
from ...page.session import Draw, Session
from ...table.controller import Controller
from ...table.ending import confetti
from ...table.layout import Display, Prompt
from ...table.options import Options
from ...table.seats import token
from ...text import Message, tr, tr_n
from ..questions.verdict import stars

_OPTIONS = Options(
    look="lesson guessing",
    lesson=True,
    counters=frozenset(),
    open_hands=[0],
    previews=False,
    one_tap=True,
    narrated=False,
    remarks=False,
)


class GuessingScreen:
    def __init__(
        self, session: Session, step: Guessing, key: str, bar: Draw, onward: tuple[Message, Action]
    ) -> None:
        self.session, self.step, self._bar, self._onward = session, step, bar, onward
        self._pen = Pen(Place.of(session.log, key))
        self.restart()

    def restart(self) -> None:
        self.match, self._stars = GuessingMatch(self.step, self.session.rng), 0
        self.table = Controller(self.session, self.match, _OPTIONS, self._played)

    def draw(self, ui: Page) -> h.Node:
        display = self._verdict(ui) if self.match.over else self._asking(ui)
        display = display._replace(controls=[self._rounds(), display.controls])
        return [self._bar(ui), self.table.draw(ui, display)]

    def _played(self) -> None:
        if self.match.over:
            self.table.selection = None
            self._stars = self._pen.answered("", self.match.won).stars
        else:
            self.table.hand_to(ME)

    def _asking(self, ui: Page) -> Display:
        step, history, display = self.step, self.match.history, self.table.display(ui)
        task = tr("Keep me dry in {n} of {rounds} rounds.", n=step.to_win, rounds=step.rounds)
        toss = partial(self.table.move, self.match.toss)
        coin = step.coin and actions(ui.button("coin", tr("Toss a coin"), toss))
        return display._replace(
            prompt=Prompt(_told(history[-1]) if history else tr(step.text), task),
            controls=[display.controls, coin],
        )

    def _verdict(self, ui: Page) -> Display:
        step, match = self.step, self.match
        score = tr("Dry in {n} of {rounds} rounds.", n=match.dry, rounds=step.rounds)
        if not match.won:
            again = ui.button("restart", tr("Try again"), self.restart, "primary", focus=True)
            prompt = Prompt(score, tr(step.hint), "bad")
            return Display(prompt, actions(again), moods={0: "triumphant"})
        label, onward = self._onward
        ui.speech.append(tr_n("{n} star.", "{n} stars.", self._stars))
        buttons = actions(
            ui.button("restart", tr("Play again"), self.restart, "aside again", inside=""),
            ui.button("next", tr(label), onward, "primary", focus=True),
        )
        return Display(
            Prompt(score, tr(step.moral), "good"),
            buttons,
            moods={ME: "triumphant"},
            over=h.div(".pp-cheers")[confetti(), stars(self._stars)],
        )

    def _rounds(self) -> h.Element:
        """The rival's card over the learner's, so that a pattern can be seen."""
        history = self.match.history
        played = [
            h.li(class_={"pp-wet": turn.after.faller is not None})[
                map(token, turn.cards),
                turn.after.faller is not None and icon("splash"),
                h.span(".pp-unseen")[_outcome(turn)],
            ]
            for turn in history
        ]
        to_come = [h.li(aria_hidden="true")[n + 1] for n in range(len(history), self.step.rounds)]
        return h.ol(".pp-rounds")[played, to_come]


def _told(turn: Turn) -> str:
    name, card = shown_name(turn.names[0]), card_name(turn.cards[0])
    if turn.after.faller == 1:
        told = Message("{name} played {card}, so your {yours} dropped me.")
    else:
        told = Message("{name} played {card}.")
    return f"{_outcome(turn)} {tr(told, name=name, card=card, yours=card_name(turn.cards[1]))}"


def _outcome(turn: Turn) -> str:
    return tr("Phew!") if turn.after.faller is None else tr("Splash!")
