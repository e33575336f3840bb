"""The map of the course."""

from functools import partial

import htpy as h

from ...art.html import icon
from ...course.course import QUICK, Course
from ...course.progress import Progress
from ...table.page import Action, Page
from ...text import Message, shown, tr, tr_n
from ..session import Session
from .verdict import stars

LAST_LEVEL = "last-level"  # a key in storage


class CourseMap:
    def __init__(self, session: Session, course: Course, progress: Progress) -> None:
        self.session, self.course, self._progress = session, course, progress
        self.earned, self._here = progress.stars(), session.host.storage.read(LAST_LEVEL)

    def draw(self, ui: Page) -> h.Node:
        steps, chapters = self.course.steps, self.course.chapters
        total = sum(self.earned.get(step, 0) for step in steps)
        ui.speech.append(
            tr_n("All levels. You have {n} star.", "All levels. You have {n} stars.", total)
        )
        reset = partial(
            self.session.confirm,
            Message("Start afresh?"),
            Message("This removes all your stars. It cannot be undone."),
            Message("Remove my stars"),
            self._reset,
        )
        score = tr("{stars} of {most}", stars=total, most=3 * len(steps))
        return [
            self.session.bar(
                ui,
                ui.button("reset", tr("Reset"), reset if self.earned else None, "quiet"),
                title=h.span(".pp-score")[icon("star"), score],
            ),
            h.div(".pp-map")[
                self._banner(ui), [self._chapter(ui, n, name) for n, name in enumerate(chapters, 1)]
            ],
        ]

    def _banner(self, ui: Page) -> h.Element:
        quick, steps = self.course.quick_path, self.course.steps
        if (done := sum(step in self.earned for step in quick)) < len(quick):
            head = tr("The quick path")
            note = tr_n(
                "The whole game in {n} small step.",
                "The whole game in {n} small steps.",
                len(quick),
            )
            label, go = (
                tr("Carry on") if done else tr("Start"),
                self.session.link(f"lesson={QUICK}"),
            )
        elif step := next((step for step in steps if step not in self.earned), None):
            head, note = tr("You know the game!"), tr("The other levels will make you good at it.")
            label, go = tr("Carry on"), self._opening(step)
        else:
            head, note = tr("You have done every level!"), tr("Can you earn three stars on each?")
            label, go = tr("Start again"), self._opening(steps[0])
        return h.div(".pp-panel.pp-banner")[
            icon("pedro"),
            h.div[h.h2[head], h.p[note]],
            ui.button("next", label, go, "primary", focus=True),
        ]

    def _chapter(self, ui: Page, number: int, name: str) -> h.Element:
        chapter = self.course.chapters[name]
        return h.section(".pp-panel.pp-chapter")[
            h.h3[icon(chapter.icon), f"{number}. {shown(chapter.title)}"],
            h.div[[self._step(ui, step) for step in chapter.steps]],
        ]

    def _step(self, ui: Page, step: str) -> h.Element:
        title, earned = shown(self.course.title_of(step)), self.earned.get(step, 0)
        label = tr_n("{title}, {n} star", "{title}, {n} stars", earned, title=title)
        kind = "step" + " done" * bool(earned) + " here" * (step == self._here)
        return ui.button(
            f"level:{step}", label, self._opening(step), kind, inside=[title, stars(earned)]
        )

    def _opening(self, step: str) -> Action:
        return self.session.link(f"lesson={self.course.chapter_of(step)}&level={step}")

    def _reset(self) -> None:
        self._progress.reset()
        self.earned = {}
