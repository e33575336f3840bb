"""A course as a TOML file."""

import re
import unicodedata
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import MISSING, asdict, fields
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO

import tomli

from ...base.errors import PedroError
from ...base.files import FilePath, read_text, real_path
from ...base.slow import slowly, spend
from ...engine import Rules
from ...text import Message, tr, tr_n
from ..levels.level import WORDS, Level
from . import course as plain
from .course import tidy
from .exercises import ENDLESS, CourseExercise, Table
from .reader import FORMAT, ICONS, VERSION, CourseReader

BUILT_IN, EXAMPLE = (Path(__file__).with_name(f"{name}.toml") for name in ("built_in", "example"))
MAX_LETTERS = 300_000
_LETTERS_A_MOVE = 30  # reading so many takes as long as playing a turn


class Course(plain.Course):
    """Chapters of levels, from a file. Give it to `learn`."""

    @staticmethod
    def load(path: FilePath) -> "Course":
        """Read a course file, and prove its levels. A refusal lists every mistake."""
        course = load_course(path)
        for warning in course.warnings:
            warnings.warn(warning, stacklevel=2)
        return course

    def __repr__(self) -> str:
        return f"<Course {self.title!r}: {', '.join(self.steps)}>"


class Mistakes(PedroError):
    """All that is wrong with a course file."""

    def __init__(self, name: str, mistakes: Sequence[str], warnings: Sequence[str] = ()) -> None:
        super().__init__(name, mistakes, warnings)
        self.mistakes, self.warnings = tuple(mistakes), tuple(warnings)
        self.heading = tr_n(
            "{file} has {n} mistake:", "{file} has {n} mistakes:", len(mistakes), file=name
        )

    def __str__(self) -> str:
        lists = {self.heading: self.mistakes, tr("Look at these too:"): self.warnings}
        return "\n".join("\n- ".join([head, *lines]) for head, lines in lists.items() if lines)


@cache
def built_in() -> Course:
    """Its levels are proved by the tests, and not at every start."""
    reader = CourseReader(None, Message, proving=False)
    return _read(reader, BUILT_IN.read_text("utf-8"), BUILT_IN.name, id="")


def load_course(path: FilePath) -> Course:
    # Notepad adds ".txt" to a name, and Windows then hides it.
    if not real_path(path).exists() and real_path(f"{path}.txt").exists():
        path = f"{path}.txt"
    return read_course(read_text(path), Path(path).name)


def read_course(text: str, name: str = "course", *, proved: bool = False) -> Course:
    """`name` is the file's, and gives the default id. A text that was `proved` is read at once."""
    if len(text) > MAX_LETTERS and not proved:
        too_big = Message("{file} is too big: the limit is {n} letters. Split the course.")
        raise PedroError(tr(too_big, file=name, n=MAX_LETTERS))
    if text.startswith(("{", "PK\x03", "%PDF")) or "\0" in text:
        foreign = Message("{file} is not a course file. Save it as plain text, as Notepad does.")
        raise PedroError(tr(foreign, file=name))
    if proved:
        return _read(CourseReader(built_in(), str, proving=False), text, name)
    return slowly(_read_and_prove, text, name)


def _read_and_prove(text: str, name: str) -> Course:
    spend(len(text) // _LETTERS_A_MOVE)
    return _read(CourseReader(built_in(), str, proving=True), text, name)


def _read(reader: CourseReader, text: str, name: str, **changes: Any) -> Course:
    stem = re.sub(r"(\.toml|\.txt)+$", "", unicodedata.normalize("NFC", name), flags=re.IGNORECASE)
    course = reader.course(re.sub(r"\r\n?", "\n", text.removeprefix("\N{BOM}")), stem)
    if reader.mistakes:
        raise Mistakes(name, reader.mistakes, reader.warnings)
    return Course(**{one.name: getattr(course, one.name) for one in fields(course)} | changes)


def write_course(course: plain.Course) -> str:
    """What `read_course` reads. A level that is one of ours is only named."""
    import tomli_w

    ours = built_in().levels
    chapters = [
        _given(
            title=chapter.title,
            name=name != tidy(chapter.title) and name,
            icon=chapter.icon != ICONS[0] and chapter.icon,
            levels=chapter.steps,
            quiz=dict(chapter.quiz),
        )
        for name, chapter in course.chapters.items()
    ]
    own = {name: one for name, one in course.levels.items() if one != ours.get(name)}
    exercises = {name: one.table for name, one in own.items() if isinstance(one, CourseExercise)}
    file = _given(
        format=FORMAT,
        version=VERSION if exercises else 1,  # so that an older release opens all that it can
        id=course.id,
        title=course.title,
        guided_game=course.guided_game,
        quick_path=course.quick_path,
        known_from=dict(course.known_from),
        chapter=chapters,
        level={name: table_of(one) for name, one in own.items() if isinstance(one, Level)},
        exercise=exercises,
    )
    return tomli_w.dumps(file, multiline_strings=True)


def _given(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def table_of(level: Level) -> Table:
    """The arguments that differ from their defaults."""
    table: Table = {}
    for one in sorted(fields(Level), key=lambda one: one.name != "title"):
        if isinstance(value := getattr(level, one.name), Rules):
            changed = asdict(value).items() - asdict(Rules()).items()
            table[one.name] = {key: ENDLESS if to is None else to for key, to in sorted(changed)}
        elif one.default is MISSING or value != one.default:
            table[one.name] = str(value)
    return table


def extract_words(
    file: BinaryIO, *_: object, options: object
) -> Iterator[tuple[int, None, str, list[str]]]:
    """Babel's extraction method for a course file. tomli tells no line numbers."""
    course = tomli.load(file)
    for table in (course, *course["chapter"], *course["level"].values()):
        yield from ((0, None, table[key], []) for key in WORDS if key in table)
