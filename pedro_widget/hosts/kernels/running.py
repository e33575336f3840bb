"""Running lessons with nobody watching, for the pictures that are saved in them.

Only the still picture of each widget is kept, so that they read well anywhere, untrusted too.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbformat import NotebookNode, v4

from ...learning.assignments.results import MEDIA_TYPE as RESULT
from ...widgets.base import VIEW as WIDGET
from ...widgets.still import MARK
from .kernelspecs import OwnLeanPython
from .transport import ENCRYPTION, TRANSPORT, scratch_folder

_AFRESH = """
import os
os.chdir({folder!r})
os.environ["PEDRO_PROGRESS"] = os.path.abspath("progress.json")
get_ipython().reset()
"""

Run = Callable[[NotebookNode, Path], None]


def illustrate(notebooks: Sequence[NotebookNode]) -> None:
    with one_kernel(PEDRO_STILLS="png") as run:
        for notebook in notebooks:
            with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                run(notebook, Path(folder))
            strip(notebook)


@contextmanager
def one_kernel(**settings: str) -> Iterator[Run]:
    """What runs a notebook in a folder, for a reader with no stars yet. A cell's error is raised.

    The notebooks share the kernel, which is slow to start, but no names.
    """

    def run(notebook: NotebookNode, folder: Path) -> None:
        afresh = v4.new_code_cell(_AFRESH.format(folder=str(folder)))  # type: ignore[no-untyped-call]
        client.nb = NotebookNode({**notebook, "cells": [afresh, *notebook.cells]})  # type: ignore[no-untyped-call]
        client.reset_execution_trackers()
        for number, cell in enumerate(client.nb.cells):
            client.execute_cell(cell, number)

    with scratch_folder() as scratch:
        kernel = AsyncKernelManager(
            kernel_spec_manager=OwnLeanPython(),
            transport=TRANSPORT,
            transport_encryption=ENCRYPTION,
            connection_file=str(Path(scratch, "kernel.json")),
        )
        empty = v4.new_notebook()  # type: ignore[no-untyped-call]
        client = NotebookClient(
            empty, km=kernel, timeout=120, record_timing=False, coalesce_streams=True
        )
        env = {**os.environ, "IPYTHONDIR": scratch, **settings}
        with client.setup_kernel(cwd=scratch, env=env, cleanup_kc=True):
            yield run


def strip(notebook: NotebookNode) -> None:
    """Drop what needs a kernel, and what would differ from one run or machine to the next."""
    notebook.metadata.pop("widgets", None)
    notebook.metadata.language_info = {"name": "python"}
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
        cell.metadata.pop("execution", None)
    for count, cell in enumerate((one for one in notebook.cells if one.cell_type == "code"), 1):
        cell.execution_count = count
        cell.outputs = [output for output in cell.outputs if _worth_keeping(output)]
        for output in cell.outputs:
            if "execution_count" in output:
                output.execution_count = count
            # JupyterLab shows no SVG until a notebook is trusted; its PNG twin serves.
            output.get("data", {}).pop("image/svg+xml", None)
            output.get("data", {}).pop(WIDGET, None)


def _worth_keeping(output: NotebookNode) -> bool:
    """Not a picture's stand-in, a blank result, or a widget with no picture, such as a slider."""
    data = output.get("data", {})
    stands_in = MARK in data.get("text/html", "")
    return not (stands_in or RESULT in data or set(data) == {WIDGET, "text/plain"})
