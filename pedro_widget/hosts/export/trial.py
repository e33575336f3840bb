"""Starting an exported page's Python under Node, so that a teacher never uploads a dead page."""

from pathlib import Path

from ...base.errors import PedroError
from .archives import Files
from .contents import RUNTIME
from .tools import ToolFailed, node, run, workbench

STARTER = Path(__file__).with_name("trial.mjs")
NEEDED = (*RUNTIME, "python_stdlib.zip", "app.zip", "numpy.zip")


def start_once(downloads: Files) -> None:
    with workbench() as bench:
        for name, data in {**downloads, STARTER.name: STARTER.read_bytes()}.items():
            Path(bench, name).write_bytes(data)
        try:
            run("Starting the page once", [node(), Path(bench, STARTER.name)])
        except ToolFailed as failure:
            raise PedroError(
                f"{failure}\nThe page was written, but do not upload it. Install pedro-widget in "
                "a new environment, update Node.js, and export again."
            ) from failure
