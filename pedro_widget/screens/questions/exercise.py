"""How an exercise lies on the table: its question, its controls, and what came of an answer."""

from functools import partial

import htpy as h
from markupsafe import Markup

from ...art.html import icon
from ...art.scene import Scene
from ...base.slow import resumes
from ...engine import Square
from ...learning.attempts.attempt import Attempt
from ...learning.courses.exercises import CourseExercise
from ...learning.levels.picture import flags
from ...learning.questions.exercise import said
from ...learning.questions.marking import kept_in_words
from ...learning.questions.prose import plain, prose
from ...learning.questions.staging import staged
from ...page.page import Action, Page, actions
from ...page.session import Session
from ...table.controller import Controller
from ...table.layout import Display, Prompt
from ...table.options import Options
from ...text import tr
from . import feedback
from .inputs import Cards, input_for
from .level import held, held_in_words
from .picture import picture
from .shading import Shading
from .staged_match import StagedMatch
from .verdict import cheers


class ExerciseTable:
    def __init__(self, session: Session, attempt: Attempt, moved: Action) -> None:
        self._session, self.attempt, self._moved = session, attempt, moved
        self.reset()

    def reset(self) -> None:
        asked, verdict = self.attempt.exercise, self.attempt.verdict
        self._table: Controller | None = None
        grid, hand_in = asked.grid, self._answer
        self._input = Shading(hand_in, grid) if grid else input_for(asked, hand_in)
        if verdict:
            self._input.fill(verdict)

    # What can be done

    @resumes
    def _answer(self, given: object) -> None:
        self.attempt.answer(given)
        if not self.attempt.withheld:
            self._play()
        self._moved()

    def _play(self) -> None:
        if laid := self._laid():
            match, table = laid
            table.replay(match.history, 0)

    def _watch(self) -> None:
        """A typed miss is played out only on request, since that tells the answer."""
        self.attempt.spent |= self.attempt.showing is None
        self._play()

    def _afresh(self) -> None:
        self.attempt.ask_afresh()
        self.reset()

    def _pick(self, square: Square) -> None:
        assert self._input.on_pick
        if self.attempt.showing:  # the board goes back to the question's
            self.attempt.verdict = None
        self._input.on_pick(square)

    # What is shown

    @property
    def _fills_the_page(self) -> bool:
        """As a level does. A cell has less room than that, and a grid needs more."""
        return not (self.attempt.in_a_cell or self.attempt.exercise.grid)

    def _laid(self) -> tuple[StagedMatch, Controller] | None:
        """Afresh each time, since a verdict may bring a position of its own."""
        attempt, asked = self.attempt, self.attempt.exercise
        if not (staging := attempt.showing or staged(asked)):
            return None
        match = StagedMatch(staging, asked.counters)
        if attempt.showing:
            match.play_out(rewound=not attempt.closed)
        setting = asked.setting if isinstance(asked, CourseExercise) else None
        cast = enumerate(setting.cast if setting and not asked.grid else ())
        options = Options(
            frame="table" if self._fills_the_page else "exercise",
            look=f"staged asks-{asked.form}" + " lesson" * self._fills_the_page,
            seats_by_board=bool(asked.grid),
            counters=frozenset(asked.counters),
            marks=flags(setting) if setting else (),
            open_hands=[n for n, one in cast if not (one.plays or n == staging.open_hand)],
            lesson=True,
            narrated=False,
            remarks=False,
        )
        table = self._table = self._table or Controller(self._session, match, options)
        table.match, table.options, table.news = match, options, match.history
        return match, table

    def draw(self, ui: Page, row: list[h.Node], lesson: h.Node) -> h.Element:
        attempt, entry, laid = self.attempt, self._input, self._laid()
        prompt, label = self._prompt(), tr("Exercise {name}", name=attempt.exercise.title)
        section = h.section(aria_label=label)
        controls = self._controls(ui, laid[0] if laid else None, row, lesson)
        below = feedback.help_html(ui, attempt)
        if not laid:
            ui.picture = partial(picture, attempt)
            ui.speech[:0] = ["", prompt.line, prompt.more]
            looks = ["pp-exercise", f"pp-asks-{attempt.exercise.form}"]
            return section[h.div(class_=looks)[prompt.html(), h.div(".pp-side")[controls], below]]
        match, table = laid
        if self._fills_the_page:
            controls, below = [controls, below], None
        marks = [*match.routes(), *entry.marks()]
        ui.picture = partial(picture, attempt, (match, table.lineup, Scene.of(match.state, marks)))
        ui.speech += [table.in_words(match.state), *table.lineup.in_words(match.state, match.slots)]
        ui.speech += [held_in_words(*row) for row in match.card_rows(True)]
        display = Display(
            prompt,
            controls,
            match.slots,
            marks=marks,
            pickable=match.state.board.squares if entry.on_pick and not attempt.closed else (),
            on_pick=self._pick,
            over=attempt.won and not attempt.in_a_cell and cheers(attempt, match.state),
            below=below,
        )
        drawn = table.draw(ui, display)
        return drawn if self._fills_the_page else section[drawn]

    def _prompt(self) -> Prompt:
        attempt, question = self.attempt, said(self.attempt.exercise.question)
        blank = attempt.in_a_cell and not attempt.verdict
        earlier = blank and attempt.work.solved
        # A later exercise may build on it. The log does not say which variant was answered.
        given = earlier and not attempt.has_variants and attempt.work.tries[-1].answer
        if given and attempt.exercise.form in ("card", "cards"):  # D1 would read as a square
            given = kept_in_words(attempt.exercise, given)
        solved = h.span[tr("You have solved this one."), given and [" ", h.b[given]]]
        words = h.fragment[
            h.div(".pp-question")[prose(question)],
            earlier and h.p(".pp-earlier")[icon("star"), solved],
            blank
            and not (earlier or attempt.variant)
            and h.div(".pp-legend.pp-about-code")[prose(feedback.invitation(attempt))],
        ]
        tone = "worried" if attempt.missed else ""
        return Prompt(plain(question), feedback.in_words(attempt), tone, Markup(words))

    def _controls(
        self, ui: Page, match: StagedMatch | None, row: list[h.Node], lesson: h.Node
    ) -> h.Node:
        attempt, entry = self.attempt, self._input
        if not attempt.closed:
            controls = entry.controls(ui)
        else:
            controls = isinstance(entry, Shading) and entry.table(ui, False)
        rows = match.card_rows(not isinstance(entry, Cards | Shading)) if match else ()
        fresh = attempt.has_variants and not attempt.won and (attempt.spent or attempt.missed)
        own = staged(attempt.exercise)
        watchable = bool(match and match.history) or (fresh and bool(own and own.playable))
        extras: list[h.Node] = [
            attempt.offers_solution
            and ui.button("solution", tr("Solution"), attempt.open_solution, "aside"),
            watchable and ui.button("watch", tr("Watch"), self._watch, "aside"),
            fresh
            and ui.button(
                "fresh",
                tr("Try a fresh one"),
                self._afresh,
                "primary" if attempt.closed else "aside",
                focus=attempt.closed,
            ),
        ]
        buttons = [*extras, *row] if attempt.closed else [*row, *extras, entry.button(ui)]
        return [
            h.div(".pp-rows")[[held(heading, cards) for heading, cards in rows]],
            h.div(".pp-entry", data_key=attempt.variant)[controls],
            h.div(".pp-outcome")[
                feedback.verdict_html(ui, attempt, cheered=bool(match)), lesson, actions(*buttons)
            ],
        ]
