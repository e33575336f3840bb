"""The page of its own. The command that serves it says what for, in the environment."""

import os
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..app.home import Home
from ..app.links import Links
from ..app.play.screen import begin
from ..app.review.screen import ReviewScreen
from ..app.session import Session
from ..course.course import Course
from ..course.file import built_in, read_course
from ..game.files import read_text
from ..match.match import Match
from .tab import Tab

if TYPE_CHECKING:
    from ..widgets.stage import Stage

Greeting = Callable[[Session, str], None]
Friends = Callable[[Session], Callable[[dict[str, str]], None]]  # opens `?friends` links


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


def for_visitors(
    course: Course, record: str | None = None, friends: Friends | None = None
) -> Greeting:
    """`record` is a file whose review the bare address opens. Only `pedro` has `friends`."""

    def greet(session: Session, query: str) -> None:
        def review(path: str) -> None:
            match = Match.loads(read_text(path))
            session.go(ReviewScreen(session, match, partial(begin, session)), "")

        def home() -> None:
            session.go(Home(session, course, friends=bool(friends)), "home" if record else "")

        session.starts_loud = True
        start = partial(review, record) if record else None
        tables = friends(session) if friends else None
        session.site = Links(session, course, home, start=start, friends=tables)
        session.site.arrive(query)

    return greet


def for_friends(file: Path, network: str = "") -> Friends:
    """`network` is the address at which other devices find this server."""

    def of(session: Session) -> Callable[[dict[str, str]], None]:
        @cache
        def opener() -> Callable[[dict[str, str]], None]:
            # Late, so that nobody else pays for them.
            from ..app.friends.visit import Visits
            from ..classroom.parties import FriendsFile

            return Visits(session, FriendsFile(file), network).open

        return lambda link: opener()(link)

    return of


def _served_friends() -> Friends | None:
    network = os.environ.get("PEDRO_FRIENDS_URL")
    return for_friends(Path(os.environ["PEDRO_FRIENDS"]), network) if network else None


def for_a_class(file: Path, address: str) -> Greeting:
    # Imported late, so that no other page pays for them.
    from ..app.classroom.entrance import Entrance
    from ..classroom.database import Database
    from ..classroom.school import School
    from ..course.units import Notebook, read_units
    from .voila.notebooks import shipped_notebooks

    @cache
    def notebooks() -> list[Notebook]:
        return [one for unit in read_units(shipped_notebooks()).values() for one in unit]

    school = School(Database(file))
    return lambda session, query: Entrance(session, school, notebooks, address).arrive(query)
