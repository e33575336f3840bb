"""From a link to its screen."""

import re
from difflib import get_close_matches
from urllib.parse import parse_qsl

from ...engine import PedroError
from ...engine.errors import quoted, unknown
from ..play.match import Match
from ..play.screen import OWN_GAME, GameScreen
from ..shell import Shell
from .home import Home

DEFAULT_OPPONENTS = ("reckless", "careful")
PARAMETERS = ("play", "seed", "theme")


class Site:
    """Makes a shell the standalone page."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        shell.home, shell.on_arrival = self.home, self.follow

    def home(self) -> None:
        self.shell.go(Home(self), "")

    def follow(self, query: str) -> None:
        """Open a link. A bad one leaves the home screen up, under a notice."""
        self.shell.go(Home(self))
        link = dict(parse_qsl(query.removeprefix("?")[:2000], keep_blank_values=True))
        try:
            if "play" in link or "seed" in link:
                self._play_link(link.get("play", ""), link.get("seed"))
            else:
                self._check_spelling(link)
        except PedroError as error:
            raise PedroError(f"This link does not work. {error}") from error

    def saved(self, link: str = OWN_GAME) -> Match | None:
        """The game kept for a link. A damaged one is set aside, never overwritten."""
        if not (text := self.shell.stored.get(key := f"game:{link}")):
            return None
        try:
            return Match.loads(text)
        except PedroError as error:
            self.shell.store(f"damaged:{key}", text)
            self.shell.store(key, "")
            self.shell.notice = f"Your saved game could not be opened, and was set aside. {error}"
            return None

    def play(self, match: Match | None = None, link: str = OWN_GAME) -> None:
        match = match or Match.against(DEFAULT_OPPONENTS)
        self.shell.go(GameScreen(self.shell, match, link), link)

    def _play_link(self, bots: str, seed: str | None) -> None:
        if seed is not None and not re.fullmatch(r"-?[0-9]{1,18}", seed):
            raise PedroError(f"Its seed must be a whole number, not {quoted(seed)}.")
        opponents = re.findall(r"[^,\s]+", bots.lower())
        dealt = Match.against(opponents or DEFAULT_OPPONENTS, None if seed is None else int(seed))
        link = f"play={','.join(opponents)}" if opponents else OWN_GAME
        link += "" if seed is None else f"&seed={seed}"
        self.play(self.saved(link) or dealt, link)

    @staticmethod
    def _check_spelling(link: dict[str, str]) -> None:
        """Refuse near misses of our parameters. Others belong to whatever passed the link on."""
        for name in link.keys() - PARAMETERS:
            if get_close_matches(name.lower(), PARAMETERS, cutoff=0.74):
                raise unknown("link parameter", name, PARAMETERS)
