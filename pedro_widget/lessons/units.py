"""The lesson notebooks, unit by unit. All that is known of a lesson is read from its notebook."""

import json
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..base.errors import PedroError, quoted
from ..base.shipped import shipped_notebooks
from ..text import Message, tr
from .editions import PAGE, START

NOTEBOOK = "notebook"  # the link's parameter: a lesson's name, or nothing for the front page
HAND_IN = "pedro.hand_in()"  # the last code of each lesson


class Unit(NamedTuple):
    folder: str
    title: Message
    about: Message
    icon: str
    needs_code: bool = False  # so it cannot be a page


UNITS = (
    Unit("rules", Message("The rules"), Message("Find each rule before you read it."), "stone"),
    Unit("chance", Message("Chance"), Message("Count, then simulate, then compare."), "piranha"),
    Unit(
        "guessing", Message("Guessing"), Message("Read your rival, and be unreadable."), "sombrero"
    ),
    Unit("bots", Message("A first bot"), Message("Teach the computer to play."), "shark", True),
)


class Notebook(NamedTuple):
    path: str  # from the front page, as a link has it
    title: Message  # the front page has these two, so they are in the catalogues
    question: Message
    minutes: int | None
    exercises: tuple[str, ...]  # these and the next leave out the stretch task
    lessons: tuple[str, ...]  # the names that it gives to `pedro.lesson`
    stretch: tuple[str, ...]  # the stretch task's exercises
    off_page: tuple[str, ...]  # those that need an editor, and so are required of nobody

    @property
    def every_exercise(self) -> tuple[str, ...]:
        return self.exercises + self.stretch + self.off_page

    @property
    def name(self) -> str:
        """As `?notebook=` has it."""
        return self.path.removesuffix(".ipynb")

    @property
    def unit(self) -> Unit | None:
        return next((unit for unit in UNITS if self.path.startswith(f"{unit.folder}/")), None)

    @property
    def needs_code(self) -> bool:
        return bool(self.unit and self.unit.needs_code)


Units = Mapping[Unit, Sequence[Notebook]]


def read_units(folder: Path) -> Units:
    def lessons(unit: Unit) -> list[Notebook]:
        paths = (folder / unit.folder).glob("[0-9]*.ipynb")
        return [_read(path, folder, "Install pedro-widget again.") for path in _in_order(paths)]

    return {unit: found for unit in UNITS if (found := lessons(unit))}


def read_own(given: Path) -> Units:
    """A teacher's notebook, or all those in a folder, with a unit for each folder in it."""
    root, units = folder_of(given), dict[Unit, list[Notebook]]()
    if given.is_dir():
        found = (path for path in given.rglob("*.ipynb") if path.is_file())
        paths = [path for path in found if _is_a_lesson(path.relative_to(root))]
    elif given.suffix == ".ipynb" and given.is_file():
        paths = [given]
    else:
        raise PedroError(f"There is no notebook (.ipynb) or folder called {given}. Check its name.")
    if not paths:
        raise PedroError(f"There are no notebooks (.ipynb) in {given}. Check its name.")
    for path in _in_order(paths):
        folder = path.parent.relative_to(root).as_posix()
        own = Unit(folder, Message(path.parent.name), Message(""), "flag")
        unit = next((one for one in UNITS if one.folder == folder), own)
        units.setdefault(unit, []).append(_read(path, root, "Open it in JupyterLab, and save it."))
    return {unit: units[unit] for unit in (*UNITS, *units) if unit in units}


def folder_of(given: Path) -> Path:
    return given if given.is_dir() else given.parent


def lessons_in(units: Units) -> list[Notebook]:
    return [one for lessons in units.values() for one in lessons]


@cache
def shipped_lessons() -> list[Notebook]:
    return lessons_in(read_units(shipped_notebooks()))


def lesson_named(name: str, lessons: Iterable[Notebook]) -> Notebook | None:
    """As people type it: in any case, and perhaps with its file's ending."""
    name = name.strip("/ ").removesuffix(".ipynb")
    alike = [one for one in lessons if one.name.casefold() == name.casefold()]
    return min(alike, key=lambda one: one.name != name, default=None)


def no_such_lesson(name: str, lessons: Iterable[Notebook]) -> str:
    near = get_close_matches(name[:100], [one.name for one in lessons], n=1, cutoff=0.5)
    lack = tr("No lesson here is called {name}.", name=quoted(name))
    return " ".join([lack, *(tr("Did you mean {name}?", name=quoted(one)) for one in near)])


def next_lesson(
    lessons: Sequence[Notebook], begun: Collection[Notebook], finished: Collection[Notebook]
) -> Notebook | None:
    """On from the furthest that was begun, since a class may skip a unit. Then what was left."""
    at = max((n for n, lesson in enumerate(lessons) if lesson in begun), default=0)
    return next((one for one in (*lessons[at:], *lessons) if one not in finished), None)


def _is_a_lesson(inside: Path) -> bool:
    """Not a checkpoint, nor a copy of our front page or of the game's."""
    hidden = any(part.startswith((".", "__")) for part in inside.parts)
    return not hidden and inside.as_posix() not in (START, PAGE)


def _in_order(paths: Iterable[Path]) -> list[Path]:
    """By number, so that 10 follows 9."""

    def place(path: Path) -> tuple[Path, str]:
        return path.parent, re.sub(r"\d+", lambda digits: digits[0].zfill(9), path.stem.casefold())

    return sorted(paths, key=place)


def _read(path: Path, root: Path, advice: str) -> Notebook:
    try:
        cells: list[Any] = json.loads(path.read_bytes())["cells"]
        texts = [(cell["cell_type"], "".join(cell["source"])) for cell in cells]
        tags = [cell.get("metadata", {}).get("tags", ()) for cell in cells]
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise PedroError(f"{path} cannot be read. {advice}") from error
    first = next((text for kind, text in texts if kind == "markdown"), "")
    heading, _, opening = first.partition("\n") if first.startswith("#") else ("", "", first)
    main, stretch, off_page = list[str](), list[str](), list[str]()
    code = main
    for (kind, text), own_tags in zip(texts, tags, strict=True):
        if kind == "code":
            (off_page if "not-on-page" in own_tags else code).append(text)
        elif re.search(r"^## Stretch", text, re.MULTILINE):
            code = stretch
    own = _named("Exercise", [*main, *stretch, *off_page])

    def exercises(code: Sequence[str]) -> tuple[str, ...]:
        """By their names in progress, where a teacher's are kept apart from ours."""
        return tuple(f"own:{n}" if n in own else n for n in _named("(?:check|Exercise)", code))

    question = re.search(r"\*\*(.+?)\*\*", opening, re.DOTALL)
    minutes = re.search(r"\*\*Time:\*\* (\d+)", opening)
    return Notebook(
        path.relative_to(root).as_posix(),
        Message(heading.lstrip("# ") or path.stem),
        Message(question[1] if question else ""),
        int(minutes[1]) if minutes else None,
        exercises(main),
        _named("lesson", main),
        exercises(stretch),
        exercises(off_page),
    )


def _named(function: str, code: Sequence[str]) -> tuple[str, ...]:
    call = rf"""pedro\.{function}\(\s*["'](.+?)["']"""
    return tuple(dict.fromkeys(re.findall(call, "\n".join(code))))
