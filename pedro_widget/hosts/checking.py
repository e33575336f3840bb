"""`check`, and exercises of a teacher's own."""

from dataclasses import dataclass

from ..course.exercises import exercise, units
from ..course.exercises.exercise import said
from ..course.exercises.marking import mark
from ..engine.errors import unknown


class Exercise(exercise.Exercise):
    """An exercise of your own."""


@dataclass(frozen=True)
class Result:
    name: str
    status: str
    reason: str

    def __bool__(self) -> bool:
        return self.status == "right"


def check(name: str | exercise.Exercise, answer: object = ...) -> Result:
    """Mark an answer. The result is true when it is right."""
    found = name if isinstance(name, exercise.Exercise) else units.find(name)
    if found is None:
        raise unknown("exercise", name, [one.name for one in units.built_in()])
    verdict = mark(found, answer)
    reason = said(found.question) if verdict.status == "blank" else verdict.reason
    return Result(found.name, verdict.status, reason)
