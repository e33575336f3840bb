"""From a link to its screen."""

import re
from difflib import get_close_matches
from functools import cached_property
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl

from ...engine import PedroError
from ...engine.errors import quoted, unknown
from ...game.files import read_text
from ..play.match import Match
from ..play.screen import OWN_GAME, GameScreen, replay_screen, stored_match
from ..shell import Shell
from .home import Home

if TYPE_CHECKING:
    from ..learn.course import Course

PARAMETERS = ("play", "seed", "learn", "lesson", "level", "puzzle", "together", "theme")


class Site:
    """Makes a shell the standalone page."""

    def __init__(self, shell: Shell, record: str | None = None) -> None:
        """`record` is a file whose review the bare address opens."""
        self.shell, self.record = shell, record
        shell.home, shell.on_arrival = self.home, self.follow

    @cached_property
    def course(self) -> "Course":
        # Imported late, so that a visitor who came to play does not wait for the levels.
        from ..learn.course import BrowserStorage, Course

        return Course(self.shell, BrowserStorage(self.shell))

    def home(self) -> None:
        self.shell.go(Home(self), "")

    def follow(self, query: str) -> None:
        """Open a link. A bad one opens the home screen, under a notice."""
        link = dict(parse_qsl(query[:2000], keep_blank_values=True))
        try:
            self._check_spelling(link)
            seed = _seed(link.get("seed"))
            if link.get("lesson") or link.get("level"):
                self.course.open(link.get("lesson") or link["level"], link.get("level"))
            elif "learn" in link or "lesson" in link:
                self.course.show_map()
            elif "together" in link:
                self.together(link["together"])
            elif "class" in link:
                raise PedroError("It is for a class, and none is running here. Ask your teacher.")
            elif "puzzle" in link:
                self.puzzle(link["puzzle"] or "easy", seed)
            elif "play" in link or "seed" in link:
                self._play_link(link.get("play", ""), seed)
            elif self.record:
                self.shell.go(replay_screen(self.shell, Match.loads(read_text(self.record))))
            else:
                self.home()
        except PedroError as error:
            self.home()
            raise PedroError(f"This link does not work. {error}") from error

    def play(self, match: Match | None = None, link: str = OWN_GAME) -> None:
        GameScreen(self.shell, match or Match.against(), link).show()

    def puzzle(self, which: str = "easy", seed: int | None = None) -> None:
        """`which` is a difficulty, or the code of a shared puzzle."""
        from ...course.puzzles import DIFFICULTIES, decode
        from ..learn import puzzles

        if which.lower() in DIFFICULTIES:
            puzzles.deal(self.shell, which.lower(), seed)
        else:
            puzzles.show(self.shell, decode(which))

    def together(self, step: str = "") -> None:
        from ..together.menu import STEPS, TogetherMenu

        menu = TogetherMenu(self.shell)
        if step in STEPS:
            menu.learn(STEPS.index(step))
        else:
            menu.show()

    def _play_link(self, bots: str, seed: int | None) -> None:
        opponents = re.findall(r"[^,\s]+", bots.lower())
        dealt = Match.against(opponents, seed)
        link = f"play={','.join(opponents)}" if opponents else OWN_GAME
        link += "" if seed is None else f"&seed={seed}"
        self.play(stored_match(self.shell, link) or dealt, link)

    @staticmethod
    def _check_spelling(link: dict[str, str]) -> None:
        """Refuse near misses of our parameters. Others belong to whatever passed the link on."""
        for name in link.keys() - PARAMETERS:
            if get_close_matches(name.lower(), PARAMETERS, cutoff=0.74):
                raise unknown("link parameter", name, PARAMETERS)


def _seed(text: str | None) -> int | None:
    if text is not None and not re.fullmatch(r"-?[0-9]{1,18}", text):
        raise PedroError(f"Its seed must be a whole number, not {quoted(text)}.")
    return None if text is None else int(text)
