"""A run of puzzles on the table: one try at each, and no hints."""

import htpy as h

from ...art.html import icon
from ...engine import Card
from ...game.narration import card_name
from ...learning.attempts.attempt import Attempt
from ...learning.attempts.level_match import LevelMatch
from ...learning.levels.playthrough import Playthrough
from ...learning.proof.solver import Solver
from ...learning.puzzles.run import LIVES, Run
from ...page.page import Action, Page, actions
from ...page.session import Session
from ...table.controller import Controller
from ...table.layout import Display, Prompt
from ...table.options import Options
from ...table.playback import splash
from ...table.slots import turned_over
from ...text import shown, tr, tr_n
from ..feats import keep_feats


class RunScreen:
    def __init__(self, session: Session, run: Run, onward: Action) -> None:
        self.session, self._run, self._onward = session, run, onward
        self._after = run
        self.level = level = run.puzzle().level
        self.attempt = Attempt(level)
        options = Options(
            look="lesson",
            lesson=True,
            counters=level.counters,
            open_hands=[n for n, p in enumerate(level.cast) if not p.plays and n != level.me],
            previews=level.hidden,  # with every card in the open, one would give the answer away
            narrated=False,
            remarks=False,
        )
        self.table = Controller(session.host, LevelMatch(self.attempt), options, self._moved)

    def draw(self, ui: Page) -> h.Node:
        if self.attempt.verdict:  # a new score in the bar would show before Pedro has walked
            title: h.Node = tr("Puzzle run")
            display = self._judged(ui)
        else:
            title, display = scoreboard(self._run), self._asking(ui)
        leave = ui.button("puzzles", tr("All puzzles"), self.session.link("puzzles"), "quiet")
        return [self.session.bar(ui, leave, title=title), self.table.draw(ui, display)]

    def _moved(self) -> None:
        """Kept before Pedro is seen to walk, so that a reload undoes no miss."""
        if self.attempt.verdict:
            run, won = self._run, self.attempt.won
            kept = keep_feats(self.session, lambda feats: feats.answering(run, won)).run
            self._after = kept or run
            if kept != run.after(won):
                self.session.notice = self.session.notice or tr("This run went on in another tab.")

    def _asking(self, ui: Page) -> Display:
        table, level = self.table, self.level
        display = table.display(ui)
        ui.speech += [
            table.in_words(level.start),
            *table.lineup.in_words(level.start, display.slots or {}),
        ]
        if level.hidden and table.selection and table.selection.begun:
            return display  # the table tells of the path, and of any guess
        return display._replace(prompt=Prompt(level.task, shown(level.text)))

    def _judged(self, ui: Page) -> Display:
        verdict, run = self.attempt.verdict, self._after
        assert verdict
        if verdict.won:
            prompt = Prompt(verdict.headline, shown(self.level.moral), "good")
        else:
            (safe,) = Solver().solutions(Playthrough(self.level))[0]
            lesson = tr("The safe card was {card}.", card=card_name(Card(safe)))
            prompt = Prompt(verdict.headline, lesson, "bad")
        ui.speech.append(_in_words(run))
        label = tr("See how you did") if run.over else tr("Next puzzle")
        controls: h.Node = [
            h.div(".pp-panel.pp-run-score")[scoreboard(run)],
            actions(ui.button("next", label, self._onward, "primary", focus=True)),
        ]
        history = self.table.match.history
        return Display(prompt, controls, turned_over(history[-1].events), marks=splash(history))


def scoreboard(run: Run) -> h.Element:
    lives = [icon("pedro" if n < LIVES - run.missed else "piranha") for n in range(LIVES)]
    return h.span(".pp-scoreboard", role="img", aria_label=_in_words(run))[
        h.b[icon("star"), run.solved], h.span[lives]
    ]


def _in_words(run: Run) -> str:
    solved = tr_n("{n} puzzle solved.", "{n} puzzles solved.", run.solved)
    return f"{solved} {tr_n('{n} life left.', '{n} lives left.', LIVES - run.missed)}"
