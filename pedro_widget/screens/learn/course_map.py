"""The map of a course: a trip along the river, with a place for each chapter."""

from collections.abc import Collection, Iterator
from functools import partial

import htpy as h

from ...art.html import icon
from ...learning.courses.course import QUICK, Course
from ...learning.progress.feats import read_feats
from ...learning.progress.rival_records import beaten, challenger
from ...page.page import Action, Page
from ...page.session import Session
from ...text import Message, shown, tr, tr_n
from ..questions.verdict import stars
from .trip import Trip, places

LAST_LEVEL = "last-level"  # a key in storage, by way of `Course.key`


def next_step(course: Course, done: Collection[str], last: str) -> str | None:
    """The quick path comes first. After that, the trip goes on from the level opened `last`.

    Last come the levels that were skipped because others teach the same.
    """
    at = course.steps.index(last) if last in course.steps else 0
    ahead = (*course.quick_path, *course.steps[at:], *course.steps)
    skipped = [step for step in course.steps if step not in done]
    return next(iter(course.undone(ahead, done) or skipped), None)


def next_rival(session: Session, course: Course) -> str | None:
    """The ladder is the main road once the rules are known. A teacher's course has its own."""
    records, earned = read_feats(session.storage).rivals, course.stars(session.log.stars())
    proven = beaten(records) - {"reckless"}  # anybody can beat Monkey
    known = proven or not course.undone(course.quick_path, earned)
    return challenger(records) if known and not course.id else None


class CourseMap:
    def __init__(self, session: Session, course: Course) -> None:
        self.session, self.course = session, course
        self._look()

    def draw(self, ui: Page) -> h.Node:
        steps, chapters = self.course.steps, self.course.chapters
        total = sum(self.earned.get(step, 0) for step in steps)
        ui.speech.append(
            tr_n("All levels. You have {n} star.", "All levels. You have {n} stars.", total)
        )
        reset = partial(
            self.session.confirm,
            Message("Start afresh?"),
            Message("This removes your stars in this course. It cannot be undone.")
            if self.course.id
            else Message(
                "This removes all your stars and your exercises’ results. It cannot be undone."
            ),
            Message("Remove my stars"),
            self._reset,
        )
        score = tr("{stars} of {most}", stars=total, most=3 * len(steps))
        named = bool(self.course.id) and h.span(".pp-course-name")[self.course.title]
        # A chapter's place is passed on the way to its first level.
        stops = [way for c in chapters.values() for way in (c.steps[:1], *zip(c.steps))]
        walked = {*self.earned, self._here}
        trodden = {number for number, way in enumerate(stops) if walked.intersection(way)}
        trip = Trip(len(stops) + 1)
        goal = h.div(".pp-stop.pp-islet", style=trip.style(len(stops)))[icon("place-goal")]
        return h.div(".pp-map")[
            self.session.bar(
                ui,
                ui.button("reset", tr("Reset"), reset if self.earned else None, "quiet"),
                title=h.span(".pp-score")[icon("star"), score, named],
            ),
            self._banner(ui),
            h.div(".pp-valley", data_scrolls=True)[
                trip.river(trodden, [*self._chapters(ui, trip), goal])
            ],
        ]

    def _look(self) -> None:
        self.earned = self.course.stars(self.session.log.stars())
        last = self.session.storage.read(self.course.key(LAST_LEVEL))
        self._next = next_step(self.course, self.earned, last)
        self._here = last if last in self.course.steps else self._next

    def _banner(self, ui: Page) -> h.Node:
        course, step = self.course, self._next
        if not course.steps:
            return None
        label = tr("Carry on") if self.earned else tr("Start")
        if not step:
            note, head = tr("You have done every level!"), tr("Can you earn three stars on each?")
            weakest = min(course.steps, key=self.earned.__getitem__)
            label, go = tr("Play again"), self._opening(weakest)
        elif step in course.undone(course.quick_path, self.earned):
            note, head = tr("The quick path"), shown(course.title_of(step))
            go = self.session.link(f"lesson={QUICK}")
        else:
            note = course.title if course.id else tr("You know the game!")
            head, go = shown(course.title_of(step)), self._opening(step)
        return h.div(".pp-panel.pp-banner")[
            icon("flag" if step else "cup"),
            h.div[h.p[note], h.h2[head]],
            ui.button("next", label, go, "primary", focus=True),
        ]

    def _chapters(self, ui: Page, trip: Trip) -> Iterator[h.Element]:
        stop, chapters = 0, self.course.chapters.values()
        for chapter, place in zip(chapters, places(chapters), strict=True):
            done = all(step in self.earned for step in chapter.steps)
            yield h.section[
                h.h3(".pp-stop.pp-islet", style=trip.style(stop))[
                    icon(f"place-{place}"),
                    h.span(".pp-signpost")[
                        icon("cup" if done else chapter.icon), h.span[shown(chapter.title)]
                    ],
                ],
                [
                    h.div(".pp-stop", style=trip.style(number))[self._step(ui, step)]
                    for number, step in enumerate(chapter.steps, stop + 1)
                ],
            ]
            stop += 1 + len(chapter.steps)

    def _step(self, ui: Page, step: str) -> h.Element:
        title, earned = shown(self.course.title_of(step)), self.earned.get(step, 0)
        label = tr_n("{title}, {n} star", "{title}, {n} stars", earned, title=title)
        here, onward = step == self._here, step == self._next
        inside: h.Node = [
            h.span(".pp-rock", data_in_view=here)[
                here and icon("pedro"), onward and icon("flag"), stars(earned)
            ],
            h.span(".pp-step-title")[title],
        ]
        kind = "step" + " starred" * bool(earned) + " stood-on" * here + " up-next" * onward
        return ui.button(f"level:{step}", label, self._opening(step), kind, inside=inside)

    def _opening(self, step: str) -> Action:
        return self.session.link(f"lesson={self.course.chapter_of(step)}&level={step}")

    def _reset(self) -> None:
        self.session.log.reset(self.course.id)
        self.session.storage.write(self.course.key(LAST_LEVEL), "")
        self._look()
