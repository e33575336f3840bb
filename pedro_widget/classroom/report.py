"""How a class is getting on."""

import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import parse_qs

from ..course.course import Course
from ..course.misreadings import MISREADINGS
from ..course.progress import stars_in
from ..game.files import as_csv
from ..text import listed, shown, tr
from .database import Database

STUCK_MISSES, STUCK_SECONDS = 3, 180


class PupilReport(NamedTuple):
    id: int
    name: str
    place: str
    level: str | None  # the one that they are on
    stuck: bool
    stars: dict[str, int]
    misses: Counter[str]  # by level
    misreadings: frozenset[str]


def register(db: Database, class_id: int, course: Course) -> list[PupilReport]:
    with db.transaction(write=False):
        pupils = db.rows(
            "SELECT id, name, place, since, text FROM pupils"
            " LEFT JOIN belongings ON pupil = id AND key = 'progress' WHERE class = ? ORDER BY id",
            class_id,
        )
        query = "SELECT misses.* FROM misses JOIN pupils ON pupil = id WHERE class = ?"
        all_misses = db.rows(query, class_id)
    reports = []
    for number, name, place, since, progress in pupils:
        own = [miss for miss in all_misses if miss["pupil"] == number]
        misses = sum((Counter({miss["level"]: miss["times"]}) for miss in own), Counter[str]())
        stars = stars_in(progress or "")
        level = parse_qs(place).get("level", [None])[0]
        struggling = misses[level or ""] >= STUCK_MISSES or time.time() - since > STUCK_SECONDS
        stuck = level in course.levels and level not in stars and struggling
        held = frozenset(miss["misreading"] for miss in own if miss["misreading"] in MISREADINGS)
        reports.append(PupilReport(number, name, place, level, stuck, stars, misses, held))
    return reports


def misreadings(pupils: Sequence[PupilReport]) -> list[tuple[str, list[str]]]:
    """Each misreading that somebody has shown, with who; the most common first."""
    held = {key: [one.name for one in pupils if key in one.misreadings] for key in MISREADINGS}
    return sorted(((key, names) for key, names in held.items() if names), key=lambda e: -len(e[1]))


def most_missed(pupils: Sequence[PupilReport], course: Course) -> str:
    misses = sum((pupil.misses for pupil in pupils), Counter[str]())
    return listed(
        tr("{level} ({times}×)", level=shown(course.title_of(level)), times=times)
        for level, times in misses.most_common(3)
    )


def results_csv(db: Database, class_id: int, course: Course) -> bytes:
    """The same in every language, since spreadsheets are built on it."""
    ended = db.rows(
        'SELECT pupil, seat = loser FROM seats JOIN tables ON "table" = id'
        " WHERE class = ? AND loser IS NOT NULL",
        class_id,
    )
    games = Counter((pupil, bool(lost)) for pupil, lost in ended)
    heads = ["nickname", "levels done", "stars", "misses", "games won", "games lost", "misreadings"]
    rows = [
        [
            pupil.name,
            len(pupil.stars),
            sum(pupil.stars.values()),
            pupil.misses.total(),
            games[pupil.id, False],
            games[pupil.id, True],
            "; ".join(MISREADINGS[key].in_csv for key in sorted(pupil.misreadings)),
            *(pupil.stars.get(step, 0) for step in course.steps),
        ]
        for pupil in register(db, class_id, course)
    ]
    return as_csv([[*heads, *course.steps], *rows])
