"""Run the lessons blank, and save them with pictures in place of their widgets.

A lesson that lacks Hand in gets it, before its last cell.

python tools/refresh_notebooks.py [NOTEBOOK ...]
"""

import sys
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from pedro_widget.hosts.kernels.running import illustrate
from pedro_widget.lessons.exercises import UNITS
from pedro_widget.lessons.units import HAND_IN

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
START = NOTEBOOKS / "start.ipynb"
LESSONS = [path for unit in UNITS for path in sorted((NOTEBOOKS / unit).glob("*.ipynb"))]


def read(path: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    return notebook


def with_hand_in(path: Path) -> NotebookNode:
    notebook = read(path)
    if path.resolve() != START and not any(HAND_IN in cell.source for cell in notebook.cells):
        notebook.cells.insert(-1, nbformat.v4.new_code_cell(HAND_IN))  # type: ignore[no-untyped-call]
    return notebook


if __name__ == "__main__":
    paths = [Path(name) for name in sys.argv[1:]] or [START, *LESSONS]
    illustrate(notebooks := [with_hand_in(path) for path in paths])
    for path, notebook in zip(paths, notebooks, strict=True):
        text = nbformat.writes(notebook)  # type: ignore[no-untyped-call]
        path.write_text(text + "\n", encoding="utf-8", newline="\n")
        print(f"Refreshed {path.name}")
