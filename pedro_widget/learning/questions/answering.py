"""One cell's go at an exercise: the variant being asked, the latest verdict, and the help taken."""

from ..progress.log import EXERCISE, Log, Standing
from ..progress.place import Pen, Place
from .exercise import Exercise
from .marked import Marked
from .marking import mark
from .staging import Staging, staged

BLANK = Marked("blank")


class Answering:
    def __init__(self, exercise: Exercise, key: str, log: Log) -> None:
        """`key` is its name in progress, which is read afresh each time: it may arrive late."""
        self.exercise, self.key = exercise, key
        self.write_to(log)
        self.variant, self.verdict, self.answers = 0, BLANK, 0
        self.typed = False  # the latest answer stands in the cell
        self.spent = False  # this variant's answer has been played out
        self.solution_open = False
        self._hints = 0

    def write_to(self, log: Log) -> None:
        self._pen = Pen(Place(log, "", EXERCISE + self.exercise.name, key=EXERCISE + self.key))

    @property
    def asked(self) -> Exercise:
        return [self.exercise, *self.exercise.variants][self.variant]

    @property
    def right(self) -> bool:
        return self.verdict.status == "right"

    @property
    def work(self) -> Standing:
        """Once it is right, how it went stays as it was."""
        return self._pen.place.standing().first_go

    @property
    def hints(self) -> int:
        """How many are open. They stay so when the cell is run again."""
        work = self.work
        return min(max(self._hints, 0 if work.solved else work.hints), len(self.asked.hints))

    @property
    def offers_solution(self) -> bool:
        asked, misses = self.asked, self.work.misses
        if self.solution_open or self.right:
            return not self.solution_open and bool(asked.solution or asked.form == "function")
        if not asked.hints:
            return misses > 0 or self.verdict.status == "wrong"
        return self.spent or self.hints == len(asked.hints) or misses > 1

    @property
    def closed(self) -> bool:
        """No answer to this variant is taken any more."""
        return self.right or self.spent

    @property
    def showing(self) -> Staging | None:
        """The cards to play out with the verdict, or at least its position."""
        own = staged(self.asked)
        return self.verdict.staging or (own if self.closed and own and own.playable else None)

    def answer(self, given: object, typed: bool = False) -> None:
        verdict = mark(self.asked, given)
        if verdict.status in ("right", "wrong") and not self.work.solved:
            self._pen.answered(verdict.given, verdict.status == "right")
        self.verdict, self.typed = verdict, typed
        self.answers += 1
        self.spent = self.verdict.status == "wrong" and bool(self.exercise.variants) and not typed

    def ask_afresh(self) -> None:
        self.variant = (self.variant + 1) % (1 + len(self.exercise.variants))
        self.verdict, self.typed, self.spent, self.solution_open = BLANK, False, False, False

    def take_hint(self) -> None:
        opened = self.hints + 1
        if not self.work.solved:
            self._pen.hinted()
        self._hints = opened

    def open_solution(self) -> None:
        if not (self.work.solved or self.work.shown):
            self._pen.shown()
        self.solution_open = True
        self.spent = bool(self.exercise.variants)
