"""What a visitor's new tab opens."""

from collections.abc import Callable
from functools import cache, partial

from ..base.files import read_text
from ..bots.match import Match
from ..learning.courses.course import Course
from ..page.page import Action
from ..page.routes import Asked
from ..page.session import Session
from .home.home import Home
from .links import Links
from .play.game import begin
from .review.review import ReviewScreen
from .who import Greeting, asking_who


def for_visitors(
    course: Course,
    record: str | None = None,
    *,
    friends: bool = False,
    when_desk_is_here: Callable[[Action], object] = lambda go_on: go_on(),
) -> Greeting:
    """`record` is a file whose review the bare address opens. Only a server has `friends`.

    An export has yet to fetch the teacher's screens.
    """

    def greet(session: Session, query: str) -> None:
        def review(path: str) -> None:
            match = Match.loads(read_text(path))
            session.go(ReviewScreen(session, match, partial(begin, session)), "")

        def home() -> None:
            session.go(Home(session, course, friends=friends), "home" if record else "")

        @cache
        def desk() -> Callable[[Asked], None]:
            from .teacher.browser_desk import BrowserDesk  # late, since few visitors teach

            return BrowserDesk(session, course).open

        def to_the_desk(asked: Asked) -> None:
            when_desk_is_here(lambda: desk()(asked))

        session.starts_loud = True
        start = partial(review, record) if record else None
        session.site = Links(session, course, home, start=start, friends=friends, desk=to_the_desk)
        session.site.arrive(query)

    return asking_who(greet)
