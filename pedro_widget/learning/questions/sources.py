"""Answers as Python source, for the teachers' solutions and for tests.

For a function it is a `def`, to stand in place of the pupil's. Otherwise it replaces the `...`.
"""

import inspect
import json
from textwrap import dedent
from typing import Any

from .exercise import Exercise, said
from .marking import mark, right_answers
from .numerals import Numeral
from .reading import read


def right_source(exercise: Exercise) -> str:
    if exercise.form == "function":
        return _function(exercise.truth)
    return _literal(right_answers(exercise)[0], exercise.out_of)


def wrong_sources(exercise: Exercise) -> list[tuple[str, str]]:
    """Each foreseen mistake, with words that its result's `reason` must contain."""
    if exercise.form == "function":
        return [(_function(one.answer), said(one.reason)) for one in exercise.foreseen]
    return [
        (_literal(read(exercise, one.answer)), said(one.reason))
        for one in exercise.foreseen
        if mark(exercise, one.answer).status == "wrong"
    ]


def _function(version: Any) -> str:
    return dedent(version if isinstance(version, str) else inspect.getsource(version)).strip()


def _literal(answer: Any, out_of: int = 0) -> str:
    if isinstance(answer, Numeral):
        value = answer.value
        if value.denominator == 1:
            return str(value)
        if out_of and (value * out_of).denominator == 1:
            return f'"{value * out_of}/{out_of}"'
        return f'"{value}"' if answer.places is None else repr(float(value))
    if isinstance(answer, frozenset):
        return f"[{', '.join(map(_literal, sorted(answer)))}]"
    if isinstance(answer, tuple):
        return f"({', '.join(map(_literal, answer))})"
    return json.dumps(answer, ensure_ascii=False)
