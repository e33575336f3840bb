"""The page's server on a small notebook, so that serving is tested apart from the game."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from nbformat.v4 import new_markdown_cell

from tests.browser.harness import LEAN, Server, running, write_notebook

COUNTER = """
import itertools, ipywidgets
button, clicks = ipywidgets.Button(description="Clicked 0"), itertools.count(1)
button.on_click(lambda _: setattr(button, "description", f"Clicked {next(clicks)}"))
ipywidgets.VBox([button]).add_class("pp")
"""

LAUNCH = f"""
{LEAN}
import json, os, pathlib, sys
from pedro_widget.hosts.kernels import transport
if "AS_ON_WINDOWS" in os.environ:
    import importlib, zmq
    zmq.has = lambda feature, has=zmq.has: feature != "ipc" and has(feature)
    importlib.reload(transport)
from pedro_widget.hosts import openings, server
server.FEW_SOCKETS |= "AS_ON_WINDOWS" in os.environ
opener, folder, base_url, limits = sys.argv[1:]
server.serve(
    getattr(openings, opener),
    server.Address(port=0, base_url=base_url),
    server.Limits(**json.loads(limits)),
    open_browser=False,
    notebooks=pathlib.Path(folder),
)
"""


@contextmanager
def stand_in(cell=COUNTER, *, base_url="/", env=None, preheat=0, **limits) -> Iterator[Server]:
    with TemporaryDirectory() as folder:
        write_notebook(Path(folder, "page.ipynb"), cell)
        settings = json.dumps({"preheat": preheat, **limits})
        command = sys.executable, "-c", LAUNCH, "alone", folder, base_url, settings
        with running(*command, env=env) as server:
            yield server


def write_lesson(folder: Path, path: str, title: str, *cells) -> Path:
    """A lesson that opens as the shipped ones do. Each string is a code cell."""
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    needs = "**You need:** nothing. **You learn:** much. **Time:** 35 minutes."
    opening = f"# {title}\n\n**Why {title}?**\n\n{needs}"
    return write_notebook(folder / path, new_markdown_cell(opening), *cells)


@contextmanager
def lessons_in(folder: Path, *, base_url="/", preheat=0, **limits) -> Iterator[Server]:
    settings = json.dumps({"preheat": preheat, **limits})
    command = sys.executable, "-c", LAUNCH, "at_the_lessons", folder, base_url, settings
    with running(*command) as server:
        yield server
