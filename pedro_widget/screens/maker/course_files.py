"""Saving a course as a file, opening one, and choosing among the courses kept here."""

from functools import partial

import htpy as h

from ...base.errors import PedroError
from ...base.files import decode
from ...base.slow import slowly
from ...learning.courses.course import Course
from ...learning.courses.file import read_course, write_course
from ...page.page import Page, actions
from ...page.session import Session
from ...text import Message, listed, shown, tr, tr_n
from .folder import DraftCourse, new_name, outline_text
from .verdict import unsolved


def save(session: Session, folder: DraftCourse) -> None:
    """Only a file that would open again is saved."""
    course = folder.course
    if not course.levels:
        raise PedroError(tr("Add a level to the course first."))
    name, text = course.file_name, slowly(_checked_text, course, set(folder.levels))
    session.host.download(name, text.encode())
    session.open(Message("Your course is saved"), partial(_what_next, session, folder, name))


def _checked_text(course: Course, made_here: set[str]) -> str:
    own = {name: level for name, level in course.levels.items() if name in made_here}
    if failing := unsolved(own, patiently=True):
        advice = Message("These cannot be solved yet: {titles}. Mend them, or take them out.")
        titles = [level.title for name, level in own.items() if name in failing]
        raise PedroError(tr(advice, titles=listed(titles)))
    read_course(text := write_course(course), course.file_name)
    return text


def _what_next(session: Session, folder: DraftCourse, name: str, ui: Page) -> h.Node:
    left_out = len(folder.levels.keys() - folder.outline.steps)
    return [
        h.p[tr("Keep {file} somewhere safe. You can open it here again to change it.", file=name)],
        bool(left_out)
        and h.p[
            tr_n(
                "{n} level is in no chapter, and so not in the file.",
                "{n} levels are in no chapter, and so not in the file.",
                left_out,
            )
        ],
        h.p[tr("On your class’s desk, press “Load a course file”. Or start the game with it:")],
        h.p[h.code[f"pedro --course {name}"]],
    ]


def take_in(session: Session, course: Course) -> None:
    """Open a course beside those that are here, unless one of them is the same."""
    storage = session.storage
    for folder in DraftCourse.all(storage):
        if all(storage.read(key) == text for key, text in folder.texts_of(course).items()):
            break
    else:
        folder = DraftCourse(storage, new_name(session.rng))
        for key, text in folder.texts_of(course).items():
            storage.write(key, text)
    session.site.follow(folder.link())


def file_chooser(ui: Page, session: Session) -> h.Element:
    def take(name: str, data: bytes) -> None:
        take_in(session, read_course(decode(data), name or "course"))

    return ui.file_button("open", tr("Open a course"), take)


def courses(session: Session, here: DraftCourse, ui: Page) -> h.Node:
    def row(folder: DraftCourse) -> h.Node:
        title, n = shown(folder.outline.title), len({*folder.outline.steps, *folder.levels})
        label = tr_n("{title}: {n} level", "{title}: {n} levels", n, title=title)
        go = session.link(folder.link())
        return ui.button(f"course:{folder.name}", label, go, pressed=folder.name == here.name)

    def begin() -> None:
        folder = DraftCourse(here.storage, new_name(session.rng))
        here.storage.write(folder.key, outline_text(folder.outline))
        session.site.follow(folder.link())

    def erase() -> None:
        keys = here.keys()
        for key in keys:
            here.storage.write(key, "")
        session.site.follow("make")

    delete = partial(
        session.confirm,
        Message("Delete this course?"),
        Message("“{name}” and all its levels will be gone from here. Saved files stay."),
        Message("Delete"),
        erase,
        name=shown(here.outline.title),
    )
    return [
        [row(folder) for folder in DraftCourse.all(here.storage)],
        actions(
            ui.button("delete-course", tr("Delete this course"), delete),
            ui.button("new-course", tr("New course"), begin, "primary"),
        ),
    ]
