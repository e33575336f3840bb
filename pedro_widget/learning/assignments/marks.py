"""From tries to a mark."""

import datetime
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from .assignment import Assignment
from .tries import Try


class Outcome(NamedTuple):
    """How one question stands."""

    first: Try | None  # the first that was decided
    right: bool  # it earns its point
    first_try: bool  # right at once, with no hint
    done: bool  # nothing more can be earned


class Mark(NamedTuple):
    score: int
    maximum: int
    first_try: int
    hints: int
    date: datetime.date | None  # of the latest try; None where only an undated notebook tells


def in_order(question: str, tries: Iterable[Try]) -> list[Try]:
    return sorted((one for one in tries if one.question == question), key=attrgetter("at"))


def outcome(question: str, tries: Iterable[Try], quiz: bool) -> Outcome:
    own = in_order(question, tries)
    decided = [one for one in own if one.right is not None]
    if not decided:
        return Outcome(None, right=False, first_try=False, done=False)
    first = decided[0]
    first_try = bool(first.right) and not any(one.hints for one in own[: own.index(first) + 1])
    right = first_try if quiz else any(one.right for one in decided)
    return Outcome(first, right, first_try, done=quiz or right)


def mark(assignment: Assignment, tries: Iterable[Try]) -> Mark | None:
    """A point for each question. None when no question was tried."""
    if not (own := [one for one in tries if one.question in assignment.questions]):
        return None
    outcomes = [outcome(question, own, assignment.quiz) for question in assignment.questions]
    latest = max(one.at for one in own)
    return Mark(
        score=sum(one.right for one in outcomes),
        maximum=len(outcomes),
        first_try=sum(one.first_try for one in outcomes),
        hints=sum(one.hints for one in own),
        date=datetime.date.fromtimestamp(latest) if latest else None,
    )
