"""Run the numbered notebooks, and save them with pictures in place of their widgets.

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

from pedro_widget.hosts.voila.kernelspecs import OwnPython
from pedro_widget.hosts.voila.transport import TRANSPORT, scratch_folder
from pedro_widget.widgets.still import MARK

NUMBERED = sorted((Path(__file__).parents[1] / "notebooks").glob("[0-9]*.ipynb"))
WIDGET = "application/vnd.jupyter.widget-view+json"


def executed(path: Path, folder: Path) -> NotebookNode:
    """The notebook as run in `folder` by a reader with no stars yet. A cell's error is raised."""
    notebook: NotebookNode = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    env = {**os.environ, "PEDRO_PROGRESS": str(folder / "progress.json")}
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
            store_widget_state=False,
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
            cell.outputs = [
                out for out in cell.outputs if MARK not in out.get("data", {}).get("text/html", "")
            ]
            for output in cell.outputs:
                # JupyterLab shows no SVG until a notebook is trusted; its PNG twin serves.
                output.get("data", {}).pop("image/svg+xml", None)
                output.get("data", {}).pop(WIDGET, None)


def refresh(path: Path) -> None:
    with TemporaryDirectory() as folder:
        notebook = executed(path, Path(folder))
    strip(notebook)
    text = nbformat.writes(notebook)  # type: ignore[no-untyped-call]
    path.write_text(text + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for chosen in [Path(name) for name in sys.argv[1:]] or NUMBERED:
        refresh(chosen)
        print(f"Refreshed {chosen.name}")
