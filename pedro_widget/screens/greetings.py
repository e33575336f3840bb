"""What a new tab opens: a visitor's page, or a class's."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..base.files import read_text
from ..bots.match import Match
from ..learning.courses.course import Course
from ..page.session import Session
from .home.home import Home
from .links import Links
from .play.game import begin
from .review.review import ReviewScreen

if TYPE_CHECKING:
    pass

Greeting = Callable[[Session, str], None]
Friends = Callable[[Session], Callable[[dict[str, str]], None]]  # opens `?friends` links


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
            from ..classroom.parties import FriendsFile
            from .shared_table.visit import Visits

            return Visits(session, FriendsFile(file), network).open

        return lambda link: opener()(link)

    return of


def for_a_class(file: Path, address: str) -> Greeting:
    # Imported late, so that no other page pays for them.
    from ..base.shipped import shipped_notebooks
    from ..classroom.school import School
    from ..classroom.store.database import Database
    from ..lessons.units import Notebook, read_units
    from .entrance import Entrance

    @cache
    def notebooks() -> list[Notebook]:
        return [one for unit in read_units(shipped_notebooks()).values() for one in unit]

    school = School(Database(file))
    return lambda session, query: Entrance(session, school, notebooks, address).arrive(query)
