"""Finding the way through a course, and keeping the stars."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h

from ...course.attempt import Attempt
from ...course.course import QUICK, Course, tidy
from ...course.progress import Progress
from ...engine.errors import unknown
from ...table.page import Action, Page
from ...text import Message, shown, tr
from ..session import Session
from .course_map import CourseMap
from .guided import GuidedGame
from .level import LevelScreen, numbered


class Journey:
    def __init__(
        self, session: Session, course: Course, on_verdict: Callable[[str, Attempt], object]
    ) -> None:
        self.session, self.course, self._on_verdict = session, course, on_verdict
        self.progress = Progress(session.host.storage)
        self.won: dict[str, int] = {}  # the stars of this stay

    def undone(self, steps: Sequence[str]) -> list[str]:
        stars = self.progress.stars()
        return [step for step in steps if step not in stars]

    def carry_on(self) -> None:
        """Straight into the quick path, until it is done."""
        if self.undone(self.course.quick_path):
            self.open(QUICK)
        else:
            self.show_map()

    def show_map(self) -> None:
        self._check_progress()
        self.session.go(CourseMap(self.session, self.course, self.progress), "learn")

    def open(self, lesson: str, step: str | None = None) -> None:
        """Open a lesson at one of its steps, or else where the learner left it."""
        session, steps = self.session, self.course.route(lesson)
        self._check_progress()
        step = step or (self.undone(steps) or steps)[0]
        if step not in steps:
            raise unknown("level", step, steps)
        link, onward = f"lesson={tidy(lesson)}&level={step}", self._after(lesson, steps, step)
        if step == self.course.guided_game:
            GuidedGame(session, link, partial(self._award, step, 3), onward[1]).show()
            return
        level = self.course.levels[step]

        def bar(ui: Page) -> h.Node:
            all_levels = ui.button("map", tr("All levels"), self.show_map, "quiet")
            return session.bar(
                ui, all_levels, title=numbered(level, steps.index(step) + 1, len(steps))
            )

        judged, revise = partial(self._judged, step), partial(self._revise, step)
        session.go(
            LevelScreen(session, level, bar=bar, onward=onward, on_verdict=judged, revise=revise),
            link,
        )

    def _check_progress(self) -> None:
        self.session.notice = self.progress.set_aside_if_damaged() or self.session.notice

    def _in_its_chapter(self, step: str) -> Action:
        return partial(self.open, self.course.chapter_of(step), step)

    def _after(self, lesson: str, steps: Sequence[str], step: str) -> tuple[Message, Action]:
        course = self.course
        if step != steps[-1]:
            return Message("Next"), partial(self.open, lesson, steps[steps.index(step) + 1])
        if steps == course.quick_path or step == course.steps[-1]:
            return Message("Finish"), self.show_map
        following = course.steps[course.steps.index(step) + 1]
        new_chapter = course.chapter_of(following) != course.chapter_of(step)
        return Message("Next chapter") if new_chapter else Message("Next"), self._in_its_chapter(
            following
        )

    def _revise(self, current: str, ui: Page, step: str) -> h.Node:
        if step == current or step not in self.course.levels:
            return None
        label = tr("Learn this rule: {title}", title=shown(self.course.title_of(step)))
        return ui.button("revise", label, self._in_its_chapter(step))

    def _judged(self, step: str, attempt: Attempt) -> None:
        self._on_verdict(step, attempt)
        if attempt.won:
            self._award(step, attempt.stars)

    def _award(self, step: str, stars: int) -> None:
        self.won[step] = max(stars, self.won.get(step, 0))
        self._check_progress()
        self.progress.award(step, stars)
