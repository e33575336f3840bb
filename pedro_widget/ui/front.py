"""What a notebook calls."""

from copy import deepcopy

from ..bots.asking import Bot
from ..course import level, solver
from ..course.progress_file import ProgressFile
from ..engine import Rules
from ..game import Game
from ..game.files import FilePath, read_text
from .learn.course import Course, LevelScreen
from .learn.level_table import LevelTable
from .play.match import Match
from .play.screen import GameScreen, replay_screen
from .shell import Shell
from .widgets.stage import Stage


def play(*opponents: Bot | str, seed: int | None = None, rules: Rules | str = "standard") -> Stage:
    """A table at which you play 1 to 5 bots, given by name or as your own functions."""
    shell = Shell()
    shell.go(GameScreen(shell, Match.against(opponents, seed, rules)))
    return Stage(shell)


def replay(game: Game | FilePath) -> Stage:
    """Step through a game, or the record in a file, with the coach's review."""
    match = (
        Match(deepcopy(game), [None] * len(game.names))
        if isinstance(game, Game)
        else Match.loads(read_text(game))
    )
    shell = Shell()
    shell.go(replay_screen(shell, match))
    return Stage(shell)


def learn() -> Stage:
    """The whole course, from where you left it."""
    shell = Shell()
    Course(shell, ProgressFile()).begin()
    return Stage(shell)


def lesson(name: str) -> Stage:
    """One chapter of the course, such as "stones"; or one level, or "quick" for the quick path."""
    shell = Shell()
    Course(shell, ProgressFile()).open(name)
    return Stage(shell)


class Level(level.Level):
    """A level of your own. It is refused if it cannot be solved; shown, it can be played."""

    def __post_init__(self) -> None:
        super().__post_init__()
        solver.prove(self)

    def _ipython_display_(self) -> None:
        shell = Shell()
        shell.go(LevelScreen(LevelTable(shell, self)))
        Stage(shell)._ipython_display_()
