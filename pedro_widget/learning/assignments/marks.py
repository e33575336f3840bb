"""From tries to a mark."""

import datetime
from collections.abc import Iterable
from typing import NamedTuple

from ..progress.log import Effort, Try, in_order
from .assignment import Assignment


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


def outcome(question: str, tries: Iterable[Try], quiz: bool) -> Outcome:
    stands = Effort(in_order(question, tries))
    first, first_try = stands.first, stands.first_try
    right = first_try if quiz else stands.solved
    return Outcome(first, right, first_try, done=bool(first) and (quiz or right))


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
