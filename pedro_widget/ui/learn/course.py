"""Finding the way through the course, and keeping the stars."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import htpy as h

from ...course.attempt import Attempt
from ...course.course import QUICK, tidy
from ...course.file import built_in
from ...course.level import Level
from ...course.progress import Progress
from ...engine.errors import unknown
from ...game.storage import Storage
from ..draft import Action, Draft
from ..shell import Shell
from .course_map import CourseMap
from .guided import GuidedGame
from .level_table import LevelTable


class BrowserStorage(Storage):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def read(self, key: str) -> str:
        return self._shell.stored.get(key, "")

    def write(self, key: str, text: str) -> None:
        self._shell.store(key, text)


class Course:
    def __init__(
        self,
        shell: Shell,
        storage: Storage,
        on_verdict: Callable[[str, Attempt], None] | None = None,
    ) -> None:
        self.shell, self.progress, self._on_verdict = shell, Progress(storage), on_verdict
        shell.notice = self.progress.set_aside_if_damaged() or shell.notice

    def stars(self) -> dict[str, int]:
        return self.progress.stars()

    def first_undone(self, steps: Sequence[str]) -> str | None:
        stars = self.stars()
        return next((step for step in steps if step not in stars), None)

    def begin(self) -> None:
        """Straight into the quick path, until it is done."""
        if self.first_undone(built_in().quick_path):
            self.open(QUICK)
        else:
            self.show_map()

    def show_map(self) -> None:
        self.shell.go(CourseMap(self), "learn")

    def open(self, lesson: str, step: str | None = None) -> None:
        """Open a lesson at one of its steps, or else where the learner left it."""
        steps = built_in().route(lesson)
        step = step or self.first_undone(steps) or steps[0]
        if step not in steps:
            raise unknown("level", step, steps)
        link = f"lesson={tidy(lesson)}&level={step}"
        label, onward = self._after(lesson, steps, step)
        if step == built_in().guided_game:
            done = partial(self.progress.award, step, 3)
            GuidedGame(self.shell, link, done, onward, self.show_map).show()
            return
        table = LevelTable(
            self.shell, built_in().levels[step], partial(self._judged, step), self.revise
        )
        place = f"{steps.index(step) + 1}/{len(steps)}" if len(steps) > 1 else ""
        self.shell.go(
            LevelScreen(table, (label, onward), {"All levels": self.show_map}, place), link
        )

    def revise(self, level: str) -> None:
        self.open(built_in().chapter_of(level), level)

    def _after(self, lesson: str, steps: Sequence[str], step: str) -> tuple[str, Action]:
        if step != steps[-1]:
            return "Next", partial(self.open, lesson, steps[steps.index(step) + 1])
        if steps == built_in().quick_path or step == built_in().steps[-1]:
            return "Finish", self.show_map
        following = built_in().steps[built_in().steps.index(step) + 1]
        new_chapter = built_in().chapter_of(following) != built_in().chapter_of(step)
        return "Next chapter" if new_chapter else "Next", partial(self.revise, following)

    def _judged(self, step: str, attempt: Attempt) -> None:
        if self._on_verdict:
            self._on_verdict(step, attempt)
        if attempt.verdict and attempt.verdict.won:
            self.progress.award(step, attempt.stars)


class LevelScreen:
    def __init__(
        self,
        table: LevelTable,
        onward: tuple[str, Action] | None = None,
        tools: Mapping[str, Action | None] = {},
        place: str = "",
    ) -> None:
        self.table, self.onward, self.tools, self.place = table, onward, tools, place

    @property
    def level(self) -> Level:
        return self.table.level

    def draw(self, ui: Draft) -> h.Node:
        tools = [ui.button(label, action, "quiet") for label, action in self.tools.items()]
        title = [self.place and h.b(".pp-count")[self.place], self.level.title]
        return [self.table.shell.bar(ui, tools, title=title), self.table.draw(ui, self.onward)]
