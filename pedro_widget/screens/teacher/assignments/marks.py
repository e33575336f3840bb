"""One assignment: each pupil's mark, and how the class answered."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from textwrap import shorten

import htpy as h
from htpy import tr as table_row  # by its own name, Babel would take its classes for messages
from markupsafe import Markup

from ....art.html import face
from ....classroom.marks.covering import lesson_of
from ....classroom.marks.markbook import Markbook, Posted, first_answers, is_a_notebook
from ....classroom.marks.report import PupilReport
from ....classroom.marks.tries import Tries
from ....classroom.school import Class
from ....learning.assignments import Assignment, Try, mark
from ....learning.assignments.marks import outcome
from ....learning.progress.log import Effort, in_order
from ....page.page import Page
from ....page.session import Session
from ....text import Message, moment, shown, tr, tr_n
from ...class_links import ASSIGNMENT, ASSIGNMENTS, HAND_INS, QUESTION
from ..bar import teachers_bar
from ..controls import NO_PROOF, ending_games, marks_button, pause_button
from ..overview import Overview
from .class_answers import asked_by, bars, heading_of, in_words, tick
from .gradebook_sheet import gradebook_button
from .home_link import open_home_link
from .listing import facts_of

_HEADING = 100  # letters, as a title may have


class AssignmentScreen:
    def __init__(self, session: Session, overview: Overview, assignment: Assignment) -> None:
        self.session, self.overview, self.assignment = session, overview, assignment
        self._tries, self._book = Tries(overview.school.db), overview.teacher.book
        course = overview.teacher.courses.get(assignment.course)
        self._asked = {name: asked_by(name, course) for name in assignment.questions}

    @property
    def _titles(self) -> dict[str, str]:
        return {
            name: shorten(heading_of(name, asked), _HEADING, placeholder="…")
            for name, asked in self._asked.items()
        }

    def draw(self, ui: Page) -> h.Node:
        session, overview, assignment = self.session, self.overview, self.assignment
        posted = next(one for one in overview.posted if one.assignment == assignment)
        tries, from_home = self._book.tries(assignment), self._tries.from_home(assignment.id)
        legend = [
            tr("✓ is right at the first try; ✓ 2× after two misses; ? marks a hint."),
            " ",
            tr("! means that the pupil was shown the answer."),
        ]
        return [
            teachers_bar(ui, session, overview, ASSIGNMENTS),
            h.div(".pp-desk")[
                self._controls(ui, posted),
                h.section(".pp-panel.pp-register")[
                    h.h2[assignment.title],
                    h.p(".pp-legend")[facts_of(posted)],
                    self._grid(ui, tries, from_home)
                    if overview.register
                    else h.p[
                        tr("Pupils appear here when they join, or when you take in their work.")
                    ],
                    h.p(".pp-legend")[legend, " ", bool(from_home) and tr(NO_PROOF)],
                ],
                h.section(".pp-panel.pp-stack")[
                    h.h3[tr("What they answered first")], self._answers(ui, tries)
                ],
            ],
        ]

    def _controls(self, ui: Page, posted: Posted) -> h.Element:
        session, overview, assignment = self.session, self.overview, self.assignment
        send = partial(overview.teacher.send_to_work, assignment)
        send_all = ending_games(session, overview, Message("Send all"), send)
        flip = partial(self._book.show, assignment, not posted.listed)
        showing = tr("Take off pupils’ screens") if posted.listed else tr("Put on pupils’ screens")
        delete = partial(
            session.confirm,
            tr("Delete {code}?", code=assignment.title),
            Message("Its answers and marks go too. Only a backup can bring them back."),
            Message("Delete"),
            partial(self._book.delete, assignment),
        )
        in_class = [pause_button(ui, overview), ui.button("send", tr("Send all"), send_all)]
        again, giving = partial(self._book.end, assignment, False), Message("Give to another class")
        home = partial(open_home_link, session, overview, assignment)
        lesson = lesson_of(assignment, overview.notebooks)
        opens = not lesson.needs_code if lesson else not is_a_notebook(assignment)
        on_screens = overview.served and opens
        return h.div(".pp-controls")[
            on_screens and in_class,
            ui.button("home-link", tr("For home"), home),
            ui.button("take-in", tr("Take in work"), session.link(HAND_INS)),
            marks_button(ui, session, overview),
            gradebook_button(ui, session, overview, assignment.id),
            on_screens and ui.button("listed", showing, flip, "quiet"),
            bool(posted.ended) and ui.button("reopen", tr("Open the quiz again"), again, "quiet"),
            len(overview.school.classes()) > 1
            and ui.button(
                "give", shown(giving), partial(session.open, giving, self._others), "quiet"
            ),
            ui.button("delete", tr("Delete"), delete, "quiet"),
        ]

    def _others(self, ui: Page) -> h.Node:
        overview, assignment = self.overview, self.assignment

        def offer(one: Class) -> h.Element:
            posted = Markbook(overview.school.db, one.id).posted()
            has_it = any(own.assignment[1:] == assignment[1:] for own in posted)
            label = tr("{name} has it", name=one.title) if has_it else one.title
            give = None if has_it else partial(overview.teacher.give, assignment, one)
            return ui.button(f"give:{one.id}", label, give)

        others = [one for one, _ in overview.school.classes() if one.id != overview.running.id]
        words = tr("They get it with its course. Each class has its own marks and its own link.")
        return [h.p[words], h.div(".pp-stack")[map(offer, others)]]

    def _grid(self, ui: Page, tries: Mapping[int, Sequence[Try]], from_home: set[int]) -> h.Element:
        assignment = self.assignment

        def row(pupil: PupilReport) -> h.Element:
            own = tries.get(pupil.id, ())
            got = mark(assignment, own)
            look = partial(self.session.open, pupil.known_as, partial(self._story, pupil))
            inside: h.Node = [face(pupil.face), h.bdi[pupil.known_as]]
            away = pupil.away and self.overview.served
            where = tr("from home") if pupil.id in from_home else tr("Away") if away else ""
            return table_row(".pp-away", data_key=pupil.id)[
                h.th(scope="row")[
                    ui.button(f"pupil:{pupil.id}", pupil.known_as, look, "quiet", inside=inside)
                ],
                h.td(".pp-where")[where],
                h.td(".pp-mark")[got and f"{got.score}/{got.maximum}"],
                [_cell(name, own, assignment.quiz) for name in assignment.questions],
            ]

        heads = [
            h.th(scope="col", title=title, aria_label=f"{n}. {title}")[n]
            for n, title in enumerate(self._titles.values(), 1)
        ]
        return h.table(".pp-grid")[
            h.thead[h.tr[h.th[tr("Pupil")], h.th[tr("Where")], h.th[tr("Score")], heads]],
            h.tbody[[row(pupil) for pupil in self.overview.register]],
        ]

    def _answers(self, ui: Page, tries: Mapping[int, Sequence[Try]]) -> list[h.Element]:
        link = f"{ASSIGNMENT}={self.assignment.id}&{QUESTION}="
        return [
            h.div[
                h.div(".pp-inline")[
                    h.b[f"{number}. {title}"],
                    ui.button(
                        f"project:{number}",
                        tr("Project question {n}, without names", n=number),
                        self.session.link(f"{link}{number}"),
                        "quiet link",
                        inside=tr("Project"),
                    ),
                ],
                bars(self._asked[name], first_answers(name, tries)),
            ]
            for number, (name, title) in enumerate(self._titles.items(), 1)
        ]

    def _story(self, pupil: PupilReport, ui: Page) -> h.Node:
        """Each of one pupil's tries."""
        if not (tries := self._tries.of_pupil(pupil.id, self.assignment.id)):
            return h.p[tr("Nothing tried yet.")]
        clear = partial(
            self.session.confirm,
            tr("Clear the answers of {name}?", name=pupil.known_as),
            Message("Their mark for this assignment is deleted, and they can do it afresh."),
            Message("Clear"),
            partial(self._tries.clear, pupil.id, self.assignment.id),
        )
        told = [
            h.div[h.h3[f"{number}. {title}"], h.ol[[self._told(one) for one in own]]]
            for number, (name, title) in enumerate(self._titles.items(), 1)
            if (own := [one for one in tries if one.question == name])
        ]
        return [told, ui.button("clear", tr("Clear these answers"), clear)]

    def _told(self, one: Try) -> h.Element:
        facts = [
            one.hints and tr_n("{n} hint", "{n} hints", one.hints),
            one.seconds and tr("{n} s", n=one.seconds),
            one.at and moment(one.at),
            tr("handed in") if one.handed_in else tr("in class"),
        ]
        answer: h.Node = (
            tr("Not answered")
            if one.right is None
            else [tick(one.right), " ", in_words(self._asked[one.question], one)]
        )
        return h.li(".pp-try")[
            h.span[answer], " ", h.span(".pp-legend")[" · ".join(map(str, filter(None, facts)))]
        ]


def _cell(question: str, tries: Sequence[Try], quiz: bool) -> Markup:
    work, stands = Effort(in_order(question, tries)), outcome(question, tries, quiz)
    helped = "!" if work.first_go.shown else "?" if work.hints else ""
    return _drawn(stands.right, bool(stands.first), work.misses * (not quiz), helped)


@cache
def _drawn(right: bool, answered: bool, misses: int, helped: str) -> Markup:
    signs = [answered and ("✓" if right else "✗"), misses and f"{misses}×", helped]
    classes = {"pp-done": right and helped != "!", "pp-missed": answered and not right}
    return Markup(h.td(class_=classes)[" ".join(map(str, filter(None, signs)))])
