"""How a class is getting on."""

import time
from collections import Counter
from typing import NamedTuple
from urllib.parse import parse_qs

from ..course.misreadings import MISREADINGS
from ..course.progress import stars_in
from ..course.syllabus import LEVELS, WHOLE_COURSE, title_of
from ..game.files import as_csv
from ..text import listed
from .database import Database

STUCK_MISSES, STUCK_SECONDS = 3, 180


class Line(NamedTuple):
    """One pupil."""

    id: int
    name: str
    place: str
    level: str | None  # the one that they are on
    stuck: bool
    stars: dict[str, int]
    misses: Counter[str]  # by level
    misreadings: frozenset[str]


def register(db: Database, class_id: int) -> list[Line]:
    with db.transaction(write=False):
        pupils = db.rows(
            "SELECT id, name, place, since, text FROM pupils"
            " LEFT JOIN belongings ON pupil = id AND key = 'progress' WHERE class = ? ORDER BY id",
            class_id,
        )
        query = "SELECT misses.* FROM misses JOIN pupils ON pupil = id WHERE class = ?"
        all_misses = db.rows(query, class_id)
    lines = []
    for number, name, place, since, progress in pupils:
        own = [miss for miss in all_misses if miss["pupil"] == number]
        misses = sum((Counter({miss["level"]: miss["times"]}) for miss in own), Counter[str]())
        stars = stars_in(progress) if progress else {}
        level = parse_qs(place).get("level", [None])[0]
        struggling = misses[level or ""] >= STUCK_MISSES or time.time() - since > STUCK_SECONDS
        stuck = level in LEVELS and level not in stars and struggling
        held = frozenset(miss["misreading"] for miss in own) & MISREADINGS.keys()
        lines.append(Line(number, name, place, level, stuck, stars, misses, frozenset(held)))
    return lines


def misreadings(lines: list[Line]) -> list[tuple[str, list[str]]]:
    """Each misreading that somebody has shown, with who; the most common first."""
    held = {key: [line.name for line in lines if key in line.misreadings] for key in MISREADINGS}
    return sorted(((key, names) for key, names in held.items() if names), key=lambda e: -len(e[1]))


def most_missed(lines: list[Line]) -> str:
    misses = sum((line.misses for line in lines), Counter[str]())
    return listed(f"{title_of(level)} ({times}×)" for level, times in misses.most_common(3))


def results_csv(db: Database, class_id: int) -> bytes:
    ended = db.rows(
        'SELECT pupil, seat = loser FROM seats JOIN tables ON "table" = id'
        " WHERE class = ? AND loser IS NOT NULL",
        class_id,
    )
    games = Counter((pupil, bool(lost)) for pupil, lost in ended)
    heads = ["nickname", "levels done", "stars", "misses", "games won", "games lost", "misreadings"]
    rows = [
        [
            line.name,
            len(line.stars),
            sum(line.stars.values()),
            line.misses.total(),
            games[line.id, False],
            games[line.id, True],
            "; ".join(MISREADINGS[key].belief for key in sorted(line.misreadings)),
            *(line.stars.get(step, 0) for step in WHOLE_COURSE),
        ]
        for line in register(db, class_id)
    ]
    return as_csv([[*heads, *WHOLE_COURSE], *rows])
