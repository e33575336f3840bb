"""A session's slow work (base/slow.py): the one job that is under way, and what came of others."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar, TypeVarTuple

import htpy as h

from ..base.slow import Budget, Job, JobOutcome, Pending, Pulse, Unfinished, answered_by, slowly
from ..text import tr
from .page import Action, Page

QUICK_MOVES = 500  # that an action or a drawing may spend on the spot: some 30 ms
REMEMBERED = 16  # outcomes for drawings

T = TypeVar("T")
Args = TypeVarTuple("Args")

# Begins a job, and returns what cancels it. It sends pulses, and at the end the outcome.
Runner = Callable[[Job, Pulse, Callable[[JobOutcome], object]], Action | None]
Outcomes = deque[tuple[Job, JobOutcome]]


def inline(job: Job, pulse: Pulse, finish: Callable[[JobOutcome], object]) -> None:
    """For a host with one reader, who alone waits. Nothing is heard meanwhile, not even Cancel."""
    finish(job.run(pulse))


@dataclass
class _Wait:
    job: Job
    outcomes: Outcomes  # where its own goes
    again: Action | None = None  # the action that waits, if it is not a drawing
    begun: bool = False
    shown: bool = False  # not before the first pulse, so that a short wait does not flicker
    percent: int | None = None
    cancel: Action | None = None


class Waiting:
    def __init__(self, run: Callable[[Action], object], draw: Action) -> None:
        self._run, self._draw = run, draw
        self._wait: _Wait | None = None
        self._for_drawings: Outcomes = deque(maxlen=REMEMBERED)
        self._wanted: Job | None = None  # by the drawing in hand

    @property
    def holds_an_action(self) -> bool:
        return bool(self._wait and self._wait.again)

    @property
    def is_young(self) -> bool:
        """The page that is up may stay a moment longer."""
        return bool(self._wait and not self._wait.shown)

    def do(self, action: Action, outcomes: Outcomes | None = None) -> None:
        outcomes = outcomes or deque()
        try:
            with answered_by(partial(self._answer, outcomes, Budget(QUICK_MOVES))):
                action()
        except Pending as pending:
            self._replace(_Wait(pending.job, outcomes, pending.again or action))

    @contextmanager
    def drawing(self) -> Iterator[None]:
        """A job goes on for as long as each drawing asks for it."""
        self._wanted = None
        try:
            with answered_by(partial(self._answer, self._for_drawings, Budget(QUICK_MOVES))):
                yield
        finally:
            job, wait = self._wanted, self._wait
            if not self.holds_an_action and job != (wait and wait.job):
                self._replace(_Wait(job, self._for_drawings) if job else None)

    def want(self, job: Job) -> None:
        self._wanted = self._wanted or job

    def meanwhile(self, function: Callable[[*Args], T], *args: *Args) -> T | None:
        """`slowly`, for a drawing that can do without the result until it comes."""
        try:
            return slowly(function, *args)
        except Pending as pending:
            self.want(pending.job)
            return None

    def begin(self, runner: Runner) -> None:
        if (wait := self._wait) and not wait.begun:
            wait.begun = True
            wait.cancel = runner(wait.job, partial(self._pulse, wait), partial(self._finish, wait))

    def cancel(self) -> None:
        """What was cut short earlier may be tried anew, too."""
        self._replace(None)
        for one in [one for one in self._for_drawings if isinstance(one[1].error, Unfinished)]:
            self._for_drawings.remove(one)

    def progress(self, ui: Page, give_up: Action | None = None) -> h.Element:
        wait, words = self._wait, tr("Just a moment…")
        percent = wait.percent if wait else None
        may_cancel = bool(give_up and wait and wait.cancel)
        ui.speech.append(words)
        return h.div(".pp-busy", tabindex="-1")[
            h.p[words],
            h.progress(max=100, value=percent, aria_label=words),
            may_cancel and ui.button("cancel", tr("Cancel"), give_up, "escape", focus=True),
        ]

    def _replace(self, wait: _Wait | None) -> None:
        old, self._wait = self._wait, wait
        if old and wait:  # or a quick hand would keep the page from ever changing
            wait.shown = old.shown or old.again is None
        if old and old.cancel:
            old.cancel()

    def _pulse(self, wait: _Wait, share: float | None) -> None:
        """Each step of the bar costs a whole drawing, so it has ten, and only for an action."""
        percent = 10 * int(10 * share) if share is not None and wait.again else None
        if wait is self._wait and (wait.shown, wait.percent) != (True, percent):
            wait.shown, wait.percent = True, percent
            self._draw()

    def _finish(self, wait: _Wait, outcome: JobOutcome) -> None:
        if wait is self._wait:
            self._wait = None
            wait.outcomes.append((wait.job, outcome))
            self._run(partial(self.do, wait.again, wait.outcomes)) if wait.again else self._draw()

    def _answer(self, outcomes: Outcomes, budget: Budget, job: Job) -> JobOutcome:
        known = (outcome for one, outcome in (*outcomes, *self._for_drawings) if one == job)
        if outcome := next(known, None):
            return outcome
        if (self._wait and self._wait.job == job) or (outcome := job.within(budget)) is None:
            raise Pending(job)
        outcomes.append((job, outcome))
        return outcome
