"""Pupils by level."""

from collections.abc import Callable, Sequence
from functools import cache, partial

import htpy as h
from htpy import tr as table_row  # by its own name, Babel would take its classes for messages
from markupsafe import Markup

from ...art.html import face
from ...classroom.marks.report import PupilReport
from ...classroom.tables.tables import AT_TABLE
from ...learning.assignments import WORK
from ...learning.courses.course import Course
from ...lessons.units import NOTEBOOK
from ...page.page import Page
from ...page.routes import read_link
from ...text import Message, shown, tr
from ..pupil.lobby import FIND_TABLE

_PLACES = {
    "": Message("Home"),
    AT_TABLE: Message("Table"),
    FIND_TABLE: Message("Finding a table"),
    WORK: Message("Assignment"),
    NOTEBOOK: Message("Notebook"),
    "learn": Message("Levels"),
    "puzzle": Message("Puzzles"),
    "puzzles": Message("Puzzles"),
    "rivals": Message("Bots"),
    "play": Message("Bots"),
    "shelf": Message("Bots"),
}


def grid(
    ui: Page,
    pupils: Sequence[PupilReport],
    course: Course,
    lesson: str,
    open_pupil: Callable[[PupilReport], object],
) -> h.Element:
    """Stuck pupils come first."""
    steps = course.route(lesson)
    keys = {step: course.key(step) for step in steps}

    def row(pupil: PupilReport) -> h.Element:
        level, place = pupil.level, next(iter(read_link(pupil.place)), "")
        where = shown(course.title_of(level) if level else _PLACES.get(place, ""))
        where = tr("Away") if pupil.away else where
        inside: h.Node = [
            face(pupil.face, "worried" if pupil.stuck else "calm"),
            h.bdi[pupil.known_as],
        ]
        name = ui.button(
            f"pupil:{pupil.id}", pupil.known_as, partial(open_pupil, pupil), "quiet", inside=inside
        )
        return table_row(
            class_={"pp-stuck": pupil.stuck, "pp-away": pupil.away}, data_key=pupil.id
        )[
            h.th(scope="row")[name],
            h.td(".pp-where")[h.b[tr("Stuck: {level}", level=where)] if pupil.stuck else where],
            [
                _cell(pupil.stars.get(key, 0), pupil.misses[key], step == level)
                for step, key in keys.items()
            ],
        ]

    heads = [
        h.th(scope="col", title=title, aria_label=f"{n}. {title}")[n]
        for n, title in enumerate((shown(course.title_of(step)) for step in steps), 1)
    ]
    return h.table(".pp-grid")[
        h.thead[h.tr[h.th[tr("Pupil")], h.th[tr("Now")], heads]],
        h.tbody[[row(pupil) for pupil in sorted(pupils, key=lambda pupil: not pupil.stuck)]],
    ]


@cache
def _cell(stars: int, misses: int, here: bool) -> Markup:
    text = f"{'★' * stars} {misses}×".strip() if misses else "★" * stars
    classes = {"pp-done": bool(stars), "pp-missed": bool(misses and not stars), "pp-here": here}
    return Markup(h.td(class_=classes)[text])
