"""Run the lessons blank, and save them with pictures in place of their widgets.

    python tools/refresh_notebooks.py [NOTEBOOK ...]

Only the still picture of each widget is kept, so that they read well anywhere, untrusted too.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbformat import NotebookNode

from pedro_widget.course.exercises.units import UNITS
from pedro_widget.course.work.received import MEDIA_TYPE as RESULT
from pedro_widget.hosts.voila.kernelspecs import OwnPython
from pedro_widget.hosts.voila.transport import TRANSPORT, scratch_folder
from pedro_widget.widgets.still import MARK

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
START = NOTEBOOKS / "start.ipynb"
LESSONS = [path for unit in UNITS for path in sorted((NOTEBOOKS / unit).glob("*.ipynb"))]
WIDGET = "application/vnd.jupyter.widget-view+json"


def read(path: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    return notebook


def executed(notebook: NotebookNode, folder: Path, **settings: str) -> NotebookNode:
    """The notebook as run in `folder` by a reader with no stars yet. A cell's error is raised."""
    env = {**os.environ, "PEDRO_PROGRESS": str(folder / "progress.json"), **settings}
    with scratch_folder() as scratch:
        kernel = AsyncKernelManager(
            kernel_spec_manager=OwnPython(),
            transport=TRANSPORT,
            connection_file=str(Path(scratch, "kernel.json")),
        )
        client = NotebookClient(
            notebook,
            km=kernel,
            timeout=120,
            record_timing=False,
            coalesce_streams=True,
        )
        client.execute(cwd=folder, env=env, cleanup_kc=True)
    return notebook


def strip(notebook: NotebookNode) -> None:
    """Drop what needs a kernel, and what would differ from one run or machine to the next."""
    notebook.metadata.pop("widgets", None)
    notebook.metadata.language_info = {"name": "python"}
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
        cell.metadata.pop("execution", None)
        if cell.cell_type == "code":
            cell.outputs = [output for output in cell.outputs if _worth_keeping(output)]
            for output in cell.outputs:
                # JupyterLab shows no SVG until a notebook is trusted; its PNG twin serves.
                output.get("data", {}).pop("image/svg+xml", None)
                output.get("data", {}).pop(WIDGET, None)


def _worth_keeping(output: NotebookNode) -> bool:
    """Not a picture's stand-in, a blank result, or a widget with no picture, such as a slider."""
    data = output.get("data", {})
    stands_in = MARK in data.get("text/html", "")
    return not (stands_in or RESULT in data or set(data) == {WIDGET, "text/plain"})


def refresh(path: Path) -> None:
    with TemporaryDirectory() as folder:
        notebook = executed(read(path), Path(folder), PEDRO_STILLS="png")
    strip(notebook)
    text = nbformat.writes(notebook)  # type: ignore[no-untyped-call]
    path.write_text(text + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for chosen in [Path(name) for name in sys.argv[1:]] or [START, *LESSONS]:
        refresh(chosen)
        print(f"Refreshed {chosen.name}")
