"""What the page's notebook calls."""

from .shell import Shell
from .site.links import Site
from .widgets.stage import Stage


def page() -> Stage:
    shell = Shell()
    Site(shell)
    return Stage(shell)
