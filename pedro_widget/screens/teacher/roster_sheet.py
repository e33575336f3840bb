"""The class's list of names: given, checked, and then added."""

from collections.abc import Sequence
from functools import partial

import htpy as h

from ...base.files import within_limit
from ...base.slow import slowly
from ...classroom.marks.report import PupilReport
from ...inbox.headings import Role
from ...inbox.rosters import MAX_TOP, Layout, Listed, Reading, RosterFile, no_names, read_rosters
from ...page.page import Fields, Form, Page, actions
from ...page.session import Session
from ...text import Message, listed, tr, tr_n
from .controls import field
from .overview import Overview
from .pupil_sheet import PupilSheet

_ROLES: dict[Role, Message] = {
    "": Message("Leave it out"),
    "first": Message("First name"),
    "last": Message("Last name"),
    "whole": Message("Whole name"),
    "id": Message("An id"),
}
_COLUMNS_SHOWN = 30  # besides any that was chosen


class RosterSheet:
    def __init__(self, session: Session, overview: Overview) -> None:
        self.session, self.overview = session, overview
        self._list: NameCheck | None = None
        self._news = ""

    def draw(self, ui: Page) -> h.Node:
        if self._list:
            return self._list.draw(ui, Form(partial(self._add, self._list)))
        ui.speech.append(self._news)
        sign_out = partial(
            self.session.confirm,
            Message("Sign everybody out?"),
            Message(
                "Use this if other pupils will have the same devices. All work is kept. "
                "Next time, each pupil picks their name, and you let them in."
            ),
            Message("Sign out"),
            self.overview.teacher.sign_all_out,
        )
        paste = Form(lambda fields: self._read(tr("The list"), fields.get("names", "").encode()))
        return [
            h.div[self._news and h.p(".pp-report")[self._news]],
            h.p[
                tr(
                    "Pupils pick nicknames, so you need no list. With one, they tap their first "
                    "name to join, and the marks have their full names."
                )
                if self.overview.served
                else tr("With a list, hand-ins find their pupils, and you see whose are missing.")
            ],
            h.form(".pp-stack", data_key=f"paste {self._news}")[
                field(tr("Paste your list of names"), h.textarea(name="names", rows=6)),
                actions(
                    ui.file_button("roster-file", tr("Load a CSV or Excel file"), self._read),
                    ui.button("read-names", tr("Read the names"), paste, "primary"),
                ),
            ],
            bool(self.overview.register)
            and (
                ui.button("sign-all-out", tr("Sign everybody out"), sign_out, "quiet")
                if self.overview.served
                else h.div(".pp-inline")[[self._pupil(ui, one) for one in self.overview.register]]
            ),
        ]

    def _pupil(self, ui: Page, pupil: PupilReport) -> h.Element:
        """A class server has these on its desk."""
        sheet = PupilSheet(self.session, self.overview, pupil)
        look = partial(self.session.open, pupil.known_as, sheet.draw)
        return ui.button(f"roster:{pupil.id}", pupil.known_as, look, "quiet link")

    def _read(self, file_name: str, data: bytes) -> None:
        self._list = NameCheck(slowly(read_rosters, within_limit(file_name, data)))
        self._news = ""

    def _add(self, checked: "NameCheck", fields: Fields) -> None:
        if not (pupils := checked.pupils(fields)):
            raise no_names()
        new = self.overview.teacher.roster.add(pupils)
        self._list, self._news = None, tr_n("{n} pupil was added.", "{n} pupils were added.", new)
        if old := len(pupils) - new:
            were = tr_n("{n} was in the class already.", "{n} were in the class already.", old)
            self._news = f"{self._news} {were}"


class NameCheck:
    """A list that was read: the columns that were chosen, and the names that they give."""

    def __init__(self, files: Sequence[RosterFile]) -> None:
        self._files, self._edition = files, 0
        self._choose_sheet(0)

    def pupils(self, fields: Fields) -> list[Listed]:
        return [pupil for pupil in self._edited(fields).values() if pupil.name]

    def draw(self, ui: Page, add: Form) -> h.Node:
        pupils, left_out, doubts = self._reading
        found = tr_n("{n} name was found.", "{n} names were found.", len(pupils))
        if self._files[1:]:
            doubts = [tr("It has several sheets. Check that this is the right one."), *doubts]
        ui.speech += [found, *doubts]
        names = [
            h.li[
                h.input(
                    type="text", name=f"row {at}", value=name, aria_label=tr("Row {n}", n=at + 1)
                ),
                h.span(".pp-legend")[" · ".join(ids.values())],
            ]
            for at, (name, ids) in pupils.items()
        ]
        nobody = left_out and tr("Left out, as no pupils: {names}.", names=listed(left_out[:20]))
        return [
            h.div[
                bool(doubts)
                and h.div(".pp-report.pp-refused")[
                    h.h3[tr("Please check")], h.ul[[h.li[doubt] for doubt in doubts[:5]]]
                ]
            ],
            self._columns(ui),
            h.form(".pp-stack", data_key=self._edition)[
                h.p[
                    found,
                    " ",
                    tr("First names go first. Empty one to leave it out."),
                ],
                h.p(".pp-legend")[nobody] if nobody else None,
                h.ul(".pp-listed")[names],
                actions(
                    ui.button("swap", tr("Swap first and last names"), Form(self._swap)),
                    ui.button("add-names", tr("Add to the class"), add, "primary"),
                ),
            ],
        ]

    def _columns(self, ui: Page) -> h.Element:
        file, (top, roles) = self._files[self._sheet], self._layout
        headings, options = file.headings(self._layout), {r: tr(one) for r, one in _ROLES.items()}

        def column(n: int) -> h.Node:
            cells = [row[n][:24] for row in file.rows[top:] if row[n]]
            title = headings[n][:40] or tr("Column {n}", n=n + 1)
            choice = ui.select(f"column:{n}", title, options, roles[n], partial(self._give, n))
            return bool(cells) and h.div[field(title, choice), h.small[" · ".join(cells[:2])]]

        sheets = {n: one.sheet.name for n, one in enumerate(self._files)}
        sheet = ui.select("sheet", tr("Sheet"), sheets, self._sheet, self._choose_sheet)
        tops = {0: tr("None")} | {
            n: f"{n}: {', '.join(filter(None, row))}"[:40]
            for n, row in enumerate(file.rows[:MAX_TOP], 1)
            if any(row)
        }
        heading = ui.select("top", tr("Row of headings"), tops, top, self._begin_below)
        return h.div(".pp-columns", data_key=self._sheet)[
            h.div[field(tr("Sheet"), sheet)] if self._files[1:] else None,
            h.div[field(tr("Row of headings"), heading)],
            [column(n) for n, role in enumerate(roles) if role or n < _COLUMNS_SHOWN],
        ]

    def _choose_sheet(self, sheet: int) -> None:
        self._show(self._files[sheet].read())
        self._sheet, self._layout = sheet, self._files[sheet].layout

    def _begin_below(self, top: int) -> None:
        self._lay_out(self._layout._replace(top=top))

    def _give(self, column: int, role: Role) -> None:
        roles = tuple(role if n == column else its for n, its in enumerate(self._layout.roles))
        self._lay_out(self._layout._replace(roles=roles))

    def _lay_out(self, layout: Layout) -> None:
        self._show(self._files[self._sheet].read(layout))
        self._layout = layout

    def _swap(self, fields: Fields) -> None:
        def swapped(pupil: Listed) -> Listed:
            first, _, rest = pupil.name.partition(" ")
            return pupil._replace(name=f"{rest} {first}".strip())

        pupils = {at: swapped(pupil) for at, pupil in self._edited(fields).items()}
        self._show(self._reading._replace(pupils=pupils))

    def _show(self, reading: Reading) -> None:
        self._reading, self._edition = reading, self._edition + 1

    def _edited(self, fields: Fields) -> dict[int, Listed]:
        return {
            at: pupil._replace(name=fields.get(f"row {at}", pupil.name).strip())
            for at, pupil in self._reading.pupils.items()
        }
