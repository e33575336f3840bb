"""A teacher's course, for the commands."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ..base.errors import PedroError
from ..base.files import write_atomically
from ..learning.courses.file import EXAMPLE, Course, built_in, load_course, write_course


def opened(file: Path) -> Course:
    course = load_course(file)
    for warning in course.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    return course


@contextmanager
def served(file: Path | None) -> Iterator[None]:
    """Proves the course once. Kernels read a copy, so the teacher may go on editing the file."""
    if file is None:
        yield
        return
    course = opened(file)
    print(f"{_summary(course)} Start this again to serve a change to the file.", flush=True)
    with TemporaryDirectory(prefix="pedro-course-", ignore_cleanup_errors=True) as folder:
        write_atomically(copy := Path(folder, "course.toml"), write_course(course).encode())
        os.environ["PEDRO_COURSE"] = str(copy)
        try:
            yield
        finally:
            del os.environ["PEDRO_COURSE"]


def check(file: Path | None) -> None:
    course = opened(file) if file else built_in()
    for chapter in course.chapters.values():
        print(f"{chapter.title}: {', '.join(chapter.steps)}")
    print(f"{_summary(course)} Every level can be solved.")


def begin(file: Path | None) -> None:
    if file is None:
        raise PedroError("Name the file to write: pedro course --new river-maths.toml")
    if os.path.lexists(file):
        raise PedroError(f"{file} is there already. Choose another name, or leave out --new.")
    own_id = f'id = "course-{secrets.token_hex(3)}"  # Stars are kept by it, so leave it as it is.'
    example = EXAMPLE.read_text("utf-8").replace("\ntitle =", f"\n{own_id}\ntitle =", 1)
    write_atomically(file, example.encode())
    print(f'Wrote {file}. Change it in any text editor, and try it: pedro --course "{file}"')


def _summary(course: Course) -> str:
    levels = len(course.steps)
    return f'The course "{course.title}" has {levels} level{"s" * (levels > 1)}.'
