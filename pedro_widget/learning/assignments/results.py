"""The results in a saved notebook's outputs, read as tries. The notebook is never run."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from ...base.errors import PedroError
from ...text import tr
from ..progress.log import EXERCISE, HANDED, MAX_ANSWER, MAX_TRIES, Try, in_order, read_tries

MEDIA_TYPE = "application/vnd.pedro.result+json"  # of the outputs that hold a notebook's results
FORMAT, VERSION = "pedro-result", 2
_MAX_MISSES = 20  # made up for one exercise
_HEADING = re.compile(r"^# +(.*\w.*)", re.MULTILINE)
_FIRST_WORDS = r"""[^"'\n]{0,200}"""
_CALL = re.compile(
    r"""\b(Exercise|check)\(\s*(?:name\s*=\s*)?["']([\w-]{1,200})["']"""
    rf"""(?:\s*,\s*(?:question\s*=\s*)?\w?["']+({_FIRST_WORDS}))?"""
)

Result = Mapping[str, Any]
Row = list[Any]


class Outline(NamedTuple):
    """What a notebook asks, whether or not it was answered."""

    headings: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()
    own: Mapping[str, str] = {}  # those that its code defines, each with its first words


class Saved(NamedTuple):
    tries: tuple[Try, ...] = ()  # the notebook's own
    earlier: tuple[Try, ...] = ()  # which version 1 took from the login, so they may be anybody's
    runs: frozenset[str] = frozenset()  # of the kernels that wrote them
    outline: Outline = Outline()
    was_run: bool = False


def read_results(text: str) -> Saved:
    damaged = PedroError(tr("It is not a notebook, or is damaged. Ask for it again."))
    try:
        results = list(_results(notebook := json.loads(text)))
        outline = _outline(notebook)
        rows = [_rows(result) for result in results]
        own, earlier = (_tries(row for pair in rows for row in pair[n]) for n in range(2))
        runs = frozenset(result["run"] for result in results if result.get("run"))
    except PedroError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise damaged from error
    if own is None or earlier is None:
        raise damaged
    return Saved(own, earlier, runs, outline, bool(results))


def first_words(question: str) -> str:
    """As much of it as is read from a notebook's code."""
    return str(re.findall(_FIRST_WORDS, question)[0])


def outline_in(found: object) -> Outline:
    """From JSON that anybody may have written."""
    match found:
        case [list(headings), list(questions), dict(own)] if len(questions) <= MAX_TRIES and all(
            isinstance(text, str) and len(text) <= MAX_ANSWER
            for text in (*headings, *questions, *own, *own.values())
        ):
            return Outline(tuple(headings[:20]), tuple(questions), own)
    raise TypeError(found)


def _results(notebook: Any) -> Iterator[Result]:
    bundles = [out.get("data", {}) for cell in notebook["cells"] for out in cell.get("outputs", ())]
    results = [bundle[MEDIA_TYPE] for bundle in bundles if MEDIA_TYPE in bundle]
    if len(results) > MAX_TRIES:
        raise PedroError(tr("It holds more than {n} results.", n=MAX_TRIES))
    for result in results:
        if result["version"] > VERSION:
            raise PedroError(tr("It is from a newer release. Upgrade pedro-widget."))
        yield result


def _outline(notebook: Any) -> Outline:
    """An exercise whose cell was never run is known from the code."""
    headings, asked, defined = list[str](), list[str](), dict[str, str]()
    for cell in notebook["cells"]:
        source = "".join(cell.get("source", ()))
        if cell.get("cell_type") == "markdown":
            headings += [" ".join(h.split()) for h in _HEADING.findall(re.sub("[*`]", "", source))]
        elif cell.get("cell_type") != "raw":
            calls = _CALL.findall(re.sub(r"(?m)^[ \t]*#.*", "", source))
            shown = [one for one in _results({"cells": [cell]}) if "name" in one]
            asked += [EXERCISE + name for _, name, _ in calls]
            asked += [EXERCISE + one["name"] for one in shown]
            defined |= {EXERCISE + name: text for call, name, text in calls if call == "Exercise"}
            defined |= {EXERCISE + one["name"]: "" for one in shown if one["kind"] == "lesson"}
    return Outline(tuple(headings[:20]), tuple(dict.fromkeys(asked)), defined)


def _tries(rows: Iterable[Row]) -> tuple[Try, ...] | None:
    """Several outputs may hold one try, each as it stood when that output was written."""
    ripest: dict[tuple[str, str], Row] = {}
    for row in rows:
        both = row, ripest.get((row[0], row[1]), row)
        ripest[row[0], row[1]] = max(both, key=lambda one: (one[3] is not None, one[4]))
    return read_tries(list(ripest.values()))


def _rows(result: Result) -> tuple[list[Row], list[Row]]:
    """Its own tries, and the earlier ones."""
    if result["version"] > 1:
        return result["tries"], result.get("unproven", [])
    if result["kind"] == "lesson":
        return _of_an_old_lesson(result)
    rows = list(_of_an_old_exercise(result)) if result["kind"] == "exercise" else []
    return ([], rows) if result.get("earlier") else (rows, [])


def _of_an_old_exercise(result: Result) -> Iterator[Row]:
    """It has only totals, so the misses come first, and what they answered is not known."""
    right, wrong = result["status"] == "right", result["status"] == "wrong"
    misses = max(result["misses"] + result["saw_solution"], wrong)
    answer = " ".join((result["answer"] or "").split())[:200] if right or wrong else ""
    question, at = EXERCISE + result["name"], result.get("at", 0)
    return _story(question, answer, right, misses, result["hints"], at)


def _of_an_old_lesson(result: Result) -> tuple[list[Row], list[Row]]:
    """Of what happened before the cell last ran, only the stars tell. Under three means a miss."""
    tries, at = [Try(*row) for row in result.get("tries", ())], result.get("at", 0)
    own, earlier = [list(one[:HANDED]) for one in tries], list[Row]()
    before = result.get("earlier", {})
    won = {level: stars for level, stars in result["stars"].items() if stars}
    for level, stars in {**won, **before}.items():
        there = in_order(level, tries)
        began = there[0].at - 2 if there else at
        if level in before:
            earlier += _story(level, "", True, int(stars < 3), 0, began)
        elif not there:
            own += _story(level, "", True, int(stars < 3), 0, began)
        elif stars < 3 and there[0].right and not there[0].hints:
            own += _story(level, "", False, 1, 0, began)
    return own, earlier


def _story(
    question: str, answer: str, right: bool, misses: int, hints: int, at: float
) -> Iterator[Row]:
    """Each hint has a row, undated, so that a later save of the same notebook only adds rows.

    A row has its place in the story for an id, which is unique only within its question.
    """
    misses = min(misses, _MAX_MISSES)
    for number in range(min(hints, _MAX_MISSES)):
        yield [f"hint {number}", question, "", None, 1, 0, 0]
    for number in range(1, misses + 1):
        given = answer if number == misses and not right else ""
        yield [f"miss {number}", question, given, False, 0, 0, at]
    if right:
        yield ["right", question, answer, True, 0, 0, at and at + 1]
