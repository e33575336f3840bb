"""The top of the teacher's screens: the class, the ways about, and who waits to be let in."""

from functools import partial

import htpy as h

from ...learning.assignments import Assignment
from ...page.globe import language_button
from ...page.page import Page
from ...page.session import Session
from ...text import Message, tr, tr_n
from ..class_links import ASSIGNMENTS, PROJECTOR
from .class_list import ClassList
from .course_sheet import CourseSheet
from .keys_sheet import KeysSheet
from .overview import Overview
from .roster_sheet import RosterSheet


def teachers_bar(ui: Page, session: Session, overview: Overview, tab: str) -> h.Node:
    running, register = overview.running, overview.register
    count, away = len(register), sum(pupil.away for pupil in register)
    pupils = (
        tr_n("{n} pupil, {away} away", "{n} pupils, {away} away", count, away=away)
        if away and overview.served
        else tr_n("{n} pupil", "{n} pupils", count)
    )

    def opener(
        title: Message, sheet: type[ClassList | CourseSheet | KeysSheet | RosterSheet]
    ) -> None:
        session.open(title, sheet(session, overview).draw)

    trouble = overview.school.backups.trouble
    tabs = {"": tr("Desk") if overview.served else tr("Home"), ASSIGNMENTS: tr("Assignments")}
    tools: h.Node = [
        overview.served
        and ui.button("projector", tr("Projector"), session.link(PROJECTOR), "quiet"),
        ui.button("together", tr("Together"), session.link("together"), "quiet"),
        ui.button("roster", tr("Pupils"), partial(opener, Message("Pupils"), RosterSheet), "quiet"),
        ui.button(
            "courses", tr("Course"), partial(opener, Message("Course"), CourseSheet), "quiet"
        ),
        ui.button(
            "classes", tr("Classes"), partial(opener, Message("Classes"), ClassList), "quiet"
        ),
        overview.served
        and ui.button("keys", tr("Keys"), partial(opener, Message("Keys"), KeysSheet), "quiet"),
        language_button(ui, session),
    ]
    return [
        h.div(".pp-bar.pp-wrap")[
            ui.switch("tab", tr("Screen"), tabs, tab, session.link),
            h.div(".pp-title", tabindex="-1")[
                overview.served and h.b(".pp-count")[running.code],
                running.name and [h.b(".pp-class-name")[running.name], " "],
                pupils,
            ],
            h.div(".pp-tools")[tools],
        ],
        h.div[  # always there, so that what is typed below is kept
            trouble and h.p(".pp-panel", role="alert")[trouble],
            _at_the_door(ui, overview),
            _quizzes(ui, session, overview),
        ],
    ]


def _quizzes(ui: Page, session: Session, overview: Overview) -> h.Node:
    """One that was forgotten would keep its levels shut, so each is in sight until it ends."""
    running = [one.assignment for one in overview.posted if one.assignment.quiz and one.is_set]

    def line(quiz: Assignment) -> h.Element:
        end = partial(
            session.confirm,
            tr("End the quiz “{title}”?", title=quiz.title),
            Message("Pupils then see what was right, and can give no more answers in class."),
            Message("End the quiz"),
            partial(overview.teacher.book.end, quiz),
        )
        label = f"{tr('End the quiz')}. {quiz.title}"
        return h.li(data_key=quiz.id)[
            h.span[h.b[quiz.title], h.small[tr("Results wait, and its levels are shut.")]],
            ui.button(f"end:{quiz.id}", label, end, inside=tr("End the quiz")),
        ]

    return (
        bool(overview.served and running)
        and h.section(".pp-panel.pp-knocks")[h.ul[map(line, running)]]
    )


def _at_the_door(ui: Page, overview: Overview) -> h.Node:
    teacher, asked = overview.teacher, overview.requests
    if not asked:
        return None
    ui.speech.append(heading := tr("They have been here before, and ask to come back in:"))
    # Not a name that is in use, nor one that two devices ask for.
    plain = [one for one in asked if not one.here and sum(o.pupil == one.pupil for o in asked) == 1]
    lines = []
    for one in asked:
        who, key = tr("{name}, number {n}", name=one.name, n=one.number), one.token[:4]
        yes, no = partial(teacher.let_in, one), partial(teacher.turn_away, one)
        lines.append(
            h.li(data_key=key)[
                h.span[h.b[who], one.here and h.small[tr("already here on another device")]],
                ui.button(f"let-in:{key}", tr("Let in {who}", who=who), yes, inside=tr("Let in")),
                ui.button(f"refuse:{key}", tr("No to {who}", who=who), no, inside=tr("No")),
            ]
        )
    everybody = partial(teacher.let_in, *plain)
    return h.section(".pp-panel.pp-knocks")[
        h.h3[heading],
        len(plain) > 1 and ui.button("let-all-in", tr("Let all in"), everybody, "primary"),
        h.ul[lines],
    ]
