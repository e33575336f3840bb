"""What the page's notebook calls."""

import os

from .shell import Shell
from .site.links import Site
from .widgets.stage import Stage


def page() -> Stage:
    shell = Shell()
    Site(shell, os.environ.get("PEDRO_REPLAY"))
    return Stage(shell)
