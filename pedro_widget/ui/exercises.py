"""`check`, what it returns, and exercises of a teacher's own."""

from difflib import get_close_matches
from functools import cached_property
from typing import Any

from ..base.errors import PedroError, quoted
from ..base.languages import read_language
from ..base.storage import Storage
from ..learning.attempts.attempt import Attempt
from ..learning.progress.log import EXERCISE, Log
from ..learning.progress.place import Place
from ..learning.progress.progress import Progress
from ..learning.questions import exercise
from ..learning.questions.exercise import said
from ..learning.questions.marking import prove
from ..learning.questions.prose import plain
from ..lessons import exercises as units
from ..page.session import Session
from ..screens.questions import feedback
from ..screens.questions.screen import QuestionScreen
from ..screens.questions.standing import StandingScreen
from ..text import Message, speaking, tr, tr_n
from ..text.language import language
from ..widgets.base import in_its_language, under_voila
from ..widgets.receipt import Receipt, Unshown
from ..widgets.stage import Stage
from .cells import under_the_cell
from .notebook import ASKED, notebook_log, own_progress

_NOTHING: Any = object()
_own: dict[str, "Exercise"] = {}
_unshown = Unshown()


class Exercise(exercise.Exercise):
    """An exercise of your own: `Exercise("name", "A question?", answer)`.

    From then on `check("name", ...)` marks it. docs/reference.md has all the arguments.
    """

    def __post_init__(self) -> None:
        super().__post_init__()
        prove(self)
        _own[self.name] = self

    def _repr_mimebundle_(self, **options: Any) -> object:
        return check(self)._repr_mimebundle_(**options)


class Result:
    """What `check` returns. It is true when right, and as a cell's last line it shows itself."""

    def __init__(self, name: str = "", reason: str = "") -> None:
        self.name, self._reason, self.lang = name, reason, language()

    @property
    def status(self) -> str:
        """One of "right", "wrong", "unclear", "blank" and "unknown"."""
        return "unknown"

    @property
    def reason(self) -> str:
        return self._reason

    def __bool__(self) -> bool:
        return self.status == "right"

    def __repr__(self) -> str:
        return self.reason

    def _repr_mimebundle_(self, **options: Any) -> object:
        return None


class _Shown(Result):
    """Its widget is made only when it is shown, so a loop of checks leaves none behind."""

    @cached_property
    def _stage(self) -> Stage:
        return under_the_cell(
            Stage, lambda stage, session, _: self._start(stage, session), self.lang
        )

    def _start(self, stage: Stage, session: Session) -> None:
        raise NotImplementedError

    def _repr_mimebundle_(self, **options: Any) -> object:
        return self._stage._repr_mimebundle_(**options)


class _Marked(_Shown):
    def __init__(self, asked: exercise.Exercise, answer: object) -> None:
        super().__init__(asked.name)
        # Under Voilà, an answer in a cell is its author's. The visitor's come through the widget.
        self._own, self._notice = notebook_log(), ""
        names = EXERCISE + asked.name, False, EXERCISE + _key(asked)
        ASKED[EXERCISE + _key(asked)] = said(asked.question)
        self._attempt = Attempt(asked, Place(self._own or Progress(Storage()), "", *names))
        try:
            self._attempt.answer(answer, typed=True)
        except PedroError as refusal:  # the cell itself keeps this answer, so it is still marked
            if not self._own:
                raise
            self._keep_in(self._own.in_the_notebook_alone())
            self._attempt.answer(answer, typed=True)
            self._notice = str(refusal)
        if not under_voila():
            _unshown.add(self._attempt.place.key, self._receipt)

    def _repr_mimebundle_(self, **options: Any) -> object:
        _unshown.discard(self._attempt.place.key, self._receipt)
        return super()._repr_mimebundle_(**options)

    def _keep_in(self, log: Log) -> None:
        self._attempt.keep_in(self._attempt.place._replace(log=log))

    @property
    def status(self) -> str:
        return verdict.status if (verdict := self._attempt.verdict) else "blank"

    @property
    @in_its_language
    def reason(self) -> str:
        return feedback.reason(self._attempt)

    @in_its_language
    def __repr__(self) -> str:
        attempt = self._attempt
        asking = plain(f"{said(attempt.exercise.question)} {feedback.invitation(attempt)}")
        return f"{feedback.in_words(attempt) or asking}\n{self._notice}".strip()

    def _start(self, stage: Stage, session: Session) -> None:
        session.account = session.account._replace(log=self._own or session.account.log)
        self._keep_in(session.log)
        session.go(QuestionScreen(session, self._attempt))
        session.notice, stage.receipt = self._notice or session.notice, self._receipt

    @in_its_language
    def _receipt(self) -> Receipt:
        """A blank cell that is run again still has the result that was given in its widget."""
        attempt, work = self._attempt, self._attempt.work
        earlier = self.status == "blank" and work.solved
        status = "right" if earlier else self.status
        given = attempt.verdict.given if attempt.verdict else ""
        facts: dict[str, object] = {"kind": "exercise", "name": self.name, "status": status}
        facts |= {"answer": given or None, "variant": attempt.variant, "earlier": earlier}
        facts |= {"misses": work.misses, "hints": work.hints, "saw_solution": work.shown}
        if self._own:
            facts |= self._own.result([attempt.place.key])
        sentences = [
            tr(_SOLVED_EARLIER if earlier else _SUMMARIES[status], name=self.name, answer=given),
            work.misses and tr_n("{n} miss.", "{n} misses.", work.misses),
            work.hints and tr_n("{n} hint.", "{n} hints.", work.hints),
            work.shown and tr("The solution was opened."),
        ]
        begun = status != "blank" or bool(work.tries)
        return Receipt(" ".join(one for one in sentences if one) if begun else "", facts)


_SOLVED_EARLIER = Message("Exercise {name} was solved earlier.")
_SUMMARIES = {
    "right": Message("Exercise {name} is right: {answer}."),
    "wrong": Message("Exercise {name} is not right yet: {answer}."),
    "unclear": Message("Exercise {name} has no clear answer yet."),
    "blank": Message("Exercise {name} has no answer yet."),
}


class _Standing(_Shown):
    def __init__(self) -> None:
        super().__init__()
        groups = {title: units.exercises_of(unit) for unit, title in units.UNITS.items()}
        groups[Message("Other exercises")] = list(_own.values())
        keys = {title: {one.name: _key(one) for one in group} for title, group in groups.items()}
        self._overview = StandingScreen(_progress(), keys)

    @property
    def status(self) -> str:
        return "blank" if any(unit.next_up for unit in self._overview.units) else "right"

    @property
    @in_its_language
    def reason(self) -> str:
        return "\n".join(self._overview.in_words())

    def _start(self, stage: Stage, session: Session) -> None:
        self._overview.progress = session.log
        session.go(self._overview)


def check(
    name: str | exercise.Exercise = _NOTHING,
    answer: object = ...,
    *more: object,
    lang: str | None = None,
) -> Result:
    """Mark an answer to an exercise. The result is true when it is right, and shows why not.

    With `...` for the answer, it shows the question and something to answer with.
    An answer that Python splits at its commas, such as `0,5` or `"U1", "R2"`, is taken as one.
    `check()` alone shows how far you are.
    """
    with speaking(read_language(lang)):
        return _checked(name, (answer, *more) if more else answer)


def _checked(name: str | exercise.Exercise, answer: object) -> Result:
    if name is _NOTHING:
        return _Standing()
    if isinstance(name, exercise.Exercise):
        return _Marked(name, answer)
    if not isinstance(name, str):
        advice = tr('Give the exercise’s name first, in quotes: pedro.check("name", answer).')
        return Result(reason=advice)
    found = _own.get(name) or units.find(name)
    return _Marked(found, answer) if found else Result(name, _no_such(name))


def _no_such(name: str) -> str:
    names = [*_own, *(one.name for one in units.built_in())]
    near = get_close_matches(name[:60].lower(), names, n=1, cutoff=0.5)
    advice = (
        tr("Did you mean {name}?", name=repr(near[0]))
        if near
        else tr("pedro.check() shows which one comes next.")
    )
    return f"{tr('There is no exercise called {name}.', name=quoted(name))} {advice}"


def _key(asked: exercise.Exercise) -> str:
    """A teacher's exercise never counts for a built-in one of the same name."""
    return f"own:{asked.name}" if isinstance(asked, Exercise) else asked.name


def _progress() -> Progress:
    """Under Voilà, the visitor's comes later, through the widget."""
    return Progress(Storage() if under_voila() else own_progress())
