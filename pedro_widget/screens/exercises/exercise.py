"""An exercise under its cell: the question, something to answer with, and what came of it."""

from functools import partial

import htpy as h

from ...art.html import icon
from ...art.river import size
from ...engine import Square
from ...game.profile import read_profile
from ...learning.progress.progress import Progress
from ...learning.questions.answering import BLANK, Sitting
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
    def __init__(self, session: Session, sitting: Sitting) -> None:
        self._session, self.sitting = session, sitting
        sitting.progress = Progress(session.host.storage)
        self._serial = 0  # a new one stops the browser's playback
        self._input = self._new_input()
        self._input.fill(sitting.verdict)

    # What can be done

    def _answer(self, given: object) -> None:
        self.sitting.answer(given)
        self._play()
        self.sitting.keep()

    def _play(self) -> None:
        if (tableau := self._tableau()) and (timeline := tableau.timeline()):
            self._session.host.play(timeline)

    def _watch(self) -> None:
        """A typed miss is played out only on request, since that tells the answer."""
        self.sitting.spent |= self.sitting.showing is None
        self._play()

    def _afresh(self) -> None:
        self.sitting.ask_afresh()
        self._input, self._serial = self._new_input(), self._serial + 1

    def _pick(self, square: Square) -> None:
        assert self._input.on_pick
        if self.sitting.verdict.staging:  # the board goes back to the question's
            self.sitting.verdict = BLANK
        self._input.on_pick(square)

    def _new_input(self) -> Input:
        asked = self.sitting.asked
        return Shading(asked, self._answer) if asked.grid else input_for(asked, self._answer)

    # What is shown

    def draw(self, ui: Page) -> h.Node:
        sitting, tableau = self.sitting, self._tableau()
        question, told = said(sitting.asked.question), feedback.in_words(sitting)
        ui.picture = partial(picture, sitting, tableau, self._input.marks())
        ui.speech += ["", plain(question), told, *(tableau.in_words() if tableau else ())]
        position: h.Node = None
        answering: h.Node = part("controls", self._controls(ui, tableau))
        if tableau:
            seats, tall = part("seats", tableau.seats(ui)), bool(sitting.asked.grid)
            position = h.div[self._board(ui, tableau), tall and seats]
            answering = [not tall and seats, answering, playback.controls()]
        return h.section(
            class_=["pp-exercise", f"pp-asks-{sitting.asked.form}", bool(tableau) and "pp-staged"],
            aria_label=tr("Exercise {name}", name=sitting.exercise.name),
            data_table=self._serial,
            data_pace=str(playback.pace(self._session.host.storage)),
        )[
            self._question(question),
            position,
            h.div(".pp-answering")[answering],
            feedback.help_html(ui, sitting),
        ]

    def _tableau(self) -> Tableau | None:
        sitting = self.sitting
        if not (staging := sitting.showing or staged(sitting.asked)):
            return None
        profile = read_profile(self._session.host.storage)
        moment: Moment = "played" if sitting.closed else "rewound"
        return Tableau(
            staging, sitting.asked.counters, profile, moment if sitting.showing else "asked"
        )

    def _question(self, question: str) -> h.Element:
        sitting = self.sitting
        blank = sitting.verdict.status == "blank"
        earlier = blank and sitting.work.right
        return h.div(".pp-prompt")[
            icon("scared" if sitting.verdict.status == "wrong" else "pedro"),
            h.div[
                h.div(".pp-question")[prose(question)],
                earlier and h.p(".pp-earlier")[icon("star"), tr("You have solved this one.")],
                blank
                and not (earlier or sitting.variant)
                and h.div(".pp-legend.pp-about-code")[prose(feedback.invitation(sitting))],
            ],
        ]

    def _board(self, ui: Page, tableau: Tableau) -> h.Element:
        picks = self._input.on_pick and not self.sitting.closed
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
        sitting, entry = self.sitting, self._input
        if not sitting.closed:
            controls = entry.controls(ui)
        else:
            controls = isinstance(entry, Shading) and entry.table(ui, False)
        return [
            h.div(".pp-rows")[tableau.rows(not isinstance(entry, Cards)) if tableau else None],
            h.div(".pp-entry", data_key=sitting.variant)[controls],
            h.div(".pp-outcome")[
                feedback.verdict_html(sitting, sitting.answers), self._buttons(ui, tableau)
            ],
        ]

    def _buttons(self, ui: Page, tableau: Tableau | None) -> h.Element:
        sitting, asked = self.sitting, self.sitting.asked
        hints_left = not sitting.closed and sitting.hints < len(asked.hints)
        fresh = not sitting.right and bool(sitting.exercise.variants)
        fresh &= sitting.spent or sitting.verdict.status == "wrong"
        own = staged(asked)
        watchable = bool(tableau and tableau.moves) or (fresh and bool(own and own.playable))
        hint = tr("Another hint") if sitting.hints else tr("Hint")
        return actions(
            hints_left and ui.button("hint", hint, sitting.take_hint, "aside"),
            sitting.offers_solution
            and ui.button("solution", tr("Solution"), sitting.open_solution, "aside"),
            watchable and ui.button("watch", tr("Watch"), self._watch, "aside"),
            fresh
            and ui.button(
                "fresh",
                tr("Try a fresh one"),
                self._afresh,
                "primary" if sitting.closed else "aside",
                focus=sitting.closed,
            ),
            not sitting.closed and self._input.button(ui),
        )
