"""The front page of the notebooks: each unit's lessons, how far the pupil is, and what is next."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import cycle
from urllib.parse import quote

import htpy as h

from ...art.html import icon
from ...art.places import PLACES
from ...base.errors import PedroError
from ...learning.courses.course import Course
from ...lessons.translating import with_warning
from ...lessons.units import UNITS, Notebook, Unit, Units, next_lesson
from ...page.page import Page
from ...page.riverside import shore
from ...page.session import Session
from ...text import shown, tr, tr_in, tr_n
from ..saving import file_buttons
from ..who import player_switch


class ContentsScreen:
    def __init__(
        self,
        session: Session,
        course: Course,
        units: Units,
        *,
        runs_code: bool,  # the pupil can, so every unit is open
        news: Sequence[str] = (),
        home: str = "",  # the address of the game's page, where the host has one
    ) -> None:
        self._course, self._units, self._news, self._home = course, units, news, home
        self._session, self._progress = session, session.log
        self._in_the_browser = not runs_code  # or else progress is in the login's own file
        self._lessons = [lesson for lessons in units.values() for lesson in lessons]
        self._open = [one for u in units if runs_code or not u.needs_code for one in units[u]]
        self._places = dict(zip(self._lessons, cycle(PLACES)))

    def draw(self, ui: Page) -> h.Node:
        ui.offer("look", lambda: None)  # contents.js asks when the pupil comes back
        solved, stars = self._progress.exercises_done(), self._progress.stars()
        tasks = {lesson: self._tasks(lesson, solved, stars) for lesson in self._lessons}
        finished = [lesson for lesson, done in tasks.items() if done and all(done)]
        # Not by stars, which the game's own page gives too.
        begun = [lesson for lesson in self._lessons if solved & {*lesson.exercises}]
        # With every page done, the way leads on to what needs JupyterLab.
        ahead = next_lesson(self._open, begun, finished) or next_lesson(self._lessons, (), finished)

        def card(number: int, lesson: Notebook) -> h.Element:
            stretched = bool(lesson.stretch) and solved >= {*lesson.stretch}
            return self._card(number, lesson, tasks[lesson], stretched, is_next=lesson is ahead)

        return h.div(".pp-riverside.pp-contents")[
            h.div(".pp-far")[
                shore(),
                self._home and self._way_home(),
                h.h1[tr("Piranha Pedro")],
                {*self._units} <= {*UNITS}
                and h.p[tr("The rules, chance, guessing, and a bot of your own")],
            ],
            h.div(".pp-units")[
                self._door(ahead, fresh=not any(map(any, tasks.values()))),
                self._in_the_browser and player_switch(ui, self._session.host.people),
                [h.p(".pp-panel.pp-news", role="note")[line] for line in self._news],
                [
                    h.section[
                        self._heading(unit, finished),
                        h.ol[[card(*numbered) for numbered in enumerate(lessons, 1)]],
                    ]
                    for unit, lessons in self._units.items()
                ],
                h.div(".pp-own-things")[file_buttons(ui, self._session)],
            ],
        ]

    def _way_home(self) -> h.Element:
        link = h.a(".pp-button.pp-way-home", href=self._home, aria_label=tr("Home"))
        return link[icon("piranha"), h.span(".pp-name")[tr("Home")]]

    def _tasks(self, lesson: Notebook, solved: set[str], stars: Collection[str]) -> list[bool]:
        """Whether each of its levels and exercises is done."""
        levels: dict[str, None] = {}
        for name in lesson.lessons:
            with suppress(PedroError):  # a teacher's notebook may ask it of another course
                levels |= dict.fromkeys(self._course.route(name))
        return [*(step in stars for step in levels), *(n in solved for n in lesson.exercises)]

    def _door(self, lesson: Notebook | None, *, fresh: bool) -> h.Element:
        if lesson is None:
            return h.p(".pp-panel.pp-finale")[icon("place-goal"), tr("You have done every lesson!")]
        return h.a(".pp-button.pp-door.pp-primary", href=quote(lesson.path))[
            icon("pedro"),
            h.span[
                h.b[tr("Start here") if fresh else tr("Carry on")],
                " ",
                h.small[shown(lesson.title)],
            ],
        ]

    def _heading(self, unit: Unit, finished: Collection[Notebook]) -> h.Element:
        lessons = self._units[unit]
        done = sum(lesson in finished for lesson in lessons)
        count = tr_n("{done} of {n} lesson", "{done} of {n} lessons", len(lessons), done=done)
        elsewhere = lessons[0] not in self._open and tr("It needs JupyterLab: run “pedro lab”.")
        title = with_warning(shown(unit.title), lessons[0].path)
        return h.header[
            icon(unit.icon),
            h.div[h.h2[title], h.p[unit.about and shown(unit.about), " ", elsewhere]],
            h.span(".pp-legend")[count],
        ]

    def _card(
        self, number: int, lesson: Notebook, tasks: list[bool], stretched: bool, *, is_next: bool
    ) -> h.Element:
        done = sum(tasks)
        if not done:
            state = lesson.minutes and tr_n("{n} minute", "{n} minutes", lesson.minutes)
        elif all(tasks):
            state = (
                tr("Done, with the stretch")
                if stretched
                else tr_in("a lesson that is finished", "Done")
            )
        else:
            state = tr("{done} of {all} done", done=done, all=len(tasks))
        return h.li[
            h.a(".pp-panel", href=quote(lesson.path), aria_current=is_next and "step")[
                h.span(".pp-isle")[
                    icon(f"place-{self._places[lesson]}"),
                    icon("pedro") if is_next else bool(done) and all(tasks) and icon("star"),
                ],
                h.h3[f"{number}. {shown(lesson.title)}"],
                h.p[lesson.question and shown(lesson.question)],
                h.span(".pp-crossed", aria_hidden="true")[
                    [h.i(class_=n < done and "pp-laid") for n in range(len(tasks))]
                ],
                h.span(".pp-legend")[state],
            ]
        ]
