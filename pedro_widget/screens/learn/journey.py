"""Finding the way through a course, and keeping the stars."""

from collections.abc import Mapping, Sequence
from functools import partial

import htpy as h

from ...base.errors import unknown
from ...bots.match import Match, new_seed
from ...learning.courses.course import OURS, QUICK, Course, tidy
from ...learning.courses.file import built_in
from ...learning.courses.guessing import GUESSING
from ...learning.progress.place import Pen, Place
from ...page.page import Action, Page
from ...page.session import Screen, Session
from ...text import Message, tr
from ..play.afterwards import trick_link
from ..play.shelf import Kept, find
from ..questions.screen import QuestionScreen, numbered
from .course_map import LAST_LEVEL, CourseMap, next_rival
from .guessing import GuessingScreen
from .guided import GuidedGame
from .quiz import QuizResult, detour, revise_button


class Journey:
    def __init__(self, session: Session, course: Course) -> None:
        self.session, self.course = session, course

    def undone(self, steps: Sequence[str]) -> list[str]:
        return self.course.undone(steps, self._done())

    def carry_on(self) -> None:
        """Straight into the quick path, until the rules are known. Then on up the ladder."""
        if rival := next_rival(self.session, self.course):
            self.session.site.follow(trick_link(rival))
        elif self.undone(self.course.quick_path):
            self.open(QUICK)
        else:
            self.show_map()

    def show_map(self) -> None:
        self._check_progress()
        self.session.go(CourseMap(self.session, self.course), "learn")

    def open(self, lesson: str, asked: Mapping[str, str] = {}) -> None:
        """Open the level asked for, or else where the learner left the lesson.

        The lesson says which way leads on. A level that is not on that way opens in its chapter.
        """
        session, back = self.session, asked.get("back")
        if OURS in asked and self.course.id:
            Journey(session, built_in()).open(lesson, asked)
            return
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
        here, key = f"{link}&level={step}", self.course.key(step)
        onward = (
            (Message("Go back"), session.link(back)) if back else self._after(lesson, steps, step)
        )

        def bar(ui: Page) -> h.Node:
            leave = (
                ui.button("back", tr("Go back"), session.link(back), "quiet")
                if back
                else ui.button("map", tr("All levels"), self.show_map, "quiet")
            )
            trail = [step] if back else steps
            to_do = self._to_do(lesson, trail)
            done = [one not in to_do for one in trail]
            title = numbered(self.course.title_of(step), trail.index(step), done)
            return session.bar(ui, leave, title=title)

        screen: Screen
        if level := self.course.levels.get(step):
            screen = QuestionScreen(
                session,
                level,
                name=key,
                bar=bar,
                onward=onward,
                revise=lambda ui, rule: rule != step and self.revise(back or here, ui, rule),
            )
        else:
            screen = GuessingScreen(session, GUESSING[step], key, bar, onward)
        session.go(screen, detour(self.course, step, back) if back else here)

    def revise(self, back: str, ui: Page, step: str) -> h.Node:
        """A button to the level that teaches a rule, from which the learner comes `back`."""
        return revise_button(ui, self.session, self.course, step, back)

    def _done(self) -> set[str]:
        keys = self.session.log.steps_done()
        return {step for step in self.course.steps if self.course.key(step) in keys}

    def _left_at(self, lesson: str) -> str:
        steps = self.course.route(lesson)
        return (self._to_do(lesson, steps) or steps)[0]

    def _to_do(self, lesson: str, steps: Sequence[str]) -> list[str]:
        """The quick path skips what is known. A chapter skips only what has stars."""
        done = self._done()
        return self.undone(steps) if tidy(lesson) == QUICK else [s for s in steps if s not in done]

    def _guide(self, step: str, asked: Mapping[str, str]) -> None:
        """It is one game, whichever lesson leads to it."""
        session, link = self.session, f"level={step}"
        kept = find(session, link, asked, finished=False)
        kept = kept or Kept(session, Match.against((), new_seed(session.rng)), link)
        GuidedGame(kept, partial(self._award, step), session.link("rivals")).show()

    def _quiz(self, lesson: str) -> Mapping[str, str]:
        chapter = self.course.chapters.get(tidy(lesson))
        return chapter.quiz if chapter else {}

    def _check_progress(self) -> None:
        self.session.notice = self.session.log.set_aside_if_damaged() or self.session.notice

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

    def _award(self, step: str, won: bool) -> None:
        Pen(Place.of(self.session.log, self.course.key(step))).finished(won=won)
