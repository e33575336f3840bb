"""The lesson notebooks, unit by unit. All that is known of a lesson is read from its notebook."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..base.errors import PedroError
from ..base.shipped import shipped_notebooks
from ..text import Message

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


Units = Mapping[Unit, Sequence[Notebook]]


def read_units(folder: Path) -> Units:
    def lessons(unit: Unit) -> list[Notebook]:
        paths = (folder / unit.folder).glob("[0-9]*.ipynb")
        # By number, so that 10 follows 9.
        return [_read(path) for path in sorted(paths, key=lambda p: (p.name.find("-"), p.name))]

    return {unit: found for unit in UNITS if (found := lessons(unit))}


@cache
def shipped_lessons() -> list[Notebook]:
    return [one for unit in read_units(shipped_notebooks()).values() for one in unit]


def next_lesson(
    lessons: Sequence[Notebook], begun: Collection[Notebook], finished: Collection[Notebook]
) -> Notebook | None:
    """On from the furthest that was begun, since a class may skip a unit. Then what was left."""
    at = max((n for n, lesson in enumerate(lessons) if lesson in begun), default=0)
    return next((one for one in (*lessons[at:], *lessons) if one not in finished), None)


def _read(path: Path) -> Notebook:
    try:
        cells: list[Any] = json.loads(path.read_bytes())["cells"]
        texts = [(cell["cell_type"], "".join(cell["source"])) for cell in cells]
        heading, _, opening = texts[0][1].partition("\n")
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise PedroError(f"{path} cannot be read. Install pedro-widget again.") from error
    main, stretch = list[str](), list[str]()
    code = main
    for kind, text in texts:
        if kind == "code":
            code.append(text)
        elif re.search(r"^## Stretch", text, re.MULTILINE):
            code = stretch
    question = re.search(r"\*\*(.+?)\*\*", opening, re.DOTALL)
    minutes = re.search(r"\*\*Time:\*\* (\d+)", opening)
    return Notebook(
        f"{path.parent.name}/{path.name}",
        Message(heading.lstrip("# ")),
        Message(question[1] if question else ""),
        int(minutes[1]) if minutes else None,
        _named("check", main),
        _named("lesson", main),
        _named("check", stretch),
    )


def _named(function: str, code: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(rf'pedro\.{function}\(\s*"(.+?)"', "\n".join(code))))
