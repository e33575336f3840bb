"""Setting an assignment: choose its questions, name it, and say for when."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import groupby

import htpy as h

from ....art.html import icon
from ....base.errors import PedroError
from ....bots.match import new_seed
from ....classroom.marks.covering import questions_of
from ....classroom.marks.markbook import MAX_TITLE
from ....learning.assignments import Assignment, title_of
from ....learning.progress.log import PUZZLE
from ....learning.puzzles.puzzle import DIFFICULTIES, decode, puzzle
from ....lessons.units import Notebook
from ....page.page import Fields, Form, Page
from ....page.session import Session
from ....text import Message, shown, tr, tr_n
from ...class_links import ASSIGNMENT, ASSIGNMENTS
from ..bar import teachers_bar
from ..controls import ending_games, field
from ..overview import Overview
from .home_link import open_home_link

_SOURCES = {
    "levels": Message("Levels"),
    "puzzles": Message("Puzzles"),
    "notebooks": Message("A lesson notebook"),
}


class AssignmentForm:
    def __init__(self, session: Session, overview: Overview) -> None:
        self.session, self.overview = session, overview
        self._source, self._quiz = "levels", False
        self._picked: list[str] = []
        self._notebook: Notebook | None = None  # if so, it is all of the assignment

    @property
    def _chosen(self) -> list[str]:
        """Another course may have been loaded since a level was picked."""
        levels = self.overview.course.levels
        return [name for name in self._picked if name in levels or name.startswith(PUZZLE)]

    def draw(self, ui: Page) -> h.Node:
        sources = {key: tr(label) for key, label in _SOURCES.items()}
        choices = {"levels": self._levels, "puzzles": self._puzzles, "notebooks": self._notebooks}
        return [
            teachers_bar(ui, self.session, self.overview, ASSIGNMENTS),
            h.div(".pp-desk")[
                h.section(".pp-panel.pp-stack")[
                    h.h2[tr("What will they do?")],
                    ui.switch(
                        "source",
                        tr("Kind of question"),
                        sources,
                        self._source,
                        lambda source: partial(setattr, self, "_source", source),
                    ),
                    h.div(".pp-stack", data_key=self._source)[choices[self._source](ui)],
                ],
                self._summary(ui),
            ],
        ]

    def _levels(self, ui: Page) -> h.Node:
        course = self.overview.course
        groups = {"": (tr("The quick path"), course.quick_path)} | {
            name: (shown(chapter.title), chapter.steps) for name, chapter in course.chapters.items()
        }
        rows = []
        for name, (title, steps) in groups.items():
            if levels := [step for step in steps if step in course.levels]:
                label = tr("All of {chapter}", chapter=title)
                whole = self._toggle(ui, f"chapter:{name}", label, levels, inside=title)
                each = [
                    self._toggle(ui, f"level:{step}", title_of(step, course), [step])
                    for step in (levels if name else ())
                ]
                note = tr_n("{n} level", "{n} levels", len(levels))
                rows.append(h.li[whole, h.div[each or h.span(".pp-legend")[note]]])
        return [
            h.p(".pp-legend")[tr("Press a chapter on the left, or single levels.")],
            h.ul(".pp-on-offer")[rows],
        ]

    def _toggle(
        self, ui: Page, name: str, label: str, questions: Sequence[str], inside: h.Node = None
    ) -> h.Element:
        on = {*questions} <= {*self._chosen}
        change = partial(self._drop if on else self._pick, *questions)
        return ui.button(name, label, change, inside=inside, pressed=on)

    def _puzzles(self, ui: Page) -> h.Node:
        deal = [
            ui.button(
                f"deal:{name}",
                tr("Add: {puzzle}", puzzle=tr(difficulty.title)),
                partial(self._deal, name),
            )
            for name, difficulty in DIFFICULTIES.items()
        ]
        link = h.input(type="text", name="link", autocomplete="off")
        return [
            h.p[tr("Each press adds a fresh puzzle. Every pupil gets the same ones.")],
            h.div(".pp-controls")[deal],
            h.form(".pp-inline", data_key=len(self._picked))[
                field(tr("Or paste a shared puzzle's link"), link),
                ui.button("add-puzzle", tr("Add this puzzle"), Form(self._add_shared), "submit"),
            ],
        ]

    def _notebooks(self, ui: Page) -> h.Node:
        def offer(one: Notebook) -> h.Element:
            title, about = shown(one.title), shown(one.question)
            return ui.button(
                f"notebook:{one.path}",
                f"{title}. {about}",
                partial(self._pick_notebook, one),
                "listing",
                inside=h.span[h.b[title], " ", h.small[about]],
                pressed=one == self._notebook,
            )

        lessons = [one for one in self.overview.notebooks() if one.exercises]
        return [
            h.p[
                self.overview.served
                and [
                    tr("Set for now, it opens on their screens, and you see each answer at once."),
                    " ",
                ],
                tr("At home it ends with “Hand in”, which gives pupils a file or a code for you."),
            ],
            [
                [unit and h.h3[shown(unit.title)], h.div(".pp-notebooks")[[*map(offer, own)]]]
                for unit, own in groupby(lessons, key=lambda one: one.unit)
            ],
        ]

    def _summary(self, ui: Page) -> h.Element:
        course, chosen, notebook = self.overview.course, self._chosen, self._notebook
        lines = []
        for number, question in enumerate(chosen, 1):
            title, drop = title_of(question, course), partial(self._drop, question)
            label = tr("Leave out {n}, {title}", n=number, title=title)
            remove = ui.button(f"drop:{question}", label, drop, "quiet", inside="×")
            lines.append(h.li[h.span[f"{number}. {title}"], remove])
        count = len(notebook.exercises if notebook else chosen)
        ui.speech.append(total := tr_n("{n} question", "{n} questions", count))
        name = h.input(
            type="text",
            name="title",
            maxlength=MAX_TITLE,
            placeholder=self._usual_title(),
            autocomplete="off",
        )
        rule = tr("No hints, and the first answer counts")
        quiz: h.Node = [
            h.span(".pp-tick")[self._quiz and not notebook and icon("star")],
            h.span[h.b[tr("Quiz")], " ", h.small[rule]],
        ]
        flip = None if notebook else partial(setattr, self, "_quiz", not self._quiz)
        on_screens = chosen or (notebook and not notebook.needs_code)
        now, home = (
            Form(self._for_now) if on_screens else None,
            Form(self._for_home) if count else None,
        )
        served = self.overview.served
        return h.form(".pp-panel.pp-stack.pp-summary")[
            field(tr("Name of the assignment"), name),
            ui.button(
                "quiz",
                f"{tr('Quiz')}. {rule}",
                flip,
                "listing",
                inside=quiz,
                pressed=self._quiz and not notebook,
            ),
            served and ui.button("for-now", tr("Set for now"), now, "go"),
            ui.button("for-home", tr("Set for home"), home, "go"),
            served
            and h.p(".pp-legend")[
                tr("For now: everybody is sent there. For home: you get a link.")
            ],
            served
            and notebook
            and notebook.needs_code
            and h.p(".pp-legend")[
                tr("Pupils write code in it, so it needs “pedro class --notebooks” or “pedro lab”.")
            ],
            h.h3[total],
            h.ol[lines],
        ]

    def _pick(self, *questions: str) -> None:
        self._picked, self._notebook = [*dict.fromkeys([*self._chosen, *questions])], None

    def _drop(self, *questions: str) -> None:
        self._picked = [one for one in self._picked if one not in questions]

    def _pick_notebook(self, notebook: Notebook) -> None:
        self._picked, self._notebook = [], None if notebook == self._notebook else notebook

    def _deal(self, difficulty: str) -> None:
        self._pick(PUZZLE + puzzle(difficulty, new_seed(self.session.rng)).code)

    def _add_shared(self, fields: Fields) -> None:
        if not (found := re.search(rf"{PUZZLE}(\d[\w-]+)", fields.get("link", ""))):
            raise PedroError(tr("That is no puzzle's link. Open a puzzle, and press “Share”."))
        self._pick(PUZZLE + decode(found[1]).code)

    def _usual_title(self) -> str:
        course, chosen = self.overview.course, self._chosen
        if self._notebook or not chosen:
            return shown(self._notebook.title) if self._notebook else ""
        if all(name.startswith(PUZZLE) for name in chosen):
            return tr("Puzzles")
        whole = (shown(one.title) for one in course.chapters.values() if {*one.steps} == {*chosen})
        if len(chosen) == 1:
            return next(whole, title_of(chosen[0], course))
        return next(whole, tr("Assignment {n}", n=len(self.overview.posted) + 1))

    def _set(self, fields: Fields) -> Assignment:
        notebook, title = self._notebook, fields.get("title", "").strip()
        assignment = self.overview.teacher.book.set(
            title or self._usual_title()[:MAX_TITLE],
            self.overview.course,
            questions_of(notebook) if notebook else self._chosen,
            quiz=self._quiz and not notebook,
        )
        self.session.site.follow(f"{ASSIGNMENT}={assignment.id}")
        return assignment

    def _for_now(self, fields: Fields) -> None:
        posted = self.overview.posted

        def send() -> None:
            self.overview.teacher.send_to_work(self._set(fields))
            if self._notebook and any(one.assignment.quiz and one.is_set for one in posted):
                self.session.notice = tr("The lesson opens for your pupils when you end the quiz.")

        ending_games(self.session, self.overview, Message("Set for now"), send)()

    def _for_home(self, fields: Fields) -> None:
        open_home_link(self.session, self.overview, self._set(fields))
