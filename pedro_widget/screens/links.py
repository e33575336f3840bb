"""From a link to its screen."""

import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import partial
from urllib.parse import urlencode

from ..base.errors import PedroError, unknown
from ..base.slow import resumes
from ..bots.match import Match, new_seed
from ..learning.assignments import WORK, Assignment, Log
from ..learning.assignments.workbook import Workbook
from ..learning.courses.course import Course
from ..learning.levels.link import OWN
from ..lessons.units import NOTEBOOK
from ..page.page import Action
from ..page.routes import Asked, Routes, parameters, read_link, route, seed_in
from ..page.session import Session
from ..text import tr
from .assignments.opening import open_work
from .class_links import ASSIGNMENT, ASSIGNMENTS, HAND_INS
from .learn.journey import Journey
from .learn.trick import open_rivals
from .maker.folder import MAKE
from .maker.maker import Maker
from .play.game import GameScreen
from .play.shelf import OWN_GAME, Kept, find
from .play.shelf_screen import open_shelf
from .projector.menu import projector_routes
from .puzzles.opening import puzzle_routes
from .rules.reading import open_rules

_UNTYPED = {OWN, "class", "shelf"}  # only our own links have these, so they are never misspelt
_OF_THE_DESK = (ASSIGNMENTS, ASSIGNMENT, HAND_INS)
_OF_THE_PAGE = ("theme", "lang")


class Links:
    """The links that mean the same on every host."""

    def __init__(
        self,
        session: Session,
        course: Course,
        home: Action | None = None,
        start: Action | None = None,
        log: Log | None = None,
        friends: bool = False,
        desk: Callable[[Asked], object] | None = None,
        set_work: Callable[[], Sequence[Assignment]] = tuple,
        maker: Maker | None = None,
    ) -> None:
        """`start` is what the bare address opens, if not the home screen.

        `log` and `set_work` are a class's. Its sites make these anew, and keep one `maker`.
        """
        self._start, session.workbook = start, Workbook(session.storage, course, log, set_work)
        self.session, self.course, self._friends = session, course, friends
        self.has_home = home is not None
        self.journey = journey = Journey(session, course)
        maker = maker or Maker(session)
        self._routes: Routes = {
            "friends": self._meet_friends,
            NOTEBOOK: self._open_notebook,
            WORK: partial(open_work, journey),
            "lesson": self._learn,
            "level": self._learn,
            "learn=on": lambda _: journey.carry_on(),
            "learn": self._learn,
            **projector_routes(session, course, with_desk=bool(desk)),
            **(dict.fromkeys(_OF_THE_DESK, desk) if desk else {}),
            OWN: maker.open_shared,
            MAKE: maker.open,
            "class": _refuse_class,
            **puzzle_routes(journey),
            "rivals": partial(open_rivals, session),
            "play": self._play,
            "seed": self._play,
            "shelf": partial(open_shelf, session),
            "rules": partial(open_rules, session),
            "": lambda _: home and home(),
        }

    @resumes
    def arrive(self, query: str) -> None:
        """Open a link from outside. A bad one opens the home screen, under a notice."""
        asked = read_link(query)
        try:
            self._check_spelling(asked)
            if self._start and asked.keys() <= {"theme"}:
                self._start()
            else:
                route(self._routes, asked)
        except PedroError as error:
            self.follow("")
            raise PedroError(f"{tr('This link does not work.')} {error}") from error

    def follow(self, query: str) -> None:
        route(self._routes, read_link(query))

    def _check_spelling(self, asked: Asked) -> None:
        """Refuse near misses of our parameters. Others belong to whatever passed the link on."""
        known = sorted({*parameters(self._routes), *_OF_THE_PAGE} - {*_UNTYPED, *_OF_THE_DESK})
        for name in asked:
            if name not in known and get_close_matches(name.lower(), known, cutoff=0.74):
                raise unknown("link parameter", name, known)

    def _meet_friends(self, asked: Asked) -> None:
        if not self._friends:
            raise PedroError(tr("Tables for friends need a server started with “pedro”."))
        self.session.host.leave_for(urlencode(asked))  # the server itself keeps their table

    def _open_notebook(self, asked: Asked) -> None:
        if not self.session.host.notebooks:
            raise PedroError(tr("This site has the game, but not the lessons’ notebooks."))
        self.session.host.leave_for(urlencode({NOTEBOOK: asked[NOTEBOOK]}, safe="/"))

    def _learn(self, asked: Asked) -> None:
        if lesson := asked.get("lesson") or asked.get("level"):
            self.journey.open(lesson, asked)
        else:
            self.journey.show_map()

    def _play(self, asked: Asked) -> None:
        seed = seed_in(asked)
        session, opponents = self.session, re.findall(r"[^,\s]+", asked.get("play", "").lower())
        dealt = Match.against(opponents, new_seed(session.rng) if seed is None else seed)
        link = f"play={','.join(opponents)}" if opponents else OWN_GAME
        link += "" if seed is None else f"&seed={seed}"
        screen = GameScreen(find(session, link, asked) or Kept(session, dealt, link))
        if "review" in asked and any(move.cards for move in screen.match.history):
            screen.review(asked)
        else:
            screen.show()


def _refuse_class(_: Asked) -> None:
    raise PedroError(tr("It is for a class, and none is running here. Ask your teacher."))
