"""Taking in work from home: many files and codes at once."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import htpy as h

from ....base.errors import PedroError
from ....base.slow import slowly
from ....classroom.marks.taking_in import Inbox, Taken, Unclear, unpacked
from ....learning.assignments import HandIn, read_codes, read_hand_in
from ....page.page import Action, Fields, Form, Page, choices
from ....page.session import Session
from ....text import tr, tr_n
from ...class_links import ASSIGNMENTS, number_in
from ..bar import teachers_bar
from ..controls import NO_PROOF, field, marks_button
from ..overview import Overview

_LATER, _NEW, _LEAVE_OUT = "", "new", "out"  # what may be said of a name, besides a pupil's id
AT_A_TIME = 10  # hand-ins. They are written here, so the class gets its turn in between.


class HandIns:
    def __init__(self, session: Session, overview: Overview) -> None:
        self.session, self.overview = session, overview
        self._inbox = Inbox(overview.school.db, overview.running.id, overview.notebooks)
        self._taken: list[tuple[str, Taken]] = []  # each with the file or code that it came in
        self._failed: dict[str, None] = {}
        self._doubts: dict[int, tuple[str, Unclear]] = {}
        self._serial = self._pastes = 0
        self._queue: deque[Action] = deque()

    def draw(self, ui: Page) -> h.Node:
        session, overview = self.session, self.overview
        failed = tr_n("{n} could not be taken in", "{n} could not be taken in", len(self._failed))
        ui.speech += [failed] * bool(self._failed)
        return [
            teachers_bar(ui, session, overview, ASSIGNMENTS),
            h.div(".pp-desk.pp-inbox")[
                h.section(".pp-panel.pp-stack")[
                    h.h2[tr("Take in work")],
                    h.p[tr("Hand-in files, saved notebooks or a zip of them, many at once.")],
                    ui.file_button("files", tr("Choose files"), self._file, "primary", many=True),
                    h.form(".pp-stack", data_key=self._pastes)[
                        field(
                            tr("Or paste codes, or whole e-mails"), h.textarea(name="codes", rows=5)
                        ),
                        ui.button("codes", tr("Take in the codes"), Form(self._codes)),
                    ],
                    h.p(".pp-legend")[tr(NO_PROOF)],
                ],
                h.div(".pp-inbox-news")[
                    h.div[bool(self._queue) and session.waiting.progress(ui), self._asking(ui)],
                    bool(self._failed)
                    and h.section(".pp-panel.pp-report.pp-refused")[
                        h.h3[failed], h.ul[[h.li[line] for line in self._failed]]
                    ],
                    self._receipts(ui),
                ],
            ],
        ]

    def _asking(self, ui: Page) -> h.Node:
        if not self._doubts:
            return None
        ui.speech.append(heading := tr("Whose work is this?"))
        pupils = sorted(self.overview.register, key=lambda pupil: pupil.known_as.casefold())
        options = {_LATER: tr("Choose…"), _NEW: tr("A new pupil"), _LEAVE_OUT: tr("Leave it out")}
        options |= {str(pupil.id): pupil.known_as for pupil in pupils}
        lines = []
        for number, (source, doubt) in self._doubts.items():
            guess = str(doubt.guess.id) if doubt.guess else _NEW if doubt.stranger else _LATER
            label = tr("Who is {name}?", name=doubt.hand_in.pupil)
            lines.append(
                h.li(data_key=number)[
                    h.div[h.b[doubt.hand_in.pupil], h.p(".pp-legend")[source, ": ", doubt.reason]],
                    h.select(name=f"who {number}", aria_label=label)[choices(options, guess)],
                ]
            )
        return h.form(".pp-panel.pp-stack.pp-tables")[
            h.div(".pp-inline")[
                h.h3[heading],
                ui.button("settle", tr("Take these in"), Form(self._settle), "primary"),
            ],
            h.ul[lines],
        ]

    def _receipts(self, ui: Page) -> h.Element:
        new = sum(taken.new for _, taken in self._taken)
        ui.speech.append(heading := tr_n("{n} taken in", "{n} taken in", new))
        lines = [
            h.li[
                h.div[h.b[one.pupil], h.p(".pp-legend")[f"{one.assignment.title} · {source}"]],
                not one.new and h.span(".pp-legend")[tr("nothing new")],
                h.b(".pp-mark")[one.mark and f"{one.mark.score}/{one.mark.maximum}"],
            ]
            for source, one in self._taken
        ]
        return h.section(".pp-panel.pp-stack.pp-tables")[
            h.div(".pp-inline")[h.h3[heading], marks_button(ui, self.session, self.overview)],
            h.ul[lines] if lines else h.p(".pp-legend")[tr("Taking one in twice changes nothing.")],
        ]

    def _file(self, name: str, data: bytes) -> None:
        with self._noting_failure(name):
            files = unpacked(data) if name.lower().endswith(".zip") else [(name, data)]
            self._line_up([partial(self._read, *file) for file in files])

    def _line_up(self, steps: list[Action]) -> None:
        under_way = bool(self._queue)
        self._queue += steps
        if not under_way:
            self._go_on()

    def _go_on(self) -> None:
        """It goes on to the end even if the teacher leaves this screen."""
        try:
            for _ in range(min(AT_A_TIME, len(self._queue))):
                self._queue.popleft()()
        finally:
            if self._queue:
                self.session.host.later(0, partial(self.session.run, self._go_on))

    def _read(self, name: str, data: bytes) -> None:
        try:
            hand_in = read_hand_in(name, data)
        except PedroError as error:
            self._failed[str(error)] = None
        else:
            self._take(name, hand_in)

    def _codes(self, fields: Fields) -> None:
        if not (found := slowly(read_codes, fields.get("codes", ""))):
            raise PedroError(tr("There is no code in that. One begins PEDRO, and ends with END."))
        self._pastes += 1
        self._line_up([partial(self._code, one) for one in found])

    def _code(self, code: HandIn | PedroError) -> None:
        if isinstance(code, HandIn):
            self._take(tr("the code of {name}", name=code.pupil), code)
        else:
            self._failed[str(code)] = None

    def _take(self, source: str, hand_in: HandIn) -> None:
        with self._noting_failure(source):
            if not isinstance(taken := self._inbox.take(hand_in), Unclear):
                self._taken += [(source, one) for one in taken]
            elif all(doubt.hand_in != hand_in for _, doubt in self._doubts.values()):
                self._serial += 1
                self._doubts[self._serial] = source, taken

    def _settle(self, fields: Fields) -> None:
        for number, (source, doubt) in list(self._doubts.items()):
            if (who := fields.get(f"who {number}", _LATER)) == _LATER:
                continue
            with self._noting_failure(source):
                if who != _LEAVE_OUT:
                    pupil = None if who == _NEW else number_in(who)
                    self._taken += [(source, t) for t in self._inbox.take_as(doubt.hand_in, pupil)]
                del self._doubts[number]

    @contextmanager
    def _noting_failure(self, source: str) -> Iterator[None]:
        """One bad file must not stop the rest."""
        try:
            yield
        except PedroError as error:
            self._failed[tr("{file}: {problem}", file=source, problem=error)] = None
