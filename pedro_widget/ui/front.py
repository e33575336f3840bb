"""What a notebook calls."""

from ..bots.asking import Bot
from ..engine import Rules
from .play.match import Match
from .play.screen import GameScreen
from .shell import Shell
from .site.links import DEFAULT_OPPONENTS, Site
from .widgets.stage import Stage


def play(*opponents: Bot | str, seed: int | None = None, rules: Rules | str = "standard") -> Stage:
    """A table at which you play 1 to 5 bots, given by name or as your own functions."""
    shell = Shell()
    shell.go(GameScreen(shell, Match.against(opponents or DEFAULT_OPPONENTS, seed, rules)))
    return Stage(shell)


def page() -> Stage:
    """The standalone page."""
    shell = Shell()
    Site(shell)
    return Stage(shell)
