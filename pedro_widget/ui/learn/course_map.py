"""The map of the course."""

from functools import partial
from typing import TYPE_CHECKING

import htpy as h

from ...art.html import icon
from ...course.course import QUICK
from ...course.file import built_in
from ...game.narration import count
from ..confirm import confirm
from ..draft import Draft
from .verdict import stars

if TYPE_CHECKING:
    from .course import Course


class CourseMap:
    def __init__(self, course: "Course") -> None:
        self.course, self.shell = course, course.shell
        self.earned = course.stars()

    def draw(self, ui: Draft) -> h.Node:
        total = sum(self.earned.get(step, 0) for step in built_in().steps)
        ui.say = f"All levels. You have {count(total, 'star')}."
        warning = "This removes all your stars. It cannot be undone."
        reset = partial(
            confirm, self.shell, "Start afresh?", warning, "Remove my stars", self._reset
        )
        return [
            self.shell.bar(
                ui,
                ui.button("Reset", reset if self.earned else None, "quiet"),
                title=h.span(".pp-score")[icon("star"), f"{total} of {3 * len(built_in().steps)}"],
            ),
            h.div(".pp-map")[
                self._banner(ui),
                [
                    self._chapter(ui, number, name)
                    for number, name in enumerate(built_in().chapters, 1)
                ],
            ],
        ]

    def _banner(self, ui: Draft) -> h.Element:
        done = sum(step in self.earned for step in built_in().quick_path)
        if done < len(built_in().quick_path):
            head, note = (
                "The quick path",
                f"The whole game in {len(built_in().quick_path)} small steps.",
            )
            label, go = "Carry on" if done else "Start", partial(self.course.open, QUICK)
        elif step := next((step for step in built_in().steps if step not in self.earned), None):
            head, note = "You know the game!", "The other levels will make you good at it."
            label, go = "Carry on", partial(self.course.revise, step)
        else:
            head, note = "You have done every level!", "Can you earn three stars on each?"
            label, go = "Start again", partial(self.course.revise, built_in().steps[0])
        return h.div(".pp-panel.pp-banner")[
            icon("pedro"),
            h.div[h.h2[head], h.p[note]],
            ui.button(label, go, "primary", focus=True),
        ]

    def _chapter(self, ui: Draft, number: int, name: str) -> h.Element:
        chapter = built_in().chapters[name]
        return h.section(".pp-panel.pp-chapter")[
            h.h3[icon(chapter.icon), f"{number}. {chapter.title}"],
            h.div[
                [
                    ui.button(
                        f"{built_in().title_of(step)}, {count(self.earned.get(step, 0), 'star')}",
                        partial(self.course.open, name, step),
                        "step done" if step in self.earned else "step",
                        key=f"Level {step}",
                        inside=[built_in().title_of(step), stars(self.earned.get(step, 0))],
                    )
                    for step in chapter.steps
                ]
            ],
        ]

    def _reset(self) -> None:
        self.course.progress.reset()
        self.course.show_map()
