"""Progress as earlier releases kept it, in totals. It is read as the tries that would give them."""

import hashlib
import json
from collections.abc import Iterator
from functools import lru_cache

from ...base.documents import Document, Format
from ...base.errors import PedroError
from ...text import tr
from ..courses.course import owner
from .log import EXERCISE, Try

KEY = "progress"
FORMAT = Format("pedro-progress", 1)
_MOST = 20  # misses or hints, at one question


@lru_cache(maxsize=4)
def tries_in(text: str) -> tuple[Try, ...]:
    """They are undated, and so come before all others. The same totals give the same ids."""
    document = FORMAT.loads(text)
    stars, efforts = document.get("stars"), _part(document, "efforts")
    if not isinstance(stars, dict) or not all(
        type(n) is int and 1 <= n <= 3 for n in stars.values()
    ):
        raise PedroError(tr("This progress file is damaged: each level must have 1 to 3 stars."))
    stories = [_level(key, stars.get(key, 0), efforts.get(key)) for key in {**stars, **efforts}]
    stories += [_exercise(*one) for one in _part(document, "exercises").items()]
    return tuple(
        one._replace(id=_id(number, one), at=number / 64)
        for story in stories
        for number, one in enumerate(story)
    )


def without(text: str, course_id: str) -> str:
    """The totals that are left when one course is reset."""
    document = FORMAT.loads(text)
    parts = {
        name: {key: one for key, one in _part(document, name).items() if owner(key) != course_id}
        for name in ("stars", "efforts")
    }
    return FORMAT.dumps(**parts, exercises=_part(document, "exercises") if course_id else {})


def _level(key: str, stars: int, effort: object) -> Iterator[Try]:
    """An effort did not tell hints from misses, so its slips are all hints."""
    blank = Try("", key, "", None, 0, 0, 0, key=key)
    best = blank._replace(right=True, hints=int(stars < 3), stars=stars)
    match effort:
        case [int(slips), bool(won), [*misread]]:
            if stars and not won:
                yield best
            yield from (blank._replace(misreading=str(one)) for one in misread[:_MOST])
            yield blank._replace(right=won or None, hints=_capped(slips), stars=stars * won)
        case _ if stars:
            yield best


def _exercise(name: str, work: object) -> Iterator[Try]:
    blank = Try("", EXERCISE + name.removeprefix("own:"), "", None, 0, 0, 0, key=EXERCISE + name)
    match work:
        case [bool(right), int(misses), int(hints), bool(saw_solution)]:
            yield from [blank._replace(hints=_capped(hints))] * bool(hints)
            yield from [blank._replace(right=False)] * _capped(misses)
            yield from [blank._replace(right=False, shown=True)] * saw_solution
            yield from [blank._replace(right=True)] * right


def _capped(count: int) -> int:
    return max(0, min(count, _MOST))


def _part(document: Document, name: str) -> Document:
    return part if isinstance(part := document.get(name), dict) else {}


def _id(number: int, try_: Try) -> str:
    return hashlib.sha256(json.dumps([number, try_]).encode()).hexdigest()[:12]
