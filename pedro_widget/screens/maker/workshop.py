"""The screen on which levels are gathered into a course."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from ...art.html import icon
from ...base.slow import Unfinished
from ...learning.courses.course import Chapter, Course
from ...learning.courses.exercises import Written
from ...learning.courses.file import built_in
from ...learning.courses.guessing import GUESSING
from ...learning.courses.reader import ICONS, MAX_CHAPTERS
from ...page.page import Action, Page
from ...page.riverside import riverside
from ...page.session import Session
from ...text import Message, shown, tr
from . import chapters
from . import course_files as keeping
from .borrowing import level_button, our_levels
from .controls import line, tool
from .draft import STARTER
from .folder import DraftCourse, outline_text
from .history import History
from .verdict import unsolved


class Workshop:
    def __init__(self, session: Session, folder: DraftCourse) -> None:
        self.session, self.folder, self._history = session, folder, History(folder.storage)

    def draw(self, ui: Page) -> h.Node:
        session, folder = self.session, self.folder
        course, own = folder.outline, folder.levels
        failing = self._failing(own)
        next_step = (
            tr("Tap a level to open it. When all is ready, save the course as a file.")
            if course.steps or own
            else tr("Fill a chapter with new levels, or with some of ours.")
        )
        ui.speech.append(next_step)
        others = partial(
            session.open, Message("Your courses"), partial(keeping.courses, session, folder)
        )
        copy = partial(session.open, Message("Start from a copy"), self._copies)
        more = self._edit(chapters.with_chapter) if len(course.chapters) < MAX_CHAPTERS else None
        loose = self._loose(ui, {name: own[name] for name in own.keys() - course.steps}, failing)
        body = h.div(".pp-workshop")[
            h.div(".pp-panel.pp-cover-page")[
                line(ui, "title", tr("Course title"), shown(course.title), self._retitle),
                ui.button("courses", tr("Your courses"), others),
                keeping.file_chooser(ui, session),
                ui.button(
                    "save", tr("Save the course"), partial(keeping.save, session, folder), "primary"
                ),
                h.p[next_step],
            ],
            not course.steps and loose,  # under an empty chapter, a draft would seem to be lost
            [self._chapter(ui, course, name, own, failing) for name in course.chapters],
            h.div(".pp-others")[
                ui.button("new-chapter", tr("New chapter"), more),
                ui.button("copy-ours", tr("Start from a copy of ours"), copy),
            ],
            bool(course.steps) and loose,
        ]
        return riverside(session.bar(ui, self._history.buttons(ui)), tr("Level maker"), body)

    def _failing(self, own: dict[str, Written]) -> set[str]:
        """The marks are only a help, since saving checks every level."""
        with suppress(Unfinished):
            return self.session.waiting.meanwhile(unsolved, own) or set()
        return set()

    def _chapter(
        self, ui: Page, course: Course, name: str, own: dict[str, Written], failing: set[str]
    ) -> h.Node:
        chapter, names = course.chapters[name], list(course.chapters)
        title = shown(chapter.title)

        def move(way: str, label: Message, by: int) -> h.Node:
            possible = 0 <= names.index(name) + by < len(names)
            action = self._edit(chapters.chapter_moved, name, by) if possible else None
            return tool(ui, f"{way}:{name}", tr(label, title=title), f"arrow-{way}", action)

        def retitle(text: str) -> None:
            self._write(chapters.changed(self.folder.outline, name, title=text), f"title:{name}")

        def vacant(action: str, label: str, art: h.Node, do: Action) -> h.Node:
            inside = [art, h.b[label]]
            return h.li[ui.button(f"{action}:{name}", label, do, "plot vacant", inside=inside)]

        borrow = partial(self.session.open, Message("Our levels"), partial(self._borrowing, name))
        redraw = self._edit(chapters.changed, name, icon=_next_icon(chapter))
        remove = self._edit(chapters.without_chapter, name) if len(names) > 1 else None
        return h.section(".pp-panel", data_key=name)[
            h.div(".pp-heading")[
                ui.button(
                    f"icon:{name}",
                    tr("Change the picture"),
                    redraw,
                    "tool repeat",
                    inside=icon(chapter.icon),
                ),
                line(ui, f"title:{name}", tr("Chapter title"), title, retitle),
                len(names) > 1
                and [
                    move("up", Message("Move {title} up"), -1),
                    move("down", Message("Move {title} down"), 1),
                    tool(
                        ui,
                        f"remove:{name}",
                        tr("Remove {title}", title=title),
                        "bin",
                        remove,
                        once=True,
                    ),
                ],
            ],
            h.ol(".pp-plots")[
                [self._step(ui, course, step, own, failing) for step in chapter.steps],
                vacant("new", tr("New level"), icon("plus", "sign"), partial(self._begin, name)),
                vacant("borrow", tr("Add our levels"), icon("piranha"), borrow),
            ],
        ]

    def _step(
        self, ui: Page, course: Course, step: str, own: dict[str, Written], failing: set[str]
    ) -> h.Node:
        if step in own:
            title, face = own[step].title, self._own(ui, step, own[step], step in failing)
        elif level := built_in().levels.get(step):
            trial = self.session.link(f"{self.folder.link(step)}&try")
            title, face = (
                shown(level.title),
                level_button(ui, f"level:{step}", level, trial, tr("One of ours")),
            )
        else:
            title = tr("Your first game") if step == course.guided_game else tr("A lost level")
            title = shown(GUESSING[step].title) if step in GUESSING else title
            face = h.div(".pp-plot")[icon("sombrero"), h.b[title]]

        def move(way: str, label: Message, by: int) -> h.Node:
            possible = chapters.step_moved(course, step, by) != course
            action = self._edit(chapters.step_moved, step, by) if possible else None
            return tool(
                ui, f"{way}:{step}", tr(label, title=title), f"arrow-{way}", action, once=True
            )

        out = self._edit(chapters.without_step, step)
        return h.li(data_key=step)[
            face,
            h.div[
                move("left", Message("Move {title} earlier"), -1),
                tool(
                    ui, f"out:{step}", tr("Take {title} out", title=title), "cross", out, once=True
                ),
                move("right", Message("Move {title} later"), 1),
            ],
        ]

    def _own(self, ui: Page, name: str, level: Written, fails: bool) -> h.Element:
        note = tr("Not solvable yet") if fails else ""
        return level_button(
            ui, f"level:{name}", level, self.session.link(self.folder.link(name)), note
        )

    def _loose(self, ui: Page, levels: dict[str, Written], failing: set[str]) -> h.Node:
        def item(name: str, level: Written) -> h.Node:
            add = self._edit(chapters.with_steps, [name])
            delete = partial(self._history.write, self.folder.key_of(name), "")
            return h.li(data_key=name)[
                self._own(ui, name, level, name in failing),
                h.div[
                    ui.button(
                        f"add:{name}",
                        tr("Add {title} to the course", title=level.title),
                        add,
                        "tool",
                        inside=tr("Add"),
                    ),
                    tool(
                        ui,
                        f"delete:{name}",
                        tr("Delete {title}", title=level.title),
                        "bin",
                        delete,
                        once=True,
                    ),
                ],
            ]

        in_order = sorted(levels, key=lambda name: (levels[name].title, name))
        return (
            bool(levels)
            and h.section(".pp-panel")[
                h.div(".pp-heading")[h.h2[tr("Not in the course yet")]],
                h.ul(".pp-plots")[[item(name, levels[name]) for name in in_order]],
            ]
        )

    def _borrowing(self, chapter: str, ui: Page) -> h.Node:
        def add(steps: list[str]) -> None:
            self._edit(chapters.with_steps, steps, chapter)()

        def toggle(step: str) -> None:
            there = step in self.folder.outline.steps
            self._edit(chapters.without_step, step)() if there else add([step])

        return our_levels(ui, toggle, self.folder.outline, add)

    def _copies(self, ui: Page) -> h.Node:
        def copy(step: str) -> None:
            self.session.site.follow(
                self.folder.link(self.folder.add(built_in().levels[step], self.session.rng))
            )

        return our_levels(ui, copy)

    def _begin(self, chapter: str) -> None:
        title = tr("Level {n}", n=len(self.folder.levels) + 1)
        name = self.folder.add(replace(STARTER, title=title), self.session.rng)
        self._edit(chapters.with_steps, [name], chapter)()
        self.session.site.follow(self.folder.link(name))

    def _retitle(self, text: str) -> None:
        self._write(replace(self.folder.outline, title=text), "title")

    def _edit(self, change: Callable[..., Course], *given: Any, **named: Any) -> Action:
        return lambda: self._write(change(self.folder.outline, *given, **named))

    def _write(self, course: Course, burst: str = "") -> None:
        self._history.write(self.folder.key, outline_text(course), burst)


def _next_icon(chapter: Chapter) -> str:
    return ICONS[(ICONS.index(chapter.icon) + 1) % len(ICONS) if chapter.icon in ICONS else 0]
