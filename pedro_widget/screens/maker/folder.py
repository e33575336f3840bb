"""A course in the making, and its levels, as they are kept.

Each level has a key of its own, and all is read afresh for each change. So two tabs never undo
each other's work, and a level is found even if no chapter names it.
"""

from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import lru_cache
from random import Random
from urllib.parse import quote

from ...base.documents import Document, Format, open_stored
from ...base.storage import Storage
from ...learning.courses.course import Chapter, Course
from ...learning.courses.exercises import (
    TYPES,
    CourseExercise,
    Written,
    exercise_from,
    is_well_formed,
    position_of,
)
from ...learning.courses.file import built_in
from ...learning.courses.guessing import GUESSING
from ...learning.levels.link import as_data, from_data
from ...text import Message, shown
from .aim import Aim
from .painting import ground

MAKE = "make"  # the link
PREFIX = "maker:"  # then a folder's name; and for a level, ":" and its own
FORMAT = Format(
    "pedro-draft", 2, Message("This is not a draft."), Message("A draft cannot be opened.")
)


class DraftCourse:
    def __init__(self, storage: Storage, name: str) -> None:
        self.storage, self.name, self.key = storage, name, PREFIX + name

    @staticmethod
    def all(storage: Storage) -> list["DraftCourse"]:
        names = {key.split(":")[1] for key in storage.keys_from(PREFIX)}
        return [DraftCourse(storage, name) for name in sorted(names)]

    def link(self, level: str = "") -> str:
        return f"{MAKE}={self.name}" + (f"&edit={quote(level)}" if level else "")

    def add(self, level: Written, rng: Random) -> str:
        """Gives its name, which it keeps for good."""
        self.storage.write(self.key_of(name := new_name(rng, "level-")), level_text(level))
        return name

    def key_of(self, level: str) -> str:
        return f"{self.key}:{level}"

    def keys(self) -> list[str]:
        keys = self.storage.keys()
        return [key for key in keys if f"{key}:".startswith(f"{self.key}:")]

    @property
    def outline(self) -> Course:
        """The course without its levels."""
        if text := self.storage.read(self.key):
            return _read_outline(text)
        first = {"chapter-1": Chapter(Message("First chapter"), "flag", ())}
        return Course(Message("My course"), first, {}, id=f"course-{self.name}")

    def level(self, name: str) -> Written | None:
        return _read_level(text) if (text := self.storage.read(self.key_of(name))) else None

    @property
    def levels(self) -> dict[str, Written]:
        """Those made here, whether or not they are in a chapter."""
        names = (key.removeprefix(f"{self.key}:") for key in self.keys() if key != self.key)
        return {name: level for name in names if (level := self.level(name))}

    @property
    def course(self) -> Course:
        """As far as it goes: empty chapters, and mentions of levels that are gone, are left out."""
        outline, known = self.outline, {**built_in().levels, **self.levels}
        steps = [step for step in outline.steps if step in (*known, *GUESSING, outline.guided_game)]
        chapters = {
            name: replace(
                chapter,
                steps=kept,
                quiz={a: b for a, b in chapter.quiz.items() if a in kept and b in steps},
            )
            for name, chapter in outline.chapters.items()
            if (kept := tuple(step for step in chapter.steps if step in steps))
        }
        return replace(
            outline,
            chapters=chapters,
            levels={step: known[step] for step in steps if step in known},
            quick_path=tuple(step for step in outline.quick_path if step in steps),
            guided_game=outline.guided_game if outline.guided_game in steps else None,
            known_from={a: b for a, b in outline.known_from.items() if {a, *b} <= {*steps}},
        )

    def texts_of(self, course: Course) -> dict[str, str]:
        """What this folder would hold, by key, if it held that course."""
        ours = built_in().levels
        own = {name: level for name, level in course.levels.items() if level != ours.get(name)}
        levels = {self.key_of(name): level_text(level) for name, level in own.items()}
        return {self.key: outline_text(course), **levels}

    def set_aside_damage(self) -> str:
        """Says what it did, if anything."""
        loss, told = Message("One of your drafts was set aside. The rest is here."), ""
        for key in self.keys():
            read = _read_outline if key == self.key else _read_level
            told = open_stored(self.storage, key, read, loss)[1] or told
        return told


def new_name(rng: Random, kind: str = "") -> str:
    """Never one that was used before, or a new level would inherit an old one's stars."""
    return f"{kind}{rng.getrandbits(24):06x}"


def level_text(level: Written) -> str:
    if isinstance(level, CourseExercise):
        return FORMAT.dumps(exercise=level.table)
    return FORMAT.dumps(level=as_data(level))


def outline_text(course: Course) -> str:
    chapters = {
        name: asdict(replace(chapter, title=shown(chapter.title), quiz=dict(chapter.quiz)))
        for name, chapter in course.chapters.items()
    }
    ways = {"quick_path": course.quick_path, "known_from": dict(course.known_from)}
    head = {"id": course.id, "title": shown(course.title), "guided_game": course.guided_game}
    return FORMAT.dumps(**head, chapters=chapters, **ways)


@lru_cache(maxsize=256)
def _read_level(text: str) -> Written:
    def build(document: Document) -> Written:
        table = document.get("exercise", {})
        if not all(isinstance(v, TYPES[k]) and is_well_formed(k, v) for k, v in table.items()):
            raise TypeError(table)
        written = exercise_from(table) if table else from_data(document["level"])
        if level := position_of(written):  # all that the editor relies on
            _ = ground(level.board), level.cast, Aim.of(level).flags
        return written

    return FORMAT.read(text, build)


@lru_cache(maxsize=8)
def _read_outline(text: str) -> Course:
    def build(document: Document) -> Course:
        chapters = {
            name: Chapter(**{**chapter, "steps": tuple(chapter["steps"])})
            for name, chapter in document["chapters"].items()
        }
        ways = tuple(document["quick_path"]), document["guided_game"], document["known_from"]
        course = Course(document["title"], chapters, {}, *ways, id=document["id"])
        if not all(isinstance(word, str) for word in _words_in(course)):
            raise TypeError(course)
        return course

    return FORMAT.read(text, build)


def _words_in(outline: Course) -> Iterator[object]:
    yield from (outline.id, outline.title, outline.guided_game or "", *outline.quick_path)
    for one in outline.chapters.values():
        yield from (one.title, one.icon, *one.steps, *one.quiz.values())
    for steps in outline.known_from.values():
        yield from steps
