"""A file that a teacher has received: a hand-in file, or a saved notebook, which is never run."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import PureWindowsPath
from typing import Any

from ...base.errors import PedroError
from ...base.files import MAX_BYTES, decode
from ...game.names import read_name
from ...inbox.senders import sender_of
from ...text import tr
from ..courses.course import Course
from .assignment import EXERCISE
from .hand_in import MAX_NAME, HandIn, read_codes
from .marks import in_order
from .tries import MAX_TRIES, Log, Try, read_tries

MEDIA_TYPE = "application/vnd.pedro.result+json"  # of the outputs that hold a notebook's results
FORMAT, VERSION = "pedro-result", 1
_MAX_MISSES = 20  # kept for one exercise

# One of our lessons' own names, such as "2-falls", and what a second download adds.
_NOT_A_NAME = re.compile(
    r"(?<![^\W_])\d\d?-(?:cards|falls|sombrero|pay|game|counting|simulating|knowing|fairness"
    r"|safe-cards|stones|fair-fight|proof)(?![^\W_])|\(\d+\)|-Copy\d+|^Untitled\d*$|^start$"
)


def read_hand_in(file_name: str, data: bytes) -> HandIn:
    """A refusal names the file."""
    try:
        if len(data) > MAX_BYTES:
            raise PedroError(tr("It is too big: the limit is {n} MB.", n=MAX_BYTES // 10**6))
        text = decode(data)
        if text.lstrip().startswith("{") and not text.lstrip().startswith("{\\rtf"):
            return _from_a_notebook(file_name, text)
        return _from_a_code(text)
    except PedroError as error:
        raise PedroError(tr("{file}: {problem}", file=file_name[-200:], problem=error)) from error


def _from_a_code(text: str) -> HandIn:
    match read_codes(text):
        case [HandIn() as hand_in]:
            return hand_in
        case [PedroError() as error]:
            raise error
        case []:
            raise PedroError(
                tr("It is neither a hand-in file (.txt) nor a saved notebook (.ipynb).")
            )
    raise PedroError(tr("It holds several codes. Open it, and paste them instead."))


def _from_a_notebook(file_name: str, text: str) -> HandIn:
    try:
        rows = [row for result in _results(json.loads(text)) for row in _rows(result)]
    except PedroError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise PedroError(tr("It is not a notebook, or is damaged. Ask for it again.")) from error
    if not rows:
        raise PedroError(tr("It holds no answers. Ask for it again, saved after the work is done."))
    pupil = _pupil(file_name)
    tries = read_tries([[_id(pupil, *row[:2]), *row[1:]] for row in rows])
    if tries is None:
        raise PedroError(tr("It is not a notebook, or is damaged. Ask for it again."))
    return HandIn(pupil, "", tuple({one.id: one for one in tries}.values()))


def lesson_story(course: Course, log: Log, earlier: Mapping[str, int]) -> dict[str, object]:
    """For a lesson's result: each try in its widget, and the stars from before the cell ran."""
    steps = {course.key(step): step for step in course.steps}
    tries = [
        one._replace(question=steps[one.question]) for one in log.tries("") if one.question in steps
    ]
    return {"tries": [list(one) for one in tries], "earlier": earlier}


def _results(notebook: Any) -> Iterator[Mapping[str, Any]]:
    bundles = [out.get("data", {}) for cell in notebook["cells"] for out in cell.get("outputs", ())]
    results = [bundle[MEDIA_TYPE] for bundle in bundles if MEDIA_TYPE in bundle]
    if len(results) > MAX_TRIES:
        raise PedroError(tr("It holds more than {n} results.", n=MAX_TRIES))
    for result in results:
        if result["version"] > VERSION:
            raise PedroError(tr("It is from a newer release. Upgrade pedro-widget."))
        yield result


def _rows(result: Mapping[str, Any]) -> Iterator[list[Any]]:
    """Tries as `read_tries` takes them. Those made up from totals have their place for an id.

    An exercise has only totals, so the misses come first, and what they answered is not known.
    """
    at = result.get("at", 0)
    if result["kind"] == "lesson":
        yield from _lesson(result, at)
    elif result["kind"] == "exercise":
        right, wrong = result["status"] == "right", result["status"] == "wrong"
        misses = max(result["misses"] + result["saw_solution"], wrong)
        answer = " ".join((result["answer"] or "").split())[:200] if right or wrong else ""
        yield from _story(EXERCISE + result["name"], answer, right, misses, result["hints"], at)


def _lesson(result: Mapping[str, Any], at: float) -> Iterator[list[Any]]:
    """Of what happened before the cell last ran, only the stars tell. Under three means a miss."""
    tries = [Try(*row) for row in result.get("tries", ())]
    won = {level: stars for level, stars in result["stars"].items() if stars}
    for level, stars in {**won, **result.get("earlier", {})}.items():
        own = in_order(level, tries)
        if not own or level in result.get("earlier", {}):
            yield from _story(level, "", True, int(stars < 3), 0, own[0].at - 2 if own else at)
        elif stars < 3 and own[0].right and not own[0].hints:
            yield from _story(level, "", False, 1, 0, own[0].at - 2)
    yield from map(list, tries)


def _story(
    question: str, answer: str, right: bool, misses: int, hints: int, at: float
) -> Iterator[list[Any]]:
    """Each hint has a row, undated, so that a later save of the same notebook only adds rows."""
    misses = min(misses, _MAX_MISSES)
    for number in range(min(hints, _MAX_MISSES)):
        yield [f"hint {number}", question, "", None, 1, 0, 0]
    for number in range(1, misses + 1):
        given = answer if number == misses and not right else ""
        yield [f"miss {number}", question, given, False, 0, 0, at]
    if right:
        yield ["right", question, answer, True, 0, 0, at and at + 1]


def _id(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]


def _pupil(file_name: str) -> str:
    if sender := sender_of(file_name):
        return read_name(sender.name, MAX_NAME)
    stem = PureWindowsPath(unicodedata.normalize("NFC", file_name)).stem  # with / or \
    if not (name := _NOT_A_NAME.sub("", stem).replace("_", " ").strip(" -.,")):
        raise PedroError(tr("Its name does not say whose it is. Rename it, as in Ana Lopez.ipynb."))
    return read_name(name, MAX_NAME)
