"""A learner at any question: their moves or answers, the help that they take, and the verdict.

Each step is written to the log before it changes anything here, so what is shown has been stored.
It reads before it acts, since another tab may have got there first.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ...base.errors import PedroError, quoted
from ...base.slow import slowly
from ...base.storage import Storage
from ...text import tr
from ..levels.level import Level
from ..levels.playthrough import Choice, Playthrough, read_moves, written
from ..progress.log import EXERCISE, Effort, Try, stars_for
from ..progress.place import Pen, Place
from ..progress.progress import Progress
from ..questions.exercise import Exercise, said
from ..questions.marking import as_kept, mark
from ..questions.staging import Staging, staged
from ..questions.verdict import Status, Verdict
from .hints import Hint, hints
from .judging import Played, met, predicted, verdict_on

Question = Level | Exercise  # a puzzle is a level, and a quiz asks either


class Attempt:
    def __init__(
        self,
        question: Question,
        place: Place | None = None,
        permit: Callable[[], object] = lambda: None,  # raises to stop a step
    ) -> None:
        self.question, self._permit = question, permit
        self.variant, self.answers = 0, 0
        self.keep_in(place or Place.of(Progress(Storage()), ""))
        self._seen: list[Try] = []
        self.restart()
        if self.quiz:
            self._resume()

    def keep_in(self, place: Place) -> None:
        self.place, self._pen, self.quiz = place, Pen(place), place.quiz
        self.in_a_cell = isinstance(self.question, Exercise) and place.key.startswith(EXERCISE)

    def restart(self) -> None:
        self.verdict: Verdict | None = None
        self.slips = 0 if self.quiz else self.place.slips()  # misses and hints since a win
        self.typed = False  # the latest answer stands in a notebook's cell
        self.spent = False  # this variant's answer has been played out
        self._solution_open = False
        self._hints: list[Hint] = []  # taken; in a level, for the next choice
        self._steps: list[Hint] | None = None  # all that there are, once one is asked for
        self._played: Played = ()
        if isinstance(self.question, Level):
            self.playthrough = Playthrough(self.question)
        self._pen.begin()

    # How it stands

    @property
    def level(self) -> Level:
        assert isinstance(self.question, Level)
        return self.question

    @property
    def exercise(self) -> Exercise:
        """The variant that is being asked."""
        assert isinstance(self.question, Exercise)
        return [self.question, *self.question.variants][self.variant]

    @property
    def won(self) -> bool:
        return bool(self.verdict and self.verdict.won)

    @property
    def missed(self) -> bool:
        return bool(self.verdict and self.verdict.status == "wrong")

    @property
    def closed(self) -> bool:
        """No answer is taken any more. A miss at an exercise tells none, so it stays open."""
        final = self.quiz or isinstance(self.question, Level)
        return self.won or self.spent or (self.missed and final)

    @property
    def withheld(self) -> bool:
        """It has a verdict, of which nothing may be shown yet."""
        return self.closed and self.place.withheld()

    @property
    def stars(self) -> int:
        return stars_for(self.slips)

    @property
    def work(self) -> Effort:
        """Once a cell's exercise is right, how it went stays as it was."""
        standing = self.place.standing()
        return standing.first_go if self.in_a_cell else standing.open_go

    @property
    def moves(self) -> list[Choice]:
        return [choice for choice, _ in self._played]

    @property
    def hints(self) -> list[Hint]:
        """Those on show. An exercise's stay open when it is opened again."""
        if isinstance(self.question, Level) or self.quiz:
            return self._hints
        work = self.work
        return self._all_hints()[: max(len(self._hints), 0 if work.solved else work.hints)]

    @property
    def hint(self) -> str:
        return self.hints[-1].text if self.hints else ""

    @property
    def offers_hint(self) -> bool:
        more = isinstance(self.question, Level) or len(self.hints) < len(self.exercise.hints)
        return more and not (self.quiz or self.closed)

    @property
    def solution_open(self) -> bool:
        return self._solution_open or (self.quiz and self.missed)

    @property
    def offers_solution(self) -> bool:
        if self.quiz or self.solution_open or isinstance(self.question, Level):
            return False
        asked, misses = self.exercise, self.work.misses
        if self.won:
            return bool(asked.solution or asked.form == "function")
        if not asked.hints:
            return misses > 0 or self.missed
        return self.spent or len(self.hints) == len(asked.hints) or misses > 1

    @property
    def showing(self) -> Staging | None:
        """An exercise's cards to play out with the verdict, or at least its position."""
        own = staged(self.exercise)
        shown = self.verdict.staging if self.verdict else None
        return shown or (own if self.closed and own and own.playable else None)

    # What can be done

    def choose(self, choice: Choice) -> None:
        """A move in a level."""
        self._catch_up()
        self._move(choice, self._pen)
        self._seen = self._tries()

    def answer(self, given: object, typed: bool = False) -> None:
        """To a level's question, the id of an option. To an exercise, whatever was entered."""
        self._catch_up()
        self._answer(given, self._pen if self._is_noted else None)
        self._seen, self.typed = self._tries(), typed
        self.spent = self.missed and self.has_variants and not typed

    def ask_for_hint(self) -> None:
        self._catch_up()
        steps, taken = self._all_hints(), len(self.hints)
        if not self.offers_hint or taken == len(steps):
            return
        if steps[taken].leaves and taken + 1 == len(steps):  # it gives the answer away
            self._pen.shown(by_a_hint=True)
        elif self._is_noted:
            self._pen.hinted(written(self.moves))
        self._hints, self.slips = steps[: taken + 1], self.slips + 1

    def open_solution(self) -> None:
        self._permit()
        if self._is_noted and not (self.won or self.work.shown):
            self._pen.shown()
        self._solution_open, self.spent = True, self.has_variants

    @property
    def has_variants(self) -> bool:
        return isinstance(self.question, Exercise) and bool(self.question.variants)

    def ask_afresh(self) -> None:
        assert isinstance(self.question, Exercise)
        taken, self.variant = (
            len(self.hints),
            (self.variant + 1) % (1 + len(self.question.variants)),
        )
        self.restart()
        self._hints = self._all_hints()[:taken]

    @property
    def _is_noted(self) -> bool:
        """Running a notebook again adds nothing to an exercise that is solved."""
        return not (self.in_a_cell and self.work.solved)

    def _all_hints(self) -> list[Hint]:
        if isinstance(self.question, Exercise):
            return [Hint(partial(said, words), ()) for words in self.exercise.hints]
        self._steps = self._steps or hints(self.playthrough)
        return self._steps

    def _move(self, choice: Choice, pen: Pen | None) -> None:
        if self.closed or choice not in self.playthrough.choices():
            raise PedroError(tr("{choice} cannot be played now.", choice=quoted(choice)))
        reply, misreading = slowly(met, self.playthrough, self._played, choice)
        after, so_far = self.playthrough.after(choice, reply), written([*self.moves, choice])
        if (won := after.outcome()) is not None:
            self._judge(verdict_on(after, won, misreading), so_far, pen)
        elif pen:
            pen.moved(so_far)
        self.playthrough, self._played = after, (*self._played, (choice, reply))
        self._hints, self._steps = [], None

    def _answer(self, given: object, pen: Pen | None) -> None:
        if isinstance(self.question, Exercise):
            verdict = mark(self.exercise, given)
            self._judge(verdict, self._as_kept(verdict), pen)
            return
        asked = self.question.question
        if self.closed or not asked or given not in asked.options(self.playthrough):
            raise PedroError(tr("{answer} is not an answer to this level.", answer=quoted(given)))
        end = self.playthrough.played_out()
        self._judge(predicted(end, asked, str(given)), str(given), pen)
        self.playthrough = end

    def _as_kept(self, verdict: Verdict) -> str:
        """Whoever reads a notebook may not have its exercises, so a cell's answer is in words."""
        in_words = self.in_a_cell or not verdict.decided
        return verdict.given if in_words else as_kept(self.exercise, verdict)

    def _judge(self, verdict: Verdict, kept: str, pen: Pen | None) -> None:
        if pen and verdict.decided:
            pen.answered(kept, verdict.won, verdict.misreading)
        self.verdict = None if verdict.status == "blank" else verdict
        self.answers, self.slips = self.answers + 1, self.slips + self.missed

    # A quiz is one attempt, in however many tabs

    def _tries(self) -> list[Try]:
        return self.place.tries() if self.quiz else []

    def _catch_up(self) -> None:
        self._permit()
        if not self.quiz:
            self.slips = self.place.slips()
        elif self._tries() != self._seen or self.closed:
            self._resume()
            if self._seen:  # or else the teacher has cleared them
                raise PedroError(tr("You have answered this already, and the first answer counts."))

    def _resume(self) -> None:
        """It goes on from the moves that were made, wherever they were."""
        tries, first = self._tries(), self.place.standing().first
        self.restart()
        if earlier := first or next(reversed(tries), None):
            self._repeat(earlier)
        self._seen = tries  # last, since a move may have to wait and come here again

    def _repeat(self, earlier: Try) -> None:
        with suppress(PedroError):  # the question has been edited since
            if isinstance(self.question, Level) and not self.question.question:
                for move in read_moves(earlier.answer, self.question):
                    self._move(move, None)
            else:
                self._answer(earlier.answer, None)
        if isinstance(self.question, Exercise) and earlier.right is not None:
            status: Status = "right" if earlier.right else "wrong"
            if not self.verdict or self.verdict.status != status:  # the mark is what was stored
                self.verdict = Verdict(status)
