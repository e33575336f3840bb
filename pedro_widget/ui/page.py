"""What page.ipynb calls: the page of its own. Its command speaks through the environment."""

import os

from ..base.files import read_text
from ..learning.courses.file import built_in, read_course
from ..page.tab import Tab
from ..screens.greetings import for_visitors
from ..widgets.stage import Stage


def page() -> Stage:
    served = os.environ.get("PEDRO_COURSE")
    course = read_course(read_text(served), proved=True) if served else built_in()
    friends = "PEDRO_HAS_FRIENDS" in os.environ
    greet = for_visitors(course, os.environ.get("PEDRO_REPLAY"), friends=friends)
    stage = Stage()
    stage.listener = Tab(stage, greet, notebooks="PEDRO_HOME" in os.environ).receive
    return stage
