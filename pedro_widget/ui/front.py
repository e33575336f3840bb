"""What a notebook calls."""

from ..bots.asking import Bot
from ..course import level, solver
from ..course.progress import FileShelf
from ..engine import Rules
from .learn.course import Course, LevelScreen
from .learn.level_table import LevelTable
from .play.match import Match
from .play.screen import GameScreen
from .shell import Shell
from .widgets.stage import Stage


def play(*opponents: Bot | str, seed: int | None = None, rules: Rules | str = "standard") -> Stage:
    """A table at which you play 1 to 5 bots, given by name or as your own functions."""
    shell = Shell()
    shell.go(GameScreen(shell, Match.against(opponents, seed, rules)))
    return Stage(shell)


def learn() -> Stage:
    """The whole course, from where you left it."""
    shell = Shell()
    Course(shell, FileShelf()).begin()
    return Stage(shell)


def lesson(name: str) -> Stage:
    """One chapter of the course, such as "stones"; or one level, or "quick" for the quick path."""
    shell = Shell()
    Course(shell, FileShelf()).open(name)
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
