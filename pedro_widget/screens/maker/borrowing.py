"""The sheet from which levels of the built-in course are borrowed."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ...art.html import icon
from ...learning.courses.course import Course
from ...learning.courses.exercises import Written
from ...learning.courses.file import built_in
from ...page.page import Action, Page
from ...text import shown, tr
from .controls import thumbnail


def level_button(
    ui: Page, name: str, level: Written, action: Action, note: str = "", pressed: bool | None = None
) -> h.Element:
    title = shown(level.title).strip() or tr("No title")
    inside: h.Node = [thumbnail(level), h.b[title], note and [" ", h.small[note]]]
    label = f"{title}. {note}" if note else title
    return ui.button(name, label, action, "plot", inside=inside, pressed=pressed)


def our_levels(
    ui: Page,
    pick: Callable[[str], object],
    course: Course | None = None,
    pick_all: Callable[[list[str]], object] | None = None,
) -> h.Node:
    """Chapter by chapter. Those that are in `course` are pressed."""
    ours, parts = built_in(), []
    for name, chapter in ours.chapters.items():
        if not (steps := [step for step in chapter.steps if step in ours.levels]):
            continue
        title = shown(chapter.title)
        whole = pick_all and ui.button(
            f"all:{name}",
            tr("Add all of {title}", title=title),
            partial(pick_all, steps),
            inside=tr("Add all"),
        )
        levels = [
            level_button(
                ui,
                f"ours:{step}",
                ours.levels[step],
                partial(pick, step),
                pressed=step in course.steps if course else None,
            )
            for step in steps
        ]
        parts += [
            h.div(".pp-heading")[icon(chapter.icon), h.h3[title], whole],
            h.div(".pp-plots")[levels],
        ]
    return parts
