"""What pupils need to do an assignment at home."""

import re
from functools import partial

import htpy as h

from ....classroom.marks.covering import lesson_of
from ....classroom.marks.markbook import is_a_notebook
from ....classroom.teacher import MAX_ADDRESS
from ....learning.assignments import Assignment
from ....lessons.units import NOTEBOOK
from ....page.page import Form, Page
from ....page.session import Session
from ....page.share import USUAL_PORT, copyable, is_local
from ....text import Message, tr
from ..controls import NO_PROOF, field
from ..overview import Overview

OWN_COMPUTER = f"http://127.0.0.1:{USUAL_PORT}/"
_SEND = Message("Send this link to your pupils. They send back a small file or a code.")
_NO_ADDRESS = Message(
    "Pupils at home cannot reach this computer. Put the game on a web site with “pedro export”, "
    "and type its address here to get their link. It is remembered."
)
_NO_SITE = Message("This link works only on a computer where “pedro” is running.")
_AT_HOME = Message("They need your course too: pedro --course {file}")
_ONLINE = Message("That page needs your course: pedro export my-page --course {file}")


def open_home_link(session: Session, overview: Overview, assignment: Assignment) -> None:
    lesson = lesson_of(assignment, overview.notebooks)
    has_link = lesson and (not lesson.needs_code if overview.served else session.host.notebooks)
    if is_a_notebook(assignment) and not has_link:
        session.open(Message("For home"), _about_notebooks)
    else:  # the field's value stays as it was, or a slow answer would undo what was typed since
        typed = overview.teacher.home_address or _usual(session, overview)
        session.open(Message("For home"), partial(_link, session, overview, assignment, typed))


def _usual(session: Session, overview: Overview) -> str:
    """A page on a web site serves the pupils as it does the teacher. Otherwise we must ask."""
    here = session.host.address()
    return "" if overview.served or is_local(here) else here


def _about_notebooks(ui: Page) -> h.Node:
    return [
        h.p[
            tr(
                "Pupils run “pedro lab”, do the notebook, and press “Hand in”. Or they save it "
                "under their own name, as in Ana Lopez.ipynb. Give those files to “Take in work”."
            )
        ],
        h.p(".pp-legend")[tr(NO_PROOF)],
    ]


def _link(
    session: Session, overview: Overview, assignment: Assignment, typed: str, ui: Page
) -> h.Node:
    teacher = overview.teacher
    query = assignment.sealed(teacher.courses.get(assignment.course)).link
    if lesson := lesson_of(assignment, overview.notebooks):
        query = f"{NOTEBOOK}={lesson.name}"
    keep = ui.offer("address", Form(lambda fields: teacher.set_home_address(fields["value"])))
    address = h.input(type="text", value=typed, maxlength=MAX_ADDRESS, data_act=keep)
    page = _page(teacher.home_address or _usual(session, overview))
    text = "" if lesson else teacher.courses.text(assignment.course)
    file = text and teacher.courses.file_name(assignment.course)
    save = partial(session.host.download, file, text.encode())

    def on_their_own() -> None:
        teacher.set_home_address(OWN_COMPUTER)
        open_home_link(session, overview, assignment)

    return [
        h.p[tr(_SEND if page else _NO_ADDRESS)],
        h.div[page and copyable(f"{page}?{query}")],  # always there, so the field keeps its focus
        field(tr("The address at which pupils open the game"), address),
        not page and ui.button("own-computers", tr("They run “pedro” at home"), on_their_own),
        page == OWN_COMPUTER and h.p(".pp-legend")[tr(_NO_SITE)],
        lesson
        and overview.served
        and h.p(".pp-legend")[tr("A web site has the lessons only if you add “--notebooks”.")],
        text
        and h.div(".pp-inline")[
            h.p[tr(_AT_HOME if page.startswith(OWN_COMPUTER) else _ONLINE, file=f'"{file}"')],
            ui.button("save-course", tr("Save the course file"), save),
        ],
        h.p(".pp-legend")[tr(NO_PROOF)],
    ]


def _page(typed: str) -> str:
    """As people type it: perhaps with no http, or copied from a page with its query."""
    address = re.split(r"[?#]", "".join(typed.split()))[0]
    scheme = "http" if re.match(r"localhost|[\d.]+(:|/|$)|[^/]+:\d", address) else "https"
    return address if not address or "://" in address else f"{scheme}://{address}"
