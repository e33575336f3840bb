"""An attempt that is written down as it happens, before the pupil sees what came of it."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from ...base.errors import PedroError
from ...text import tr
from ..attempts.attempt import Attempt
from ..levels.level import Level
from ..levels.playthrough import Choice
from ..progress.progress import FRESH, Progress
from .marks import in_order, outcome
from .tries import Log, Try, read_moves, written


class Place(NamedTuple):
    """Where the tries at a level go."""

    log: Log
    assignment: str  # its id, or ""
    question: str
    quiz: bool = False

    def tries(self) -> list[Try]:
        return in_order(self.question, self.log.tries(self.assignment))


class KeptAttempt(Attempt):
    """It reads before it acts, since another tab may have got there first."""

    def __init__(
        self,
        level: Level,
        progress: Progress,
        name: str,
        place: Place | None,
        permit: Callable[[], object],
    ) -> None:
        """Progress keeps its slips under `name`, if it has one. `permit` raises to stop a move."""
        self._progress, self._name, self._place, self._permit = progress, name, place, permit
        self.quiz = bool(place and place.quiz)
        self._seen: list[Try] = []
        super().__init__(level)
        if self.quiz:
            self._resume()
        else:
            self.effort = progress.efforts().get(name, FRESH)
            self.restart()

    def restart(self) -> None:
        super().restart()
        self._begin_try()

    def ask_for_hint(self) -> None:
        self._catch_up()
        before = self.slips
        super().ask_for_hint()
        if self.slips > before:
            self._hints_taken += 1
            if self.was_shown:
                self._write("", right=False)
            else:
                self._write(written(self.moves), right=None)

    def choose(self, choice: Choice) -> None:
        self._catch_up()
        super().choose(choice)
        self._write(written(self.moves), self.won if self.verdict else None)

    def answer(self, given: str) -> None:
        self._catch_up()
        super().answer(given)
        self._write(str(given), self.won)

    def _begin_try(self) -> None:
        """Only this screen ever writes under its id, so no tab overwrites another's."""
        self._id, self._since, self._hints_taken = secrets.token_hex(6), time.time(), 0

    def _write(self, answer: str, right: bool | None) -> None:
        if place := self._place:
            now = time.time()
            seconds = max(0, round(now - self._since))
            # Whole seconds keep a code short, unless they would muddle the order.
            at = max([int(now), *(one.at + 0.125 for one in self._seen if one.id != self._id)])
            try_ = Try(self._id, place.question, answer, right, self._hints_taken, seconds, at)
            place.log.add(place.assignment, try_)
            self._seen = place.tries()
        if self._name and (self.verdict or self.slips):
            self._progress.note(self._name, self.effort)
        if right is not None:
            self._begin_try()

    def _catch_up(self) -> None:
        self._permit()
        tries = self._place.tries() if self._place else []
        if self.quiz:
            if tries != self._seen:
                self._resume()
                if not tries:  # the teacher has cleared them
                    return
                raise PedroError(tr("You have answered this already, and the first answer counts."))
            return
        self._seen, kept = tries, self._progress.efforts().get(self._name, FRESH)
        slips = max(self.slips, 0 if kept.won else kept.slips, _slips_since_a_win(tries))
        self.effort = self.effort._replace(slips=slips)

    def _resume(self) -> None:
        """A quiz goes on from the moves that were made, wherever they were."""
        assert self._place
        tries, self.effort = self._place.tries(), FRESH
        self.restart()
        first = outcome(self._place.question, tries, quiz=True).first
        if earlier := first or next(reversed(tries), None):
            with suppress(PedroError):  # the level has been edited since
                if self.level.question:
                    super().answer(earlier.answer)
                else:
                    for move in read_moves(earlier.answer, self.level):
                        super().choose(move)
        self._seen = tries  # last, since a move may have to wait and come here again


def _slips_since_a_win(tries: list[Try]) -> int:
    slips = 0
    for one in tries:
        slips = 0 if one.right else slips + one.hints + (one.right is False and bool(one.answer))
    return slips
