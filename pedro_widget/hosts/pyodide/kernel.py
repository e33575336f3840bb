"""A notebook's kernel in an export. web/lite/python.js starts it, before JupyterLite's own code."""

import json
import os
import site
import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from ...art.timeline import Timeline
from ...page.page import Page
from ...page.tab import SharedDocuments, Tab

SPLIT = ("logging", "urllib")  # the page's Python has only a part of these packages


class Errands:
    """A window that shows nothing, and carries the requests for storage."""

    def __init__(self, post: Callable[[str], object]) -> None:
        self._post = post

    def show(self, page: Page) -> None: ...

    def perform(self, timeline: Timeline) -> None: ...

    def request(self, message: Mapping[str, object], data: bytes | None = None) -> None:
        self._post(json.dumps(message))


def start(post: Callable[[str], object], notebook: str) -> Callable[[str], None]:
    """Messages go both ways as JSON."""
    for name in SPLIT:
        import_module(name).__path__.append(f"{site.getsitepackages()[0]}/{name}")
    (folder := Path(notebook.lstrip("/")).parent).mkdir(parents=True, exist_ok=True)
    os.chdir(folder)
    shell = import_module("pyodide_kernel").ipython_shell
    shell.Completer.use_jedi = False  # it is 5 MB
    shell._showtraceback = _print_traceback
    tab = Tab(Errands(post))
    from ...ui.beginners import load_ipython_extension  # these need IPython to be there
    from ...ui.notebook import keep_in_the_browser

    load_ipython_extension(shell)
    keep_in_the_browser(tab.people.view(SharedDocuments(tab.storage)))
    return lambda text: tab.receive(json.loads(text))


def _print_traceback(_kind: Any, _error: Any, lines: list[str]) -> None:
    """After a cell that is known to have failed, JupyterLite drops all the messages that wait.

    Among them is each new board's one request for its picture.
    """
    print("\n".join(lines), file=sys.stderr)
