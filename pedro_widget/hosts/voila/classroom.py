"""`pedro class`: the page, with a class behind it."""

import os
from contextlib import closing
from io import StringIO
from pathlib import Path

import segno
from platformdirs import user_data_path

from ...base.errors import PedroError, whole_number
from ...base.shipped import shipped_notebooks
from ...classroom.caretaker import caretaker
from ...classroom.courses import Courses
from ...classroom.school import School
from ...classroom.store.database import Database, sole_server
from ...learning.courses.course import Course
from ...text import tr_n
from ..address import EVERYWHERE, Address, network_urls
from .app import Welcome, serve
from .limits import Limits

SPARE = 3  # kernels for the teacher, the projector and a reload
# Seconds until a silent tab's kernel ends, and its pupil is away. Their page rejoins by itself.
GRACE = 35


def serve_class(
    address: Address,
    pupils: int,
    file: Path | None,
    which: str | None,
    *,
    open_browser: bool,
    course: Course | None = None,
) -> None:
    """`which` is a class to reopen, "" for a new one, or None to carry on with the last."""
    kernels = whole_number("--pupils", pupils, 1, 200) + SPARE
    file = (file or user_data_path("pedro-widget", appauthor=False) / "classes.sqlite").resolve()
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PedroError(f"Cannot make {file.parent}: {error.strerror}. Choose a --db.") from error

    # It stays open, so that SQLite does not rebuild its log as kernels come and go.
    with sole_server(file), closing(Database(file, prepare=True)) as db, caretaker(file):
        school = School(db)

        def welcome(bound: Address) -> Welcome:
            if which:
                school.reopen(which)
            elif which is None:
                school.resume_or_start()
            else:
                school.start()
            if course:
                school.start_with(course)
            urls = network_urls(bound)
            os.environ.update(PEDRO_CLASS=str(file), PEDRO_CLASS_URL=urls[0])  # for the kernels
            desk = f"{bound.url}?teacher={school.teacher_key}"
            text = f"{_today(school)}\n{notice(bound, urls, school.running().code, desk, file)}"
            ready = tr_n("Ready for {n} pupil.", "Ready for {n} pupils.", pupils)
            return Welcome(text, desk, school.teacher_key, ready)

        together = min(os.cpu_count() or 1, 4)
        limits = Limits(max_kernels=kernels, preheat=kernels, together=together, grace=GRACE)
        page = shipped_notebooks() / "page.ipynb"
        serve(page, address, limits, open_browser=open_browser, welcome=welcome)


def _today(school: School) -> str:
    running = school.running()
    course = Courses(school.db, running.id).current()
    line = f'This is the class {running.title}, with the course "{course.title}".'
    return f"{line} For another class, choose it on your desk." if school.unsure else line


def notice(bound: Address, urls: list[str], code: str, desk: str, file: Path) -> str:
    link, qr = f"{urls[0]}?class={code}", StringIO()
    segno.make_qr(link).terminal(qr, compact=True, border=2)
    if bound.ip.startswith("127.") or bound.ip in ("localhost", "::1"):
        reach = "It listens on this computer only."
    elif urls == [bound.url] and bound.ip in (EVERYWHERE, "::"):
        reach = "This computer is on no network. Join the pupils' Wi-Fi, then start this again."
    else:
        reach = "It listens on the local network: anybody on that network can open the page."
    others = [f"If that does not open, try {url}" for url in urls[1:]]
    return "\n".join(
        [
            f"Pupils open {link} (or {urls[0]} and type the code {code})",
            *others,
            qr.getvalue(),
            f"The teacher's link, to keep private: {desk}",
            f"{reach} The class is kept in {file}. Ctrl-C stops it.",
            "Getting a place ready for each pupil...",
        ]
    )
