"""Answers as Python source, for the teachers' solutions.

For a function it is a `def`, to stand in place of the pupil's. Otherwise it replaces the `...`.
"""

import inspect
import json
from textwrap import dedent
from typing import Any

from .exercise import Exercise
from .marking import right_answers
from .numerals import Numeral


def right_source(exercise: Exercise) -> str:
    if exercise.form == "function":
        return function_source(exercise.truth)
    return literal(right_answers(exercise)[0], exercise.out_of)


def function_source(version: Any) -> str:
    return dedent(version if isinstance(version, str) else inspect.getsource(version)).strip()


def literal(answer: Any, out_of: int = 0) -> str:
    if isinstance(answer, Numeral):
        value = answer.value
        if value.denominator == 1:
            return str(value)
        if out_of and (value * out_of).denominator == 1:
            return f'"{value * out_of}/{out_of}"'
        return f'"{value}"' if answer.places is None else repr(float(value))
    if isinstance(answer, frozenset):
        return f"[{', '.join(map(literal, sorted(answer)))}]"
    if isinstance(answer, tuple):
        return f"({', '.join(map(literal, answer))})"
    return json.dumps(answer, ensure_ascii=False)
