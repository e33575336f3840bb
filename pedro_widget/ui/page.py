"""What the page's notebook calls. The command that serves it says what for, in the environment."""

import os
from pathlib import Path

from .shell import Shell
from .site.links import Site
from .widgets.stage import Stage


def page() -> Stage:
    shell = Shell()
    if file := os.environ.get("PEDRO_CLASS"):
        from ..classroom.database import Database
        from ..classroom.school import School
        from .classroom.entrance import Entrance

        Entrance(shell, School(Database(Path(file))), os.environ["PEDRO_CLASS_URL"])
    else:
        Site(shell, os.environ.get("PEDRO_REPLAY"))
    return Stage(shell)
