"""A run of puzzles on the table: one try at each, and no hints."""

import htpy as h

from ...art.html import icon
from ...engine import Card
from ...game.narration import card_name
from ...learning.attempts.attempt import Attempt
from ...learning.levels.playthrough import Playthrough
from ...learning.proof.solver import Solver
from ...learning.puzzles.puzzle import LIVES, Run
from ...page.page import Action, Page, actions
from ...page.session import Session
from ...table.layout import Display, Prompt
from ...table.playback import splash
from ...table.slots import turned_over
from ...text import shown, tr, tr_n
from ..feats import keep_feats
from ..questions.level import LevelTable
from ..questions.screen import QuestionScreen


class RunScreen(QuestionScreen):
    def __init__(self, session: Session, run: Run, next_puzzle: Action) -> None:
        self._run, self._after, self._next_puzzle = run, run, next_puzzle
        level = run.puzzle().level
        super().__init__(session, level, bar=self._score_bar, on_verdict=self._keep, one_try=True)

    def _score_bar(self, ui: Page) -> h.Node:
        # A new score in the bar would show before Pedro has walked.
        title = tr("Puzzle run") if self.attempt.verdict else scoreboard(self._run)
        leave = ui.button("puzzles", tr("All puzzles"), self.session.link("puzzles"), "quiet")
        return self.session.bar(ui, leave, title=title)

    def _keep(self, attempt: Attempt) -> None:
        """Before Pedro is seen to walk, so that a reload undoes no miss."""
        run, won = self._run, attempt.won
        kept = keep_feats(self.session, lambda feats: feats.answering(run, won)).run
        self._after = kept or run
        if kept != run.after(won):
            self.session.notice = self.session.notice or tr("This run went on in another tab.")

    def _table(self, ui: Page) -> h.Element:
        if not (verdict := self.attempt.verdict):
            return super()._table(ui)
        assert isinstance(self.laid, LevelTable)
        level, table, run = self.laid.level, self.laid.table, self._after
        if verdict.won:
            prompt = Prompt(verdict.headline, shown(level.moral), "good")
        else:
            (safe,) = Solver().solutions(Playthrough(level))[0]
            lesson = tr("The safe card was {card}.", card=card_name(Card(safe)))
            prompt = Prompt(verdict.headline, lesson, "bad")
        ui.speech.append(_in_words(run))
        label = tr("See how you did") if run.over else tr("Next puzzle")
        controls: h.Node = [
            h.div(".pp-panel.pp-run-score")[scoreboard(run)],
            actions(ui.button("next", label, self._next_puzzle, "primary", focus=True)),
        ]
        history = table.match.history
        slots = turned_over(history[-1].events)
        return table.draw(ui, Display(prompt, controls, slots, marks=splash(history)))


def scoreboard(run: Run) -> h.Element:
    lives = [icon("pedro" if n < LIVES - run.missed else "piranha") for n in range(LIVES)]
    return h.span(".pp-scoreboard", role="img", aria_label=_in_words(run))[
        h.b[icon("star"), run.solved], h.span[lives]
    ]


def _in_words(run: Run) -> str:
    solved = tr_n("{n} puzzle solved.", "{n} puzzles solved.", run.solved)
    return f"{solved} {tr_n('{n} life left.', '{n} lives left.', LIVES - run.missed)}"
