"""How a class is getting on."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple
from urllib.parse import parse_qs

from ...base.files import as_csv
from ...game import profile
from ...learning.courses.course import Course
from ...learning.courses.file import built_in
from ...learning.courses.guessing import GUESSING
from ...learning.levels.misreadings import MISREADINGS
from ...learning.progress.log import in_a_course
from ...text import listed, shown, tr
from ..people.nicknames import pupil_face
from ..people.presence import HERE
from ..store.changes import WORK, topic
from ..store.database import Database

STUCK_MISSES, STUCK_SECONDS = 3, 180


class PupilReport(NamedTuple):
    id: int
    name: str
    place: str
    level: str | None  # the one that they are on
    away: bool
    stuck: bool
    stars: dict[str, int]  # the best that they have had, by `Course.key`
    misses: Counter[str]  # likewise
    misreadings: frozenset[str]  # those that they still hold
    got_past: frozenset[str]
    face: str
    full_name: str  # "" unless they are on the roster

    @property
    def known_as(self) -> str:
        """To the teacher."""
        return self.full_name or self.name


def register(db: Database, class_id: int, course: Course) -> list[PupilReport]:
    reports = []
    for number, name, place, seconds, here, full_name, kept in db.rows(
        f"SELECT id, name, place, coalesce(stopped, ?) - since, {HERE}, full_name, text FROM pupils"
        " LEFT JOIN belongings ON pupil = id AND key = ? WHERE class = ? ORDER BY id",
        *(time.time(), profile.KEY, class_id),
    ):
        own = topic(WORK, number)
        stars, misses, held, past = db.remembered(own, [own], partial(_work_of, db, number))
        level = _level_at(place, course)
        key = course.key(level) if level else ""
        struggling = misses[key] >= STUCK_MISSES or seconds > STUCK_SECONDS
        stuck = bool(here) and level in course.levels and key not in stars and struggling
        reports.append(
            PupilReport(
                *(number, name, place, level, not here, stuck),
                *(stars, misses, held, past, pupil_face(number, kept), full_name),
            )
        )
    return reports


def _work_of(
    db: Database, pupil: int
) -> tuple[dict[str, int], Counter[str], frozenset[str], frozenset[str]]:
    """Their stars and misses, the misreadings that they hold, and those that they got past."""
    stars, misses, won_last = dict[str, int](), Counter[str](), dict[str, int]()
    shown_last = defaultdict[str, dict[str, int]](dict)  # by misreading, and then by level
    for key, won, misreading, times, best, last in db.rows(
        "SELECT key, won, misreading, count(*), max(stars), max(rowid) FROM tries"
        " WHERE pupil = ? AND key != '' AND won NOTNULL GROUP BY key, won, misreading",
        pupil,
    ):
        if best > stars.get(key, 0):
            stars[key] = best
        if won:
            won_last[key] = max(last, won_last.get(key, 0))
        elif in_a_course(key):
            misses[key] += times
            if misreading in MISREADINGS:
                shown_last[misreading][key] = last

    def is_past(misreading: str) -> bool:
        """By a later win where they showed it, or at the level that is about it."""
        shown_at, lesson = shown_last[misreading], MISREADINGS[misreading].lesson
        wins = (n for key, n in won_last.items() if key in shown_at or _step(key) == lesson)
        return max(wins, default=0) > max(shown_at.values())

    past = frozenset(filter(is_past, shown_last))
    return stars, misses, frozenset(shown_last) - past, past


def _step(key: str) -> str:
    return key.rpartition("/")[2]


def _level_at(place: str, course: Course) -> str | None:
    level = parse_qs(place).get("level", [""])[0]
    return level if level in course.steps else None


def misreadings(pupils: Sequence[PupilReport]) -> list[tuple[str, list[str]]]:
    """Each misreading that somebody still holds, with who; the most common first."""
    return _commonest_first([(pupil.known_as, pupil.misreadings) for pupil in pupils])


def got_past(pupils: Sequence[PupilReport]) -> list[tuple[str, list[str]]]:
    return _commonest_first([(pupil.known_as, pupil.got_past) for pupil in pupils])


def _commonest_first(shown_by: Sequence[tuple[str, frozenset[str]]]) -> list[tuple[str, list[str]]]:
    who = {key: [name for name, keys in shown_by if key in keys] for key in MISREADINGS}
    return sorted(((key, names) for key, names in who.items() if names), key=lambda e: -len(e[1]))


def most_missed(pupils: Sequence[PupilReport], course: Course) -> str:
    keys = {step: course.key(step) for step in course.steps}
    by_step = Counter({step: sum(one.misses[key] for one in pupils) for step, key in keys.items()})
    return listed(
        tr("{level} ({times}×)", level=shown(course.title_of(step)), times=times)
        for step, times in by_step.most_common(3)
        if times
    )


# The first release's chapters. Their columns stay where they were, whatever the course's order.
_FIRST_COLUMNS = (
    *("cards", "stones", "falls", "sombrero", "piranhas", "pay", "empty", "winning", "duel"),
    *("tactics", "presets", "first-game", "check"),
)


def results_csv(db: Database, class_id: int, course: Course) -> bytes:
    """The same in every language, since spreadsheets are built on it.

    A teacher's course adds its columns after ours. The guessing steps come last, once played.
    """
    ours = built_in()
    chapters = [ours.chapters[name] for name in _FIRST_COLUMNS if name in ours.chapters]
    earlier = [step for chapter in chapters for step in chapter.steps]
    keys = dict.fromkeys([*ours.steps, *map(course.key, course.steps)])
    pupils = register(db, class_id, course)
    later = [key for key in keys if key not in (*earlier, *GUESSING)]
    later += [step for step in GUESSING if any(step in pupil.stars for pupil in pupils)]
    seats = db.rows(
        "SELECT pupil, CASE WHEN last_turn IS NOT NULL THEN 'left' WHEN seat = loser THEN 'lost'"
        " WHEN loser IS NOT NULL THEN 'won' END"
        ' FROM seats JOIN tables ON "table" = id WHERE class = ?',
        class_id,
    )
    games = Counter(map(tuple, seats))
    heads = ["nickname", "levels done", "stars", "misses", "games won", "games lost", "misreadings"]
    rows = [
        [
            pupil.name,
            len(pupil.stars),
            sum(pupil.stars.values()),
            pupil.misses.total(),
            games[pupil.id, "won"],
            games[pupil.id, "lost"],
            _in_csv(pupil.misreadings),
            *(pupil.stars.get(step, 0) for step in earlier),
            _in_csv(pupil.got_past),
            games[pupil.id, "left"],
            *(pupil.stars.get(step, 0) for step in later),
        ]
        for pupil in pupils
    ]
    return as_csv([[*heads, *earlier, "got past", "games left", *later], *rows])


def _in_csv(keys: Iterable[str]) -> str:
    return "; ".join(MISREADINGS[key].in_csv for key in sorted(keys))
