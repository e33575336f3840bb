"""What start.ipynb calls: the front page of the lessons."""

import os
from pathlib import Path

from ..base.shipped import shipped_notebooks
from ..learning.courses.file import built_in
from ..lessons.editions import news
from ..lessons.units import read_own, read_units
from ..page.session import Session
from ..screens.home.contents import ContentsScreen
from ..screens.links import Links
from ..widgets.base import Kit, under_voila
from ..widgets.lesson import Contents
from .cells import under_the_cell


def contents() -> Contents:
    """The lessons and your progress. Its links lead from the folder that start.ipynb is in."""

    def start(_: Contents, session: Session, links: Links) -> None:
        shipped, own = shipped_notebooks(), not under_voila()
        told = news(shipped, Path.cwd()) if own else []
        served, home = os.environ.get("PEDRO_LESSONS"), os.environ.get("PEDRO_HOME", "")
        units = read_own(Path(served)) if served else read_units(shipped)
        session.go(
            ContentsScreen(session, links.course, units, runs_code=own, news=told, home=home)
        )

    return under_the_cell(Contents, start)


def warm_up() -> None:
    """Do what every lesson begins with, before a visitor is waiting for it."""
    built_in()
    Kit.shared()
