"""The notebooks' exercises, by unit. A unit is loaded only when it is needed."""

from collections.abc import Iterator, Sequence
from importlib import import_module

from ..learning.questions.exercise import Exercise
from ..text import Message

UNITS = {
    "rules": Message("The rules"),
    "chance": Message("Chance"),
    "guessing": Message("Guessing"),
    "bots": Message("A first bot"),
}


def exercises_of(unit: str) -> Sequence[Exercise]:
    exercises: Sequence[Exercise] = import_module(f"{__package__}.{unit}").EXERCISES
    return exercises


def built_in() -> Iterator[Exercise]:
    for unit in UNITS:
        yield from exercises_of(unit)


def find(name: str) -> Exercise | None:
    return next((exercise for exercise in built_in() if exercise.name == name), None)
