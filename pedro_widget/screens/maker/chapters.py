"""Arranging a course's chapters. Each change gives a new course, and no name ever changes."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from ...learning.courses.course import Chapter, Course
from ...learning.courses.reader import ICONS
from ...text import tr


def with_chapter(course: Course) -> Course:
    taken = {*course.chapters, *course.steps}
    name = next(name for n in count(1) if (name := f"chapter-{n}") not in taken)
    so_far = len(course.chapters)
    chapter = Chapter(tr("Chapter {n}", n=so_far + 1), ICONS[so_far % len(ICONS)], ())
    return replace(course, chapters={**course.chapters, name: chapter})


def changed(course: Course, name: str, **news: Any) -> Course:
    chapters = {n: replace(c, **news) if n == name else c for n, c in course.chapters.items()}
    return replace(course, chapters=chapters)


def without_chapter(course: Course, name: str) -> Course:
    return replace(course, chapters={n: c for n, c in course.chapters.items() if n != name})


def chapter_moved(course: Course, name: str, by: int) -> Course:
    order = _moved(list(course.chapters), name, by)
    return replace(course, chapters={n: course.chapters[n] for n in order})


def with_steps(course: Course, steps: Sequence[str], chapter: str = "") -> Course:
    """At the end of that chapter, or else of the last."""
    course = course if course.chapters else with_chapter(course)
    name = chapter if chapter in course.chapters else list(course.chapters)[-1]
    new = [step for step in steps if step not in course.steps]
    return changed(course, name, steps=(*course.chapters[name].steps, *new))


def without_step(course: Course, step: str) -> Course:
    if step not in course.steps:
        return course
    name = course.chapter_of(step)
    return changed(course, name, steps=tuple(s for s in course.chapters[name].steps if s != step))


def step_moved(course: Course, step: str, by: int) -> Course:
    """Past the end of its chapter, it goes on into the next."""
    if step not in course.steps:
        return course
    name, names = course.chapter_of(step), list(course.chapters)
    steps = list(course.chapters[name].steps)
    if 0 <= steps.index(step) + by < len(steps):
        return changed(course, name, steps=tuple(_moved(steps, step, by)))
    if not 0 <= (at := names.index(name) + by) < len(names):
        return course
    there = course.chapters[names[at]].steps
    arrived = (step, *there) if by > 0 else (*there, step)
    return changed(without_step(course, step), names[at], steps=arrived)


def _moved(names: list[str], name: str, by: int) -> list[str]:
    if name in names:
        at = names.index(name)
        names.insert(max(0, at + by), names.pop(at))
    return names
