"""The page of its own. The command that serves it says what for, in the environment."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from ..base.files import read_text
from ..learning.courses.file import built_in, read_course
from ..page.tab import Tab
from ..screens.greetings import Friends, for_a_class, for_friends, for_visitors

if TYPE_CHECKING:
    from ..widgets.stage import Stage


def page() -> "Stage":
    from ..widgets.stage import Stage  # late, since an export greets visitors with no widgets

    file, served = os.environ.get("PEDRO_CLASS"), os.environ.get("PEDRO_COURSE")
    course = read_course(read_text(served), proved=True) if served else built_in()
    if file:
        greet = for_a_class(Path(file), os.environ["PEDRO_CLASS_URL"])
    else:
        greet = for_visitors(course, os.environ.get("PEDRO_REPLAY"), _served_friends())
    stage = Stage(rejoins=bool(file))
    stage.listener = Tab(stage, greet).receive
    return stage


def _served_friends() -> Friends | None:
    network = os.environ.get("PEDRO_FRIENDS_URL")
    return for_friends(Path(os.environ["PEDRO_FRIENDS"]), network) if network else None
