"""Pupils by level."""

from collections.abc import Callable, Sequence
from functools import cache, partial

import htpy as h
from markupsafe import Markup

from ...classroom.report import PupilReport
from ...classroom.tables import AT_TABLE
from ...course.file import built_in
from ..draft import Draft

_PLACES = {"": "Home", AT_TABLE: "Table", "learn": "Levels", "puzzle": "Puzzles", "play": "Bots"}


def grid(
    ui: Draft,
    lines: Sequence[PupilReport],
    lesson: str,
    open_pupil: Callable[[PupilReport], object],
) -> h.Element:
    """Stuck pupils come first."""
    steps = built_in().route(lesson)

    def row(line: PupilReport) -> h.Element:
        where = (
            built_in().title_of(line.level)
            if line.level
            else _PLACES.get(line.place.split("=")[0], "")
        )
        name = ui.button(line.name, partial(open_pupil, line), "quiet", key=f"Pupil {line.id}")
        return h.tr(class_=line.stuck and "pp-stuck", data_key=line.id)[
            h.th(scope="row")[name],
            h.td(".pp-where")[line.stuck and h.b["Stuck: "], where],
            [
                _cell(line.stars.get(step, 0), line.misses[step], step == line.level)
                for step in steps
            ],
        ]

    heads = [
        h.th(scope="col", title=title, aria_label=f"{n}. {title}")[n]
        for n, title in enumerate(map(built_in().title_of, steps), 1)
    ]
    return h.table(".pp-grid")[
        h.thead[h.tr[h.th["Pupil"], h.th["Now"], heads]],
        h.tbody[[row(line) for line in sorted(lines, key=lambda line: not line.stuck)]],
    ]


@cache
def _cell(stars: int, misses: int, here: bool) -> Markup:
    text = "★" * stars if stars else f"{misses}×" if misses else ""
    classes = {"pp-done": bool(stars), "pp-missed": bool(misses and not stars), "pp-here": here}
    return Markup(h.td(class_=classes)[text])
