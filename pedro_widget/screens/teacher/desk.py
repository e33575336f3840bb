"""The teacher's screen."""

from functools import partial

import htpy as h

from ...classroom.marks import report
from ...classroom.tables.table import SharedTable
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...game.names import shown_name
from ...learning.courses.course import QUICK
from ...learning.levels.misreadings import MISREADINGS
from ...page.page import Action, Page
from ...page.session import Session
from ...text import Message, listed, shown, tr, tr_in
from ..class_links import ANSWERS, QUESTION
from ..shared_table.company import company
from .bar import teachers_bar
from .controls import ending_games, pause_button, results_button
from .grid import grid
from .overview import Overview
from .pupil_sheet import PupilSheet
from .watching import WATCH

TIMERS = (20, 45, 90)  # seconds
SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)
_LESSON, _SIZE = "desk:lesson", "desk:size"  # keys in the browser's storage
_UNSCRUBBED = Message(
    "Erased names may still be on the disk. Close any other program that has the class file open, "
    "and check that the disk is not full."
)


class Desk:
    def __init__(self, session: Session, overview: Overview) -> None:
        self.session, self.overview = session, overview
        self._storage = session.storage

    @property
    def _lesson(self) -> str:
        kept = self._storage.read(_LESSON)
        return kept if kept in (lessons := self._lessons()) else next(iter(lessons))

    @property
    def _size(self) -> int:
        return next((n for n in SIZES if str(n) == self._storage.read(_SIZE)), 3)

    def draw(self, ui: Page) -> h.Node:
        session, overview = self.session, self.overview
        heading = tr("{lesson}: stars, and who is stuck", lesson=self._lessons()[self._lesson])
        answers = session.link(f"{ANSWERS}={self._lesson}&{QUESTION}=1")
        return [
            teachers_bar(ui, session, overview, ""),
            h.div(".pp-desk")[
                self._controls(ui),
                h.section(".pp-panel.pp-register")[
                    h.div(".pp-inline")[
                        h.h3[heading],
                        bool(overview.register)
                        and ui.button(
                            "answers", tr("Project their answers"), answers, "quiet link"
                        ),
                    ],
                    h.p(".pp-legend")[
                        tr("A box marks the level that a pupil is on; 3× is three misses.")
                    ],
                    grid(ui, overview.register, overview.course, self._lesson, self._open_pupil)
                    if overview.register
                    else h.p[tr("Nobody has joined yet. Press “Projector” to show the code.")],
                    overview.unscrubbed and h.p(".pp-legend")[tr(_UNSCRUBBED)],
                ],
                h.div(".pp-aside")[self._misreadings(), self._tables(ui)],
            ],
        ]

    def _lessons(self) -> dict[str, str]:
        course = self.overview.course
        quick = {QUICK: tr("The quick path")} if course.quick_path else {}
        return quick | {name: shown(one.title) for name, one in course.chapters.items()}

    def _controls(self, ui: Page) -> h.Element:
        teacher, running = self.overview.teacher, self.overview.running
        sizes = {n: tr("Tables of {n}", n=n) for n in SIZES}
        timers = {0: tr("No timer")} | {n: tr("{n} s a move", n=n) for n in TIMERS}
        send = partial(teacher.send_to, self._lesson, self.overview.course)
        deal = partial(teacher.deal, self._size, self.session.rng)
        return h.div(".pp-controls")[
            pause_button(ui, self.overview),
            h.span[
                ui.select(
                    "lesson",
                    tr("Chapter"),
                    self._lessons(),
                    self._lesson,
                    partial(self._storage.write, _LESSON),
                ),
                self._ending_games(ui, "send", Message("Send all"), send),
            ],
            h.span[
                ui.select(
                    "size",
                    tr("Table size"),
                    sizes,
                    self._size,
                    lambda size: self._storage.write(_SIZE, str(size)),
                ),
                self._ending_games(ui, "deal", Message("Deal"), deal),
            ],
            ui.select("timer", tr("Timer"), timers, running.timer, teacher.set_timer),
            ui.button(
                "door",
                tr("Close the door") if running.door_open else tr("Open the door"),
                partial(teacher.open_door, not running.door_open),
            ),
            results_button(ui, self.session, self.overview),
        ]

    def _misreadings(self) -> h.Element:
        register = self.overview.register
        held = [
            h.li[
                h.b(".pp-count")[len(names)],
                tr(MISREADINGS[key].for_teacher),
                h.p(".pp-legend")[listed(names)],
            ]
            for key, names in report.misreadings(register)
        ]
        past = [
            h.li[tr(MISREADINGS[key].for_teacher), h.p(".pp-legend")[listed(names)]]
            for key, names in report.got_past(register)
        ]
        hardest = report.most_missed(register, self.overview.course)
        return h.section(".pp-panel")[
            h.h3[tr("Rules still misread")],
            h.ol[held] if held else h.p(".pp-legend")[tr("None just now.")],
            bool(past) and h.div(".pp-past")[h.h3[tr("Got past")], h.ol[past]],
            hardest and h.p(".pp-legend")[tr("Most missed: {levels}", levels=hardest)],
        ]

    def _tables(self, ui: Page) -> h.Element:
        lines = [
            h.li[
                h.div[
                    company(table),
                    listed(map(shown_name, table.names)),
                    h.p(".pp-legend")[_status(table)],
                ],
                ui.button(
                    f"watch:{table.id}",
                    tr_in("a game that others are playing", "Watch"),
                    self.session.link(f"{WATCH}={table.id}") if table.record else None,
                ),
            ]
            for table in self.overview.tables
        ]
        return h.section(".pp-panel.pp-tables")[
            h.h3[tr("Tables")],
            h.ul[lines] if lines else h.p(".pp-legend")[tr("“Deal” seats everybody.")],
        ]

    def _ending_games(self, ui: Page, name: str, label: Message, action: Action) -> h.Element:
        return ui.button(name, tr(label), ending_games(self.session, self.overview, label, action))

    def _open_pupil(self, pupil: report.PupilReport) -> None:
        self.session.open(pupil.known_as, PupilSheet(self.session, self.overview, pupil).draw)


def _status(table: SharedTable) -> str:
    if not table.record:
        return tr("Gathering")
    if table.loser is not None:
        return tr("{name} lost", name=shown_name(table.names[table.loser]))
    names = [
        tr("{name} (away)", name=shown_name(name)) if seat in table.away else shown_name(name)
        for seat, name in enumerate(table.names)
    ]
    slow = listed(names[seat] for seat in table.waits_for)
    if table.faller is not None:
        return tr("Waiting for {name} to take a piranha", name=slow)
    return tr("Waiting for {names}", names=slow)
