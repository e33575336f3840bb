"""From a link to its screen."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from urllib.parse import parse_qsl

from ..base.errors import PedroError, quoted, unknown
from ..bots.match import Match, new_seed
from ..learning.assignments import WORK, Log
from ..learning.assignments.workbook import Workbook
from ..learning.attempts.attempt import Attempt
from ..learning.courses.course import Course
from ..page.page import Action
from ..page.session import Session
from ..text import tr
from .assignments.opening import open_work
from .learn.journey import Journey
from .maker.maker import Maker
from .play.game import GameScreen
from .play.ladder import LadderScreen
from .play.shelf import OWN_GAME, Kept, find
from .play.shelf_screen import ShelfScreen
from .projector.menu import open_together
from .puzzles.menu import PuzzleMenu
from .puzzles.opening import open_puzzle

PARAMETERS = (
    "play",
    "seed",
    "learn",
    "lesson",
    "level",
    "puzzle",
    "puzzles",
    "rivals",
    WORK,
    "together",
    "make",
    "friends",
    "theme",
    "lang",
)
# These keep a place within a screen. Nobody types them, so their spelling is not checked.
_OURS = (
    "game",
    "review",
    "seat",
    "turn",
    "back",
    "ours",
    "result",
    "shelf",
    "home",
    "start",
    "pupil",
    "question",
)


class Links:
    """The links that mean the same on every host."""

    def __init__(
        self,
        session: Session,
        course: Course,
        home: Action | None = None,
        on_verdict: Callable[[str, Attempt], object] = lambda *_: None,
        start: Action | None = None,
        log: Log | None = None,
        friends: Callable[[dict[str, str]], object] | None = None,
    ) -> None:
        """`start` is what the bare address opens, if not the home screen. `log` is a class's."""
        self._start, session.workbook = start, Workbook(session.host.storage, course, log)
        self.session, self.course, self._home = session, course, home
        self._maker, self._friends = Maker(session), friends
        self.has_home = home is not None
        self.journey = Journey(session, course, on_verdict)

    def arrive(self, query: str) -> None:
        """Open a link from outside. A bad one opens the home screen, under a notice."""
        try:
            _check_spelling(read_link(query))
            if self._start and read_link(query).keys() <= {"theme"}:
                self._start()
            else:
                self.follow(query)
        except PedroError as error:
            self.follow("")
            raise PedroError(f"{tr('This link does not work.')} {error}") from error

    def follow(self, query: str) -> None:
        link = read_link(query)
        seed = _seed(link.get("seed"))
        if "friends" in link:
            if not self._friends:
                raise PedroError(tr("Tables for friends need a server started with “pedro”."))
            self._friends(link)
        elif WORK in link:
            open_work(self.journey, link)
        elif lesson := link.get("lesson") or link.get("level"):
            self.journey.open(lesson, link)
        elif link.get("learn") == "on":
            self.journey.carry_on()
        elif "learn" in link or "lesson" in link:
            self.journey.show_map()
        elif "together" in link:
            open_together(self.session, self.course, link)
        elif "make" in link or "own" in link:
            self._maker.open(link)
        elif "class" in link:
            raise PedroError(tr("It is for a class, and none is running here. Ask your teacher."))
        elif "puzzle" in link:
            open_puzzle(self.session, self.journey, link, seed)
        elif "puzzles" in link:
            self.session.go(PuzzleMenu(self.session), "puzzles")
        elif "rivals" in link:
            self.session.go(LadderScreen(self.session), "rivals")
        elif "play" in link or "seed" in link:
            self._play(link, seed)
        elif "shelf" in link:
            self.session.go(ShelfScreen(self.session), "shelf")
        elif self._home:
            self._home()

    def _play(self, asked: dict[str, str], seed: int | None) -> None:
        session, opponents = self.session, re.findall(r"[^,\s]+", asked.get("play", "").lower())
        dealt = Match.against(opponents, new_seed(session.rng) if seed is None else seed)
        link = f"play={','.join(opponents)}" if opponents else OWN_GAME
        link += "" if seed is None else f"&seed={seed}"
        screen = GameScreen(find(session, link, asked) or Kept(session, dealt, link))
        if "review" in asked and any(move.cards for move in screen.match.history):
            screen.review(asked)
        else:
            screen.show()


def read_link(query: str) -> dict[str, str]:
    return dict(parse_qsl(query[:2000], keep_blank_values=True))


def _check_spelling(link: dict[str, str]) -> None:
    """Refuse near misses of our parameters. Others belong to whatever passed the link on."""
    for name in link.keys() - {*PARAMETERS, *_OURS}:
        if get_close_matches(name.lower(), PARAMETERS, cutoff=0.74):
            raise unknown("link parameter", name, PARAMETERS)


def _seed(text: str | None) -> int | None:
    if text is not None and not re.fullmatch(r"-?[0-9]{1,18}", text):
        raise PedroError(tr("Its seed must be a whole number, not {seed}.", seed=quoted(text)))
    return None if text is None else int(text)
