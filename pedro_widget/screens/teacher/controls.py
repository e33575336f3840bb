"""Controls that several of the teacher's screens have."""

import re
from functools import partial

import htpy as h

from ...base.files import decode, within_limit
from ...classroom.marks.markbook import Markbook
from ...classroom.school import Class
from ...page.page import Action, Page
from ...page.session import Session
from ...text import Message, tr
from .overview import Overview

NO_PROOF = Message(
    "Work from home is not proof against cheating: a pupil can get help, start afresh in another "
    "browser, or forge a file."
)


def pause_button(ui: Page, overview: Overview) -> h.Element:
    paused = overview.running.paused
    label = tr("Paused: carry on") if paused else tr("Pause all")
    return ui.button(
        "pause", label, partial(overview.teacher.pause, not paused), "primary" if paused else ""
    )


def ending_games(session: Session, overview: Overview, label: Message, action: Action) -> Action:
    """Ask first, if games are running."""
    if not any(table.playing for table in overview.tables):
        return action
    warning = Message("Games that are still running will end.")
    return partial(session.confirm, Message("End the games?"), warning, label, action)


def results_button(ui: Page, session: Session, overview: Overview) -> h.Element:
    save = partial(save_results, session, overview, overview.running)
    return ui.button("results", tr("Results (CSV)"), save)


def save_results(session: Session, overview: Overview, one: Class) -> None:
    session.host.download(f"class-{one.code}.csv", overview.results(one))


def marks_button(ui: Page, session: Session, overview: Overview) -> h.Element:
    save = partial(save_marks, session, overview, overview.running)
    return ui.button("marks", tr("Marks (CSV)"), save if overview.posted else None)


def save_marks(session: Session, overview: Overview, one: Class) -> None:
    name = "-".join(["marks", *re.findall(r"\w+", one.name), one.code])
    session.host.download(f"{name}.csv", Markbook(overview.school.db, one.id).csv())


def text_in(file_name: str, data: bytes) -> str:
    return decode(within_limit(file_name, data))


def field(label: str, control: h.Node) -> h.Element:
    return h.label(".pp-labelled")[h.b[label], control]
