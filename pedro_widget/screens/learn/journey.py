"""Finding the way through a course, and keeping the stars."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import partial

import htpy as h

from ...base.errors import unknown
from ...bots.match import Match, new_seed
from ...learning.attempts.attempt import Attempt
from ...learning.courses.course import QUICK, Course, tidy
from ...learning.courses.file import built_in
from ...learning.progress.progress import Progress
from ...page.page import Action, Page
from ...page.session import Session
from ...text import Message, tr
from ..play.shelf import Kept, find
from .course_map import LAST_LEVEL, CourseMap
from .guided import GuidedGame
from .level import LevelScreen, numbered
from .quiz import OURS, QuizResult, detour, revise_button


class Journey:
    def __init__(
        self, session: Session, course: Course, on_verdict: Callable[[str, Attempt], object]
    ) -> None:
        self.session, self.course, self._on_verdict = session, course, on_verdict
        self.progress = Progress(session.storage)
        self.won: dict[str, int] = {}  # the stars of this stay

    def undone(self, steps: Sequence[str]) -> list[str]:
        return self.course.undone(steps, self._stars())

    def carry_on(self) -> None:
        """Straight into the quick path, until it is done."""
        if self.undone(self.course.quick_path):
            self.open(QUICK)
        else:
            self.show_map()

    def show_map(self) -> None:
        self._check_progress()
        self.session.go(CourseMap(self.session, self.course, self.progress), "learn")

    def open(self, lesson: str, asked: Mapping[str, str] = {}) -> None:
        """Open the level asked for, or else where the learner left the lesson.

        The lesson says which way leads on. A level that is not on that way opens in its chapter.
        """
        if OURS in asked and self.course.id:
            self._through(built_in()).open(lesson, asked)
            return
        session, back = self.session, asked.get("back")
        self._check_progress()
        step = asked.get("level") or self._left_at(lesson)
        if step not in self.course.steps:
            raise unknown("level", step, self.course.route(lesson))
        if step not in self.course.route(lesson):
            lesson = self.course.chapter_of(step)
        steps, link = self.course.route(lesson), f"lesson={tidy(lesson)}"
        if "result" in asked and (quiz := self._quiz(lesson)):
            session.go(QuizResult(session, self.course, quiz, link), f"{link}&result")
            return
        session.storage.write(self.course.key(LAST_LEVEL), step)
        if step == self.course.guided_game:
            self._guide(step, asked)
            return
        level, here = self.course.levels[step], f"{link}&level={step}"
        onward = (
            (Message("Go back"), session.link(back)) if back else self._after(lesson, steps, step)
        )

        def bar(ui: Page) -> h.Node:
            leave = (
                ui.button("back", tr("Go back"), session.link(back), "quiet")
                if back
                else ui.button("map", tr("All levels"), self.show_map, "quiet")
            )
            title = numbered(level, steps.index(step) + 1, 1 if back else len(steps))
            return session.bar(ui, leave, title=title)

        screen = LevelScreen(
            session,
            level,
            name=self.course.key(step),
            bar=bar,
            onward=onward,
            on_verdict=partial(self.judged, step),
            revise=lambda ui, rule: rule != step and self.revise(back or here, ui, rule),
        )
        session.go(screen, detour(self.course, step, back) if back else here)

    def revise(self, back: str, ui: Page, step: str) -> h.Node:
        """A button to the level that teaches a rule, from which the learner comes `back`."""
        return revise_button(ui, self.session, self.course, step, back)

    def _through(self, course: Course) -> "Journey":
        other = copy(self)
        other.course, other.won = course, {}
        return other

    def _stars(self) -> dict[str, int]:
        return self.course.stars(self.progress.stars())

    def _left_at(self, lesson: str) -> str:
        """The quick path skips what is known. A chapter skips only what has stars."""
        steps, stars = self.course.route(lesson), self._stars()
        left = self.undone(steps) if tidy(lesson) == QUICK else [s for s in steps if s not in stars]
        return (left or steps)[0]

    def _guide(self, step: str, asked: Mapping[str, str]) -> None:
        """It is one game, whichever lesson leads to it."""
        session, link = self.session, f"level={step}"
        kept = find(session, link, asked, finished=False)
        kept = kept or Kept(session, Match.against((), new_seed(session.rng)), link)
        GuidedGame(kept, partial(self._award, step, 3), session.link("rivals")).show()

    def _quiz(self, lesson: str) -> Mapping[str, str]:
        chapter = self.course.chapters.get(tidy(lesson))
        return chapter.quiz if chapter else {}

    def _check_progress(self) -> None:
        self.session.notice = self.progress.set_aside_if_damaged() or self.session.notice

    def _in_its_chapter(self, step: str) -> Action:
        return partial(self.open, self.course.chapter_of(step), {"level": step})

    def _after(self, lesson: str, steps: Sequence[str], step: str) -> tuple[Message, Action]:
        course, quick = self.course, self.course.quick_path
        if len(steps) < len(quick) and steps == quick[: len(steps)] and step == steps[-1]:
            return self._after(QUICK, quick, step)
        if step != steps[-1]:
            return Message("Next"), partial(
                self.open, lesson, {"level": steps[steps.index(step) + 1]}
            )
        if self._quiz(lesson):
            return Message("See how you did"), partial(self.open, lesson, {"result": ""})
        if steps == quick or step == course.steps[-1]:
            return Message("Finish"), self.show_map
        following = course.steps[course.steps.index(step) + 1]
        new_chapter = course.chapter_of(following) != course.chapter_of(step)
        return Message("Next chapter") if new_chapter else Message("Next"), self._in_its_chapter(
            following
        )

    def judged(self, step: str, attempt: Attempt) -> None:
        self._on_verdict(step, attempt)
        if attempt.won:
            self._award(step, attempt.stars)

    def _award(self, step: str, stars: int) -> None:
        self.won[step] = max(stars, self.won.get(step, 0))
        self._check_progress()
        self.progress.award(self.course.key(step), stars)
