"""The teacher's screen."""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeVar

import htpy as h

from ...classroom import report
from ...classroom.tables import Table
from ...classroom.teacher import Teacher
from ...course.course import QUICK
from ...course.file import built_in
from ...course.misreadings import MISREADINGS
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...game.narration import count
from ...text import listed
from ..confirm import confirm
from ..draft import Action, Draft
from ..shell import Shell, Watch
from ..together.menu import TogetherMenu
from .desk_sheets import ClassList, PupilSheet
from .grid import grid
from .projector import Projector
from .watching import Watching

LESSONS = {QUICK: "The quick path"} | {name: one.title for name, one in built_in().chapters.items()}
TIMERS = {0: "No timer", 20: "20 s a move", 45: "45 s a move", 90: "90 s a move"}

T = TypeVar("T")


class Desk:
    def __init__(self, shell: Shell, teacher: Teacher, address: str) -> None:
        self.shell, self.teacher, self.address = shell, teacher, address
        self._db = teacher.school.db
        self._lesson, self._size = QUICK, 3
        self._version: object = None
        self.look()

    def open(self, projector: bool = False) -> None:
        self.shell.home, self.shell.watch = self.open, Watch(self.look, lambda: 0.7)
        if projector:
            self.shell.go(Projector(self), "projector")
        else:
            self.shell.go(self, "teacher")

    def look(self) -> bool:
        """Read the class again if it may have changed. Time alone makes a pupil stuck."""
        version = self._db.version(), time.time() // 15
        if version == self._version:
            return False
        self._version, self.running = version, self.teacher.school.running()
        self.register = report.register(self._db, self.running.id, built_in())
        self.tables = self.teacher.tables.in_class(self.running.id)
        return True

    def draw(self, ui: Draft) -> h.Node:
        self.look()
        tools = [
            ui.button("Projector", partial(self.open, True), "quiet"),
            ui.button("Together", lambda: self.shell.go(TogetherMenu(self.shell)), "quiet"),
            ui.button(
                "Classes", partial(self.shell.open, "Classes", ClassList(self).draw), "quiet"
            ),
        ]
        code: h.Node = [h.b(".pp-count")[self.running.code], count(len(self.register), "pupil")]
        return [
            h.div(".pp-bar.pp-wrap")[
                h.div(".pp-title", tabindex="-1")[code], h.div(".pp-tools")[tools]
            ],
            h.div(".pp-desk")[
                self._controls(ui),
                h.section(".pp-panel.pp-register")[
                    h.h3[f"{LESSONS[self._lesson]}: stars, and who is stuck"],
                    h.p(".pp-legend")[
                        "A box marks the level that a pupil is on; 3× is three misses."
                    ],
                    grid(ui, self.register, self._lesson, self._open_pupil)
                    if self.register
                    else h.p["Nobody has joined yet. Press “Projector” to show the code."],
                ],
                h.div(".pp-aside")[self._misreadings(), self._tables(ui)],
            ],
        ]

    def _controls(self, ui: Draft) -> h.Element:
        teacher, running = self.teacher, self.running
        sizes = {n: f"Tables of {n}" for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)}
        return h.div(".pp-controls")[
            ui.button(
                "Paused: carry on" if running.paused else "Pause all",
                partial(teacher.pause, not running.paused),
                "primary" if running.paused else "",
            ),
            h.span[
                self._select(
                    ui, "Lesson", LESSONS, self._lesson, partial(setattr, self, "_lesson")
                ),
                self._ending_games(
                    ui, "Send all", partial(teacher.send_to, self._lesson, built_in())
                ),
            ],
            h.span[
                self._select(ui, "Table size", sizes, self._size, partial(setattr, self, "_size")),
                self._ending_games(ui, "Deal", lambda: teacher.deal(self._size, Random())),
            ],
            self._select(ui, "Timer", TIMERS, running.timer, teacher.set_timer),
            ui.button(
                "Close the door" if running.door_open else "Open the door",
                partial(teacher.open_door, not running.door_open),
            ),
            ui.button("Results (CSV)", partial(self.save_results, running.id, running.code)),
        ]

    def _select(
        self, ui: Draft, label: str, options: dict[T, str], chosen: T, choose: Callable[[T], object]
    ) -> h.Element:
        by_value = {str(option): option for option in options}
        act = ui.offer(label, lambda: choose(by_value[self.shell.fields["value"]]))
        return h.select(aria_label=label, data_act=act)[
            [
                h.option(value=str(key), selected=key == chosen)[text]
                for key, text in options.items()
            ]
        ]

    def _misreadings(self) -> h.Element:
        held = [
            h.li[
                h.b(".pp-count")[len(names)],
                MISREADINGS[key].for_teacher,
                h.p(".pp-legend")[listed(names)],
            ]
            for key, names in report.misreadings(self.register)
        ]
        hardest = report.most_missed(self.register, built_in())
        return h.section(".pp-panel")[
            h.h3["Misread rules"],
            h.ol[held] if held else h.p(".pp-legend")["None so far."],
            hardest and h.p(".pp-legend")[h.b["Most missed: "], hardest],
        ]

    def _tables(self, ui: Draft) -> h.Element:
        def line(table: Table) -> h.Element:
            seats = zip(table.names, table.pupils, table.ready, strict=True)
            slow = [name for name, pupil, ready in seats if pupil and not ready]
            status = f"Waiting for {listed(slow)}" if any(table.ready) else "Playing"
            status = status if table.record else "Gathering"
            if table.loser is not None:
                status = f"{table.names[table.loser]} lost"
            watch = partial(self._watch, table)
            return h.li[
                h.div[listed(table.names), h.p(".pp-legend")[status]],
                ui.button("Watch", watch if table.record else None, key=f"Watch {table.id}"),
            ]

        lines = [line(table) for table in self.tables]
        return h.section(".pp-panel.pp-tables")[
            h.h3["Tables"], h.ul[lines] if lines else h.p(".pp-legend")["“Deal” seats everybody."]
        ]

    def _watch(self, table: Table) -> None:
        self.shell.go(Watching(self, table))

    def _ending_games(self, ui: Draft, label: str, action: Action) -> h.Element:
        """A button that asks first if games are running."""
        if any(table.record and table.loser is None for table in self.tables):
            warning = "Games that are still running will end."
            action = partial(confirm, self.shell, f"{label}?", warning, label, action)
        return ui.button(label, action)

    def _open_pupil(self, line: report.PupilReport) -> None:
        self.shell.open(line.name, PupilSheet(self, line).draw)

    def save_results(self, class_id: int, code: str) -> None:
        self.shell.download(f"class-{code}.csv", report.results_csv(self._db, class_id, built_in()))
