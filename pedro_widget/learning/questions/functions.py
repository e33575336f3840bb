"""Marking a function: on fixed cases, or by the exercise's own judge."""

import ast
import inspect
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from textwrap import dedent
from typing import Any

from ...base.errors import PedroError, quoted
from ...engine import DECK, Card, State
from ...text import tr
from .exercise import Exercise, Finding, said
from .guard import Guarded, Stumble
from .staging import Staging, staging
from .verdict import Verdict

Function = Callable[..., Any]


def mark_function(exercise: Exercise, given: object) -> Verdict:
    if not callable(given):
        advice = tr("Give the function itself: its name, with no quotes and no brackets after it.")
        return Verdict("unclear", advice)
    if _unfinished(given):
        return Verdict("blank")
    function, name = Guarded(given), getattr(given, "__name__", "function")
    try:
        verdict = _judged(exercise, function) if exercise.judge else _tried(exercise, function)
    except Stumble as stumble:
        where, lines = _staged(stumble.arguments), stumble.lines
        reason = tr("`{call}` did not finish.", call=_call(function, stumble.arguments))
        return Verdict("wrong", f"{reason} {stumble.reason}", name, where, lines, function.printed)
    if verdict.status == "wrong" and (named := _mistake(exercise, given)):
        verdict = verdict._replace(diagnosis=f"{named}\n\n{verdict.reason}".strip())
    return verdict._replace(given=name)


def function_from(version: str | Function) -> Function:
    """An author's version: a function, or source whose last `def` is one."""
    if callable(version):
        return version
    tree = ast.parse(dedent(version))
    names = [node.name for node in tree.body if isinstance(node, ast.FunctionDef)]
    if not names:
        raise PedroError(f"A function's answer is a function, or its source: {quoted(version)}.")
    found: dict[str, Any] = {"pedro": import_module("pedro_widget")}
    exec(compile(tree, __file__, "exec"), found)
    function: Function = found[names[-1]]
    return function


def _judged(exercise: Exercise, function: Guarded) -> Verdict:
    assert exercise.judge
    found = exercise.judge(function)
    if not isinstance(found, Finding):
        found = Finding(found) if isinstance(found, str) else Finding("", bool(found))
    where = None if found.position is None else staging(found.position, found.plays)
    status: Any = "right" if found.right else "wrong"
    return Verdict(status, said(found.reason), staging=where, printed=function.last_printed)


def _tried(exercise: Exercise, function: Guarded) -> Verdict:
    assert exercise.cases
    right = function_from(exercise.truth)
    for arguments, same in zip(exercise.cases(), exercise.cases(), strict=True):
        got, expected = function(*arguments), right(*same)
        if got is ...:
            return Verdict("blank")
        if not _same(got, expected):
            reason = (
                tr("`{call}` returned nothing here. Does every way through it end in `return`?")
                if got is None
                else tr("Here `{call}` returned `{got}`, which is not right.")
            )
            reason = reason.format(call=_call(function, arguments), got=quoted(got))
            return Verdict("wrong", reason, "", _staged(arguments), printed=function.printed)
    return Verdict("right", printed=function.last_printed)


def _mistake(exercise: Exercise, function: Function) -> str:
    """The reason of the foreseen version that does in every case what this one does."""
    if not exercise.cases:
        return ""
    for mistake in exercise.foreseen:
        theirs, foreseen = Guarded(function), Guarded(function_from(mistake.answer))
        cases = zip(exercise.cases(), exercise.cases(), strict=True)
        with suppress(Stumble):
            if all(_same(theirs(*one), foreseen(*other)) for one, other in cases):
                return said(mistake.reason)
    return ""


def _same(got: object, expected: object) -> bool:
    if isinstance(expected, float) and isinstance(got, int | float):
        return abs(got - expected) < 1e-9
    if isinstance(expected, list | tuple) and isinstance(got, list | tuple):
        return len(got) == len(expected) and all(map(_same, got, expected))
    try:
        return bool(got == expected)
    except ValueError:  # an array
        return False


def _staged(arguments: Sequence[object]) -> Staging | None:
    """The position among a call's arguments. A card among them walks, if no other comes first."""
    state = next((one for one in arguments if isinstance(one, State)), None)
    if state is None:
        return None
    where = staging(state)
    cards = [Card(one) for one in arguments if isinstance(one, str) and one in DECK]
    return where.filled(cards[:1]) if cards and where.asked == state.order[0] else where


def _call(function: Guarded, arguments: Sequence[object]) -> str:
    def written(argument: object) -> str:
        if isinstance(argument, State):
            return type(argument).__name__.lower()
        return "rng" if hasattr(argument, "getrandbits") else quoted(argument)

    return f"{getattr(function, '__name__', 'function')}({', '.join(map(written, arguments))})"


def _unfinished(function: Function) -> bool:
    """Whether a `...` is still to be filled in."""
    try:
        tree = ast.parse(dedent(inspect.getsource(function)))
    except (OSError, TypeError, SyntaxError):
        return ... in getattr(getattr(function, "__code__", None), "co_consts", ())
    types = {
        id(n) for one in ast.walk(tree) if isinstance(one, ast.Subscript) for n in ast.walk(one)
    }
    return any(
        isinstance(node, ast.Constant) and node.value is ... and id(node) not in types
        for node in ast.walk(tree)
    )
