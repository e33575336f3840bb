"""`hand_in`, with which a lesson ends."""

from collections.abc import Mapping
from functools import partial

from ..base.errors import PedroError, quoted
from ..learning.assignments import EXERCISE, HandIn
from ..learning.assignments.notebook_log import question_at
from ..learning.assignments.results import Outline, first_words
from ..learning.progress.log import Log, oldest_first
from ..lessons.units import shipped_lessons
from ..page.session import Session
from ..screens.assignments.handing_in import HandingIn
from ..screens.links import Links
from ..widgets.stage import Stage
from .cells import under_the_cell
from .notebook import ASKED, notebook_log
from .remote_log import RemoteLog


def hand_in(title: str = "", *, lang: str | None = None) -> Stage:
    """A button that gives this notebook's answers as a file or a code, for the teacher's desk.

    `title` names a notebook of your own in the marks.
    """
    if not isinstance(title, str):
        raise PedroError(f'A title is text, as in hand_in("Week 3"), not {quoted(title)}.')

    def start(_: Stage, session: Session, __: Links) -> None:
        session.go(HandingIn(session, partial(_collected, session, title)))

    return under_the_cell(Stage, start, lang)


def _collected(session: Session, title: str) -> HandIn:
    """A saved notebook has its tries before any of its exercises has run again."""
    own = notebook_log()
    saved = (one.key for one in own.history()) if own else ()
    asked = {key: "" for key in saved if key.startswith(EXERCISE)} | ASKED
    log: Log = own or session.log
    tries = oldest_first(
        one._replace(question=question_at(key)) for key in asked for one in log.standing(key).tries
    )
    name = log.marked_as if isinstance(log, RemoteLog) else ""
    return HandIn(name, "", tuple(tries), outline=_outline(asked, title))


def _outline(asked: Mapping[str, str], title: str) -> Outline:
    """One of our lessons is known by its exercises, and is marked out of all of them."""
    own = {question_at(key): first_words(asked[key]) for key in asked if key != question_at(key)}
    for lesson in () if own else shipped_lessons():
        if asked and {*asked} <= {EXERCISE + name for name in lesson.every_exercise}:
            return Outline((lesson.title,), tuple(EXERCISE + name for name in lesson.exercises))
    return Outline((title,) if title else (), tuple(map(question_at, asked)), own)
