"""Choosing what the class does together."""

from collections.abc import Sequence
from functools import partial

import htpy as h

from ...bots.match import Match, new_seed
from ...engine.names import TEAMS
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...game import Game
from ...learning.courses.course import Course
from ...page.page import Page
from ...page.routes import Asked, Routes
from ...page.session import Session
from ...text import Message, tr, tr_in, tr_n
from ..class_links import ASSIGNMENTS
from ..home.doors import door
from ..play.shelf import entries, find
from ..questions.screen import QuestionScreen, numbered
from .teams import TEAMS_LINK, TeamScreen, begin
from .voting import ballot


def projector_routes(session: Session, course: Course, *, with_desk: bool) -> Routes:
    return {
        f"{TEAMS_LINK}&game": partial(_open_game, session, course, with_desk),
        TEAMS_LINK: partial(_open_level, session, course, with_desk),
    }


def _open_game(session: Session, course: Course, with_desk: bool, asked: Asked) -> None:
    if not (kept := find(session, TEAMS_LINK, asked)):
        _open_level(session, course, with_desk, asked)
    elif "review" in asked:
        TeamScreen(kept).review(asked)
    else:
        TeamScreen(kept).show()


def _open_level(session: Session, course: Course, with_desk: bool, asked: Asked) -> None:
    """Or the menu, if the link names none. With no quick path, the levels all follow on."""
    step = asked[TEAMS_LINK]
    steps = [step for step in course.quick_path or course.steps if step in course.levels]
    if step not in steps and step in course.levels:
        steps = [one for one in course.route(course.chapter_of(step)) if one in course.levels]
    if step not in steps:
        session.go(TogetherMenu(session, course, steps, with_desk), TEAMS_LINK)
        return
    at, level = steps.index(step), course.levels[step]
    *doors, menu = [session.link(f"together={step}") for step in [*steps, ""]]
    onward = [*doors, menu][at + 1]

    def bar(ui: Page) -> h.Node:
        back = ui.button("back", tr("Back"), doors[at - 1] if at else None, "quiet")
        skip = ui.button("pass", tr_in("leave this question out", "Pass"), onward, "quiet")
        passed = [n < at for n in range(len(steps))]
        return session.bar(ui, back, skip, title=numbered(level.title, at, passed))

    screen = QuestionScreen(
        session, level, bar=bar, onward=(Message("Next"), onward), ballot=ballot
    )
    session.go(screen, f"together={step}")


class TogetherMenu:
    def __init__(
        self, session: Session, course: Course, steps: Sequence[str], with_desk: bool
    ) -> None:
        self._desk = session.link(ASSIGNMENTS) if with_desk else None
        self.session, self._course, self._steps = session, course, steps
        games = (game for game in entries(session) if game.link == TEAMS_LINK and not game.over)
        self._carry_on = next((session.link(game.address) for game in games), None)

    def draw(self, ui: Page) -> h.Node:
        body = h.div(".pp-entrance.pp-grand")[
            h.h1[tr("All together")],
            h.p[tr("For a class with one big screen, and no devices.")],
            bool(self._steps) and self._learning(ui),
            h.p[tr("Then play one game, with this many teams:")],
            h.div(".pp-switch")[
                [
                    ui.button(
                        f"teams:{n}",
                        tr_n("{n} team", "{n} teams", n),
                        partial(self._new_game, n),
                        inside=str(n),
                    )
                    for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)
                ]
            ],
            bool(self._carry_on)
            and ui.button("carry-on", tr("Carry on with the last game"), self._carry_on),
            self._desk and ui.button("homework", tr("Homework and marks"), self._desk),
            ui.button("make", tr("Make your own levels"), self.session.link("make"), "quiet"),
        ]
        return [self.session.bar(ui), body]

    def _learning(self, ui: Page) -> h.Node:
        """A teacher's course takes several lessons, so it can be begun at any chapter."""
        course, link = self._course, self.session.link
        note = course.title if course.id else tr("Think, show hands, and watch")
        starts = [
            ui.button(f"chapter:{name}", chapter.title, link(f"together={step}"))
            for name, chapter in course.chapters.items()
            if course.id and (step := next((s for s in chapter.steps if s in course.levels), None))
        ]
        return [
            door(
                ui,
                "learn",
                tr("Learn"),
                note,
                "pedro",
                link(f"together={self._steps[0]}"),
                first=True,
            ),
            len(starts) > 1
            and h.div(".pp-chapters", role="group", aria_label=tr("Chapters"))[starts],
        ]

    def _new_game(self, teams: int) -> None:
        begin(self.session, Match(Game(TEAMS[:teams]), [None] * teams, new_seed(self.session.rng)))
