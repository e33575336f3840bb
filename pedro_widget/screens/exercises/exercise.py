"""An exercise under its cell: the question, something to answer with, and what came of it."""

from functools import partial

import htpy as h

from ...art.html import icon
from ...art.river import size
from ...engine import Square
from ...game.profile import read_profile
from ...learning.questions.answering import BLANK, Answering
from ...learning.questions.exercise import said
from ...learning.questions.staging import staged
from ...page.page import Page, actions
from ...page.session import Session
from ...table import playback
from ...table.layout import part
from ...text import tr
from . import feedback
from .inputs import Cards, Input, input_for
from .picture import picture
from .prose import plain, prose
from .shading import Shading
from .tableau import Moment, Tableau


class ExerciseScreen:
    def __init__(self, session: Session, answering: Answering) -> None:
        self._session, self.answering = session, answering
        answering.write_to(session.log)
        self._serial = 0  # a new one stops the browser's playback
        self._input = self._new_input()
        self._input.fill(answering.verdict)

    # What can be done

    def _answer(self, given: object) -> None:
        self.answering.answer(given)
        self._play()

    def _play(self) -> None:
        if (tableau := self._tableau()) and (timeline := tableau.timeline()):
            self._session.host.play(timeline)

    def _watch(self) -> None:
        """A typed miss is played out only on request, since that tells the answer."""
        self.answering.spent |= self.answering.showing is None
        self._play()

    def _afresh(self) -> None:
        self.answering.ask_afresh()
        self._input, self._serial = self._new_input(), self._serial + 1

    def _pick(self, square: Square) -> None:
        assert self._input.on_pick
        if self.answering.verdict.staging:  # the board goes back to the question's
            self.answering.verdict = BLANK
        self._input.on_pick(square)

    def _new_input(self) -> Input:
        asked = self.answering.asked
        return Shading(asked, self._answer) if asked.grid else input_for(asked, self._answer)

    # What is shown

    def draw(self, ui: Page) -> h.Node:
        answering, tableau = self.answering, self._tableau()
        question, told = said(answering.asked.question), feedback.in_words(answering)
        ui.picture = partial(picture, answering, tableau, self._input.marks())
        ui.speech += ["", plain(question), told, *(tableau.in_words() if tableau else ())]
        position: h.Node = None
        controls: h.Node = part("controls", self._controls(ui, tableau))
        if tableau:
            seats, tall = part("seats", tableau.seats(ui)), bool(answering.asked.grid)
            position = h.div[self._board(ui, tableau), tall and seats]
            controls = [not tall and seats, controls, playback.controls()]
        return h.section(
            class_=[
                "pp-exercise",
                f"pp-asks-{answering.asked.form}",
                bool(tableau) and "pp-staged",
            ],
            aria_label=tr("Exercise {name}", name=answering.exercise.name),
            data_table=self._serial,
            data_pace=str(playback.pace(self._session.storage)),
        )[
            self._question(question),
            position,
            h.div(".pp-answering")[controls],
            feedback.help_html(ui, answering),
        ]

    def _tableau(self) -> Tableau | None:
        answering = self.answering
        if not (staging := answering.showing or staged(answering.asked)):
            return None
        profile = read_profile(self._session.storage)
        moment: Moment = "played" if answering.closed else "rewound"
        return Tableau(
            staging, answering.asked.counters, profile, moment if answering.showing else "asked"
        )

    def _question(self, question: str) -> h.Element:
        answering = self.answering
        blank = answering.verdict.status == "blank"
        earlier = blank and answering.work.solved
        return h.div(".pp-prompt")[
            icon("scared" if answering.verdict.status == "wrong" else "pedro"),
            h.div[
                h.div(".pp-question")[prose(question)],
                earlier and h.p(".pp-earlier")[icon("star"), tr("You have solved this one.")],
                blank
                and not (earlier or answering.variant)
                and h.div(".pp-legend.pp-about-code")[prose(feedback.invitation(answering))],
            ],
        ]

    def _board(self, ui: Page, tableau: Tableau) -> h.Element:
        picks = self._input.on_pick and not self.answering.closed
        width, height = size(tableau.state.board)
        return h.div(".pp-pond", style=f"--wide:{width};--high:{height}")[
            ui.board(
                tableau.scene(self._input.marks()),
                tableau.board_in_words,
                tableau.state.board.squares if picks else (),
                self._pick,
            )
        ]

    def _controls(self, ui: Page, tableau: Tableau | None) -> h.Node:
        answering, entry = self.answering, self._input
        if not answering.closed:
            controls = entry.controls(ui)
        else:
            controls = isinstance(entry, Shading) and entry.table(ui, False)
        return [
            h.div(".pp-rows")[tableau.rows(not isinstance(entry, Cards)) if tableau else None],
            h.div(".pp-entry", data_key=answering.variant)[controls],
            h.div(".pp-outcome")[
                feedback.verdict_html(answering, answering.answers), self._buttons(ui, tableau)
            ],
        ]

    def _buttons(self, ui: Page, tableau: Tableau | None) -> h.Element:
        answering, asked = self.answering, self.answering.asked
        hints_left = not answering.closed and answering.hints < len(asked.hints)
        fresh = not answering.right and bool(answering.exercise.variants)
        fresh &= answering.spent or answering.verdict.status == "wrong"
        own = staged(asked)
        watchable = bool(tableau and tableau.moves) or (fresh and bool(own and own.playable))
        hint = tr("Another hint") if answering.hints else tr("Hint")
        return actions(
            hints_left and ui.button("hint", hint, answering.take_hint, "aside"),
            answering.offers_solution
            and ui.button("solution", tr("Solution"), answering.open_solution, "aside"),
            watchable and ui.button("watch", tr("Watch"), self._watch, "aside"),
            fresh
            and ui.button(
                "fresh",
                tr("Try a fresh one"),
                self._afresh,
                "primary" if answering.closed else "aside",
                focus=answering.closed,
            ),
            not answering.closed and self._input.button(ui),
        )
