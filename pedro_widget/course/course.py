"""A course: chapters of levels, and the ways through them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ..engine.errors import unknown
from .level import Level

QUICK = "quick"  # the quick path's name as a lesson


@dataclass(frozen=True)
class Chapter:
    title: str
    icon: str
    steps: tuple[str, ...]  # the names of its levels, or of the guided game
    quiz: Mapping[str, str] = field(default_factory=dict)  # for each question, the level to revisit


@dataclass(frozen=True)
class Course:
    """The same value in every language: pass its titles and texts through `text.shown`."""

    title: str
    chapters: Mapping[str, Chapter]  # by name, in order
    levels: Mapping[str, Level]  # by name
    quick_path: tuple[str, ...] = ()
    guided_game: str | None = None  # the step that is a whole game, not a level
    known_from: Mapping[str, Sequence[str]] = field(default_factory=dict)  # see `undone`

    @cached_property
    def steps(self) -> tuple[str, ...]:
        return tuple(step for chapter in self.chapters.values() for step in chapter.steps)

    def chapter_of(self, step: str) -> str:
        return next(name for name, chapter in self.chapters.items() if step in chapter.steps)

    def title_of(self, step: str) -> str:
        if step == self.guided_game:
            return self.chapters[self.chapter_of(step)].title
        return self.levels[step].title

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
        raise unknown("lesson", lesson, paths, also=self.steps)


def tidy(name: object) -> str:
    """A name as links have it: "No jumping" is "no-jumping"."""
    return "-".join(str(name).lower().replace("_", " ").split())
