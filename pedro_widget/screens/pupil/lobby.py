"""A pupil's home screen, and finding a table."""

from collections.abc import Sequence
from functools import partial

import htpy as h

from ...art.html import portrait
from ...classroom.pupil import ClassLog
from ...classroom.tables.table import SharedTable
from ...classroom.tables.tables import AT_TABLE
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...learning.assignments import Assignment
from ...learning.assignments.marks import outcome
from ...learning.courses.course import Course
from ...page.globe import language_button
from ...page.page import Action, Page
from ...page.profile_sheet import open_profile
from ...page.session import Session
from ...text import Message, listed, tr, tr_n
from ..home.doors import PlayDoor, door, learn_door, puzzle_door
from ..saving import file_buttons
from ..shared_table.company import company
from .attendance import Attendance

FIND_TABLE = "tables"  # a link
_WORK_DOORS = 2  # the newest assignments that are not done; the rest are a press further


class Lobby:
    def __init__(self, session: Session, course: Course, now: Attendance, sign_out: Action) -> None:
        self.session, self.course, self.now, self._sign_out = session, course, now, sign_out
        self._play = PlayDoor(session)

    def draw(self, ui: Page) -> h.Node:
        session, table = self.session, self.now.table
        ui.speech.append(
            hello := tr("Hello, {name}!", name=self.now.entry.name if self.now.entry else "")
        )
        if table and table.loser is None:
            note, link = tr("Back to your table"), AT_TABLE
        else:
            note, link = tr("Play each other"), FIND_TABLE
        swap = partial(
            session.confirm,
            Message("Leave this device?"),
            Message(
                "Your work stays in the class. To come back, find your name, and ask your teacher."
            ),
            Message("Leave"),
            self._leave,
        )
        on_show = [one for one in reversed(self.now.posted) if one.listed]
        to_do = [
            one.assignment
            for one in on_show
            if not one.ended and self._done(one.assignment) < len(one.assignment.questions)
        ]
        work = [*dict.fromkeys([*to_do, *(one.assignment for one in on_show)])]
        earlier = partial(session.open, Message("Earlier work"), partial(self._earlier, work))
        change = tr("Change your face")
        me: h.Node = [portrait(self.now.pupil.face), h.small[change]]
        return h.div(".pp-entrance")[
            h.div(".pp-hello")[
                ui.button(
                    "face", change, partial(open_profile, session, self._saving), "me", inside=me
                ),
                h.h1[hello],
            ],
            h.div(".pp-doors")[
                [self._work_door(ui, one, first=one in to_do[:1]) for one in work[:_WORK_DOORS]],
                learn_door(ui, session, self.course, first=not to_do),
                door(ui, "classmates", tr("Classmates"), note, "sombrero", session.link(link)),
                self._play.draw(ui, "reckless"),
                puzzle_door(ui, session),
            ],
            h.div(".pp-others")[
                len(work) > _WORK_DOORS
                and ui.button("earlier", tr("Earlier work"), earlier, "quiet"),
                ui.button("rules", tr("Rules"), session.link("rules"), "quiet"),
                ui.button("rivals", tr("Rivals"), session.link("rivals"), "quiet"),
                self._play.shelf_link(ui),
                ui.button("make", tr("Make a level"), session.link("make"), "quiet"),
                ui.button("sign-out", tr("I am somebody else"), swap, "quiet"),
            ],
            h.div(".pp-corner")[language_button(ui, session)],
        ]

    def _saving(self, ui: Page) -> h.Element:
        """Nothing is loaded, since the desk's stars are those earned in class."""
        return h.div(".pp-own-things")[file_buttons(ui, self.session, loads=False)]

    def _earlier(self, work: Sequence[Assignment], ui: Page) -> h.Node:
        return h.div(".pp-doors")[[self._work_door(ui, one) for one in work[_WORK_DOORS:]]]

    def _done(self, assignment: Assignment) -> int:
        tries = ClassLog(self.now.pupil).tries(assignment.id)
        return sum(outcome(one, tries, assignment.quiz).done for one in assignment.questions)

    def _work_door(self, ui: Page, assignment: Assignment, first: bool = False) -> h.Element:
        done, questions = self._done(assignment), assignment.questions
        if done == len(questions):
            note, art = tr("All done"), "cup"
        else:
            note = tr("From your teacher: {done} of {all} done", done=done, all=len(questions))
            art = "flag"
        go = self.session.link(assignment.link)
        return door(ui, f"work:{assignment.id}", assignment.title, note, art, go, first=first)

    def _leave(self) -> None:
        self.now.pupil.sign_out()
        self._sign_out()


class TableFinder:
    """Once the pupil's table starts, their site takes them to it."""

    def __init__(self, session: Session, now: Attendance) -> None:
        self.session, self.now, self.pupil = session, now, now.pupil
        self._game_before = self._game()

    def refresh(self) -> bool:
        """False once a game has started for this pupil."""
        return self._game() in (None, self._game_before)

    def draw(self, ui: Page) -> h.Node:
        if self._game():
            back = self.session.link(AT_TABLE)
            body: h.Node = [
                h.h1[tr("Your game is still on")],
                ui.button("table", tr("Back to your table"), back, "primary", focus=True),
            ]
        elif (mine := self.now.table) and not mine.record:
            body = self._waiting(ui, mine)
        else:
            body = self._choosing(ui)
        return [self.session.bar(ui), h.div(".pp-entrance")[body]]

    def _game(self) -> int | None:
        return table.id if (table := self.now.table) and table.playing else None

    def _choosing(self, ui: Page) -> h.Node:
        ui.speech.append(tr("Join a table, or open a new one."))
        joins = [
            ui.button(
                f"join:{table.id}",
                tr_n(
                    "Join {names} ({n} seat free)",
                    "Join {names} ({n} seats free)",
                    table.pupils.count(None),
                    names=_who(table),
                ),
                partial(self.pupil.sit, table.id),
                "primary",
            )
            for table in self.now.gathering
        ]
        sizes = [
            ui.button(
                f"open:{n}",
                tr_n("{n} player", "{n} players", n),
                partial(self.pupil.open_table, n),
                inside=str(n),
            )
            for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)
        ]
        return [
            h.h1[tr("Find a table")],
            joins,
            h.p[tr("Open a new table for this many players:")],
            h.div(".pp-switch", data_focus=True)[sizes],
        ]

    def _waiting(self, ui: Page, table: SharedTable) -> h.Node:
        status = tr_n(
            "At the table: {names}. {n} seat free.",
            "At the table: {names}. {n} seats free.",
            table.pupils.count(None),
            names=_who(table),
        )
        ui.speech.append(status)
        start = tr("Start now, with bots in the free seats")
        return [
            company(table),
            h.h1[tr("Waiting for players")],
            h.p[status],
            ui.button("start", start, self.pupil.start_table, "primary", focus=True),
            ui.button("leave", tr("Leave the table"), self.pupil.leave_table),
        ]


def _who(table: SharedTable) -> str:
    return listed(name for name, pupil in zip(table.names, table.pupils, strict=True) if pupil)
