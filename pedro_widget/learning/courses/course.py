"""A course: chapters of levels, and the ways through them."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ...base.errors import unknown
from ...text import Message
from .exercises import Written
from .guessing import GUESSING

QUICK = "quick"  # the quick path's name as a lesson
OURS = "ours"  # in a link: the level is the built-in course's, whichever course is being served
_GUIDED_GAME = Message("Your first game")


@dataclass(frozen=True)
class Chapter:
    title: str
    icon: str
    steps: tuple[str, ...]  # the names of its levels, of guessing steps, or of the guided game
    quiz: Mapping[str, str] = field(default_factory=dict)  # for each question, the level to revisit


@dataclass(frozen=True)
class Course:
    """The same value in every language: pass its titles and texts through `text.shown`."""

    title: str
    chapters: Mapping[str, Chapter]  # by name, in order
    levels: Mapping[str, Written]  # by name, with its exercises
    quick_path: tuple[str, ...] = ()
    guided_game: str | None = None  # the step that is a whole game, not a level
    known_from: Mapping[str, Sequence[str]] = field(default_factory=dict)  # see `undone`
    id: str = ""  # keeps its stars apart from other courses'. Ours has none.
    warnings: tuple[str, ...] = field(default=(), compare=False)  # for its author

    def __getstate__(self) -> dict[str, object]:
        """No pickle can hold a read-only view."""
        return {k: dict(v) if isinstance(v, Mapping) else v for k, v in vars(self).items()}

    def key(self, step: str) -> str:
        """The name under which a step's tries are kept."""
        return f"{self.id}/{step}" if self.id else step

    @property
    def file_name(self) -> str:
        return f"{tidy(self.title) or 'course'}.toml"

    def stars(self, kept: Mapping[str, int]) -> dict[str, int]:
        """Out of all that a learner has, the stars of this course, by step."""
        return {step: kept[self.key(step)] for step in self.steps if self.key(step) in kept}

    @cached_property
    def steps(self) -> tuple[str, ...]:
        return tuple(step for chapter in self.chapters.values() for step in chapter.steps)

    def chapter_of(self, step: str) -> str:
        return next(name for name, chapter in self.chapters.items() if step in chapter.steps)

    def title_of(self, step: str) -> str:
        if step == self.guided_game:
            chapter = self.chapters[self.chapter_of(step)]
            return chapter.title if len(chapter.steps) == 1 else _GUIDED_GAME
        return self.levels[step].title if step in self.levels else GUESSING[step].title

    def undone(self, steps: Sequence[str], starred: Collection[str]) -> list[str]:
        """The steps still to do: not won, nor known from other levels that teach the same."""
        return [
            step
            for step in steps
            if step not in starred and not {*self.known_from.get(step, [step])} <= {*starred}
        ]

    def route(self, lesson: object) -> tuple[str, ...]:
        """The steps that a lesson's name stands for: the quick path, a chapter, or one step."""
        paths = {QUICK: self.quick_path} if self.quick_path else {}
        paths |= {name: chapter.steps for name, chapter in self.chapters.items()}
        if (name := tidy(lesson)) in paths:
            return paths[name]
        if name in self.steps:
            return (name,)
        raise unknown("chapter", lesson, paths, also=self.steps)


def tidy(name: object) -> str:
    """A name as links have it: "No jumping!" is "no-jumping"."""
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", str(name).lower())))


def owner(key: str) -> str:
    """The id of the course that `Course.key` gave this name."""
    return key.rpartition("/")[0]
