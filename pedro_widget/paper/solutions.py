"""The teachers' copies of the lessons, with every blank filled and its worked solution below it."""

import ast
import json
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..base.errors import PedroError
from ..base.files import write_atomically
from ..learning.questions.exercise import Exercise, said
from ..learning.questions.sources import right_source
from ..lessons import exercises as units
from ..lessons.translating import spoken_in
from ..text import speaking, tr

Read = Callable[[list[str]], Mapping[str, dict[str, Any]]]  # notebooks, by their paths


class Blank(NamedTuple):
    """Where a cell's code leaves an exercise to the pupil: its `...`, or its function."""

    exercise: Exercise
    before: str
    after: str

    def filled(self, answer: str) -> str:
        return self.before + answer + self.after


def blank_in(code: str) -> Blank | None:
    tree = ast.parse(code)
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(attr="check"), [ast.Constant(str(name)), answer]) if (
                exercise := units.find(name)
            ):
                gap = functions[answer.id] if isinstance(answer, ast.Name) else answer
                before, _, after = code.rpartition(ast.get_source_segment(code, gap) or "")
                return Blank(exercise, before, after)
    return None


def solved(notebook: dict[str, Any]) -> dict[str, Any]:
    return {**notebook, "cells": [new for cell in notebook["cells"] for new in _solved(cell)]}


def write_solutions(lessons: Path, folder: Path, read: Read) -> Iterator[tuple[Path, bool]]:
    """Each file, and whether it was written. One that is there may hold the teacher's notes."""
    paths = [lessons / "start.ipynb", *sorted(lessons.glob("*/[0-9]*.ipynb"))]
    names = [path.relative_to(lessons).as_posix() for path in paths]
    try:
        for name in (missing := [name for name in names if not (folder / name).exists()]):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PedroError(
            f"Cannot write to {folder} ({error.strerror}). Choose another --out."
        ) from error
    notebooks = read(missing)
    for name in names:
        if name in notebooks:
            with speaking(spoken_in(name)):
                text = json.dumps(solved(notebooks[name]), indent=1)
            write_atomically(folder / name, text.encode())
        yield folder / name, name in notebooks


def _solved(cell: dict[str, Any]) -> Iterator[dict[str, Any]]:
    if cell["cell_type"] != "code" or not (blank := blank_in("".join(cell["source"]))):
        yield cell
        return
    exercise = blank.exercise
    yield {**cell, "source": blank.filled(right_source(exercise)), "outputs": []}
    words = f"{said(exercise.question)}\n\n**{tr('Solution')}.** {said(exercise.solution)}"
    yield {"cell_type": "markdown", "id": f"{cell['id']}-solution", "metadata": {}, "source": words}
