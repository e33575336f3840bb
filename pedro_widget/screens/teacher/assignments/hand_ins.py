"""Taking in work from home: many files and codes at once."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import htpy as h

from ....base.errors import PedroError
from ....base.slow import resumes, slowly
from ....classroom.marks.delivery import AT_ONCE, Delivery, read_files, read_pasted
from ....classroom.marks.taking_in import LEAVE_OUT, NEW_PUPIL, Inbox, Owner, Taken, Unclear
from ....classroom.marks.unclaimed import Piece
from ....classroom.store.changes import CLASS, PUPIL, TRIES
from ....learning.assignments import mark
from ....page.page import Fields, Form, Page, actions, choices
from ....page.session import Session
from ....page.upload import Upload
from ....text import moment, tr, tr_n
from ...class_links import ASSIGNMENTS, number_in
from ..bar import teachers_bar
from ..controls import NO_PROOF, field, marks_button
from ..overview import Overview

T = TypeVar("T")

_LATER = ""
# Hand-ins are written here, so the class gets its turn between two steps. Each step is drawn.
AT_A_TIME, MOST_STEPS = 10, 15
_MOST_OPTIONS = 3_000  # on the page, since each question lists every pupil


class HandIns:
    def __init__(self, session: Session, overview: Overview) -> None:
        self.session, self.overview = session, overview
        self._inbox = Inbox(
            overview.school.db,
            overview.running.id,
            overview.notebooks,
            adopting=not overview.served,
        )
        self._upload = Upload(self._files, *AT_ONCE)
        self._taken: list[Taken] = []
        self._failed: dict[str, None] = {}
        self._pastes = self._steps = 0
        self._queue: deque[Callable[[], list[Taken]]] = deque()

    def draw(self, ui: Page) -> h.Node:
        session, overview, upload = self.session, self.overview, self._upload
        failed = tr_n("{n} could not be taken in", "{n} could not be taken in", len(self._failed))
        ui.speech += [failed] * bool(self._failed)
        share = 1 - len(self._queue) / self._steps if self._queue else upload.share
        return [
            teachers_bar(ui, session, overview, ASSIGNMENTS),
            h.div(".pp-desk.pp-inbox")[
                h.section(".pp-panel.pp-stack")[
                    h.h2[tr("Take in work")],
                    h.p[tr("Hand-in files, saved notebooks or a zip of them, many at once.")],
                    actions(
                        upload.button(ui, "files", tr("Choose files"), "primary"),
                        upload.button(ui, "folder", tr("Choose a folder"), folder=True),
                    ),
                    h.form(".pp-stack", data_key=self._pastes)[
                        field(
                            tr("Or paste codes, or whole e-mails"), h.textarea(name="codes", rows=5)
                        ),
                        ui.button("codes", tr("Take in the codes"), Form(self._codes)),
                    ],
                    h.p(".pp-legend")[tr(NO_PROOF)],
                ],
                h.div(".pp-inbox-news")[
                    h.div[self._asking(ui) if share is None else _progress(ui, share)],
                    bool(self._failed)
                    and h.section(".pp-panel.pp-report.pp-refused")[
                        h.h3[failed], h.ul[[h.li[line] for line in self._failed]]
                    ],
                    self._receipts(ui),
                ],
            ],
        ]

    def _asking(self, ui: Page) -> h.Node:
        overview, inbox = self.overview, self._inbox
        most = _MOST_OPTIONS // max(3, min(100, len(overview.register)))
        waiting, total = overview.school.db.remembered(
            ("waiting", overview.running.id, self.session.language),
            [CLASS, PUPIL, TRIES],
            lambda: (inbox.waiting(most), inbox.count_waiting),
        )
        if not waiting:
            return None
        ui.speech.append(heading := tr("Whose work is this?"))
        pupils = sorted(overview.register, key=lambda pupil: pupil.known_as.casefold())
        options = {_LATER: tr("Choose…"), NEW_PUPIL: tr("A new pupil")}
        options |= {LEAVE_OUT: tr("Leave it out")} | {str(one.id): one.known_as for one in pupils}
        more = total - len(waiting)
        return h.form(".pp-panel.pp-stack.pp-tables")[
            h.div(".pp-inline")[
                h.h3[heading],
                ui.button("settle", tr("Take these in"), Form(self._settle), "primary"),
            ],
            h.ul[[_question(one, options) for one in waiting]],
            bool(more)
            and h.p[tr_n("{n} more comes after these.", "{n} more come after these.", more)],
        ]

    def _receipts(self, ui: Page) -> h.Element:
        new = sum(taken.new for taken in self._taken)
        ui.speech.append(heading := tr_n("{n} taken in", "{n} taken in", new))
        names = {pupil.id: pupil.known_as for pupil in self.overview.register}
        lines = [
            h.li[
                h.div[
                    h.b[names[one.pupil]],
                    h.p(".pp-legend")[f"{one.assignment.title} · {one.source}"],
                ],
                not one.new and h.span(".pp-legend")[tr("nothing new")],
                h.b(".pp-mark")[one.mark and f"{one.mark.score}/{one.mark.maximum}"],
            ]
            for one in self._taken
            if one.pupil in names and not self._queue
        ]
        return h.section(".pp-panel.pp-stack.pp-tables")[
            h.div(".pp-inline")[h.h3[heading], marks_button(ui, self.session, self.overview)],
            h.ul[lines] if lines else h.p(".pp-legend")[tr("Taking one in twice changes nothing.")],
        ]

    @resumes
    def _files(self, files: Sequence[tuple[str, bytes]]) -> None:
        self._take(slowly(read_files, files))

    def _codes(self, fields: Fields) -> None:
        self._take(slowly(read_pasted, fields.get("codes", "")))
        self._pastes += 1

    def _take(self, delivery: Delivery) -> None:
        pieces, refused = self._inbox.sort(delivery)
        self._failed |= dict.fromkeys(refused)
        self._line_up(self._inbox.take, pieces)

    def _settle(self, fields: Fields) -> None:
        said = {number_in(key[4:]): who for key, who in fields.items() if key.startswith("who ")}
        owners = [(number, _owner(who)) for number, who in said.items() if who != _LATER]
        if not owners:
            raise PedroError(tr("First choose whose work it is."))
        self._line_up(self._give_out, owners)

    def _give_out(self, owners: Sequence[tuple[int, Owner]]) -> list[Taken]:
        taken = self._inbox.settle(said := dict(owners))
        if LEAVE_OUT in said.values():
            self.overview.school.backups.erase_outdated(self.overview.running.code)
        return taken

    def _line_up(self, step: Callable[[Sequence[T]], list[Taken]], work: Sequence[T]) -> None:
        under_way, size = bool(self._queue), max(AT_A_TIME, -(-len(work) // MOST_STEPS))
        self._queue += [partial(step, work[at : at + size]) for at in range(0, len(work), size)]
        self._steps = len(self._queue)
        if self._queue and not under_way:
            self._go_on()

    def _go_on(self) -> None:
        """It goes on to the end even if the teacher leaves this screen."""
        try:
            self._taken += self._queue.popleft()()
        finally:
            if self._queue:
                self.session.host.later(0, partial(self.session.run, self._go_on))


def _owner(chosen: str) -> Owner:
    return (
        NEW_PUPIL
        if chosen == NEW_PUPIL
        else LEAVE_OUT
        if chosen == LEAVE_OUT
        else number_in(chosen)
    )


def _question(one: Unclear, options: dict[str, str]) -> h.Element:
    name, label = one.name, tr("Who is {name}?", name=one.name)
    guess = str(one.guess.id) if one.guess else NEW_PUPIL if one.stranger else _LATER
    if pupil := one.earlier:
        name, label = (
            pupil.known_as,
            tr("Count the earlier answers of {name}?", name=pupil.known_as),
        )
        options = {_LATER: tr("Choose…"), str(pupil.id): tr("Count them")}
        options |= {LEAVE_OUT: tr("Leave them out")}
    # The guess is in the key, since the browser keeps what a list shows while its key stays.
    return h.li(data_key=f"{one.id} {guess}")[
        h.div[
            h.b[name],
            h.p(".pp-legend")[one.source, ": ", one.reason],
            not one.earlier and h.p(".pp-legend")[_about(one.piece)],
        ],
        h.select(name=f"who {one.id}", aria_label=label)[choices(options, guess)],
    ]


def _about(piece: Piece) -> str:
    """What tells two namesakes' work apart: they know their own score, and when they finished."""
    got, latest = mark(piece.assignment, piece.tries), max((t.at for t in piece.tries), default=0)
    facts = piece.assignment.title, got and f"{got.score}/{got.maximum}", latest and moment(latest)
    return " · ".join(map(str, filter(None, facts)))


def _progress(ui: Page, share: float) -> h.Element:
    ui.speech.append(words := tr("Just a moment…"))
    return h.div(".pp-busy")[
        h.p[words], h.progress(max=100, value=int(100 * share), aria_label=words)
    ]
