"""An attempt that is written down as it happens, before the pupil sees what came of it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ...base.errors import PedroError
from ...text import tr
from ..attempts.attempt import Attempt
from ..levels.level import Level
from ..levels.playthrough import Choice
from ..progress.log import Try
from ..progress.place import Pen, Place
from .tries import read_moves, written


class KeptAttempt(Attempt):
    """It reads before it acts, since another tab may have got there first."""

    def __init__(self, level: Level, place: Place, permit: Callable[[], object]) -> None:
        """`permit` raises to stop a move."""
        self._place, self._pen, self._permit, self.quiz = place, Pen(place), permit, place.quiz
        self._seen: list[Try] = []
        super().__init__(level)
        if self.quiz:
            self._resume()
        else:
            self.slips = place.slips()

    def restart(self) -> None:
        super().restart()
        self._pen.begin()

    def ask_for_hint(self) -> None:
        with self._stored_or_undone():
            before = self.slips
            super().ask_for_hint()
            if self.slips > before and self.was_shown:
                self._pen.shown(by_a_hint=True)
            elif self.slips > before:
                self._pen.hinted(written(self.moves))

    def choose(self, choice: Choice) -> None:
        with self._stored_or_undone():
            super().choose(choice)
            self._write(written(self.moves))

    def answer(self, given: str) -> None:
        with self._stored_or_undone():
            super().answer(given)
            self._write(str(given))

    def _write(self, answer: str) -> None:
        if self.verdict:
            self._pen.answered(answer, self.won, self.verdict.misreading)
        else:
            self._pen.moved(answer)

    @contextmanager
    def _stored_or_undone(self) -> Iterator[None]:
        self._catch_up()
        before = dict(vars(self))
        try:
            yield
        except Exception:
            vars(self).update(before)
            raise
        self._seen = self._place.tries() if self.quiz else []

    def _catch_up(self) -> None:
        self._permit()
        if not self.quiz:
            self.slips = self._place.slips()
        elif (tries := self._place.tries()) != self._seen:
            self._resume()
            if tries:  # or else the teacher has cleared them
                raise PedroError(tr("You have answered this already, and the first answer counts."))

    def _resume(self) -> None:
        """A quiz goes on from the moves that were made, wherever they were."""
        tries, self.slips = self._place.tries(), 0
        self.restart()
        first = self._place.standing().first
        if earlier := first or next(reversed(tries), None):
            with suppress(PedroError):  # the level has been edited since
                if self.level.question:
                    super().answer(earlier.answer)
                else:
                    for move in read_moves(earlier.answer, self.level):
                        super().choose(move)
        self._seen = tries  # last, since a move may have to wait and come here again
