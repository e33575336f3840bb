"""What a notebook calls."""

import json
import os
import zlib
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from ..base.errors import PedroError, quoted
from ..base.files import FilePath, read_text
from ..base.languages import read_language
from ..bots.asking import Bot
from ..bots.ladder import read_bot
from ..bots.match import Match, copied, new_seed
from ..engine import RIVER, Board, Rules
from ..game import Game
from ..learning.courses.course import tidy
from ..learning.courses.file import Course, built_in
from ..learning.levels import level
from ..learning.progress.log import EXERCISE
from ..learning.proof import solver
from ..learning.proof.warnings import warnings_for
from ..page.host import Account
from ..page.session import Session
from ..page.tab import Tab
from ..screens.links import Links
from ..screens.play.game import begin
from ..screens.questions.screen import QuestionScreen
from ..screens.review.review import ReviewScreen
from ..text import speaking, tr
from ..tournaments.results.report import Loss, Report
from ..widgets.base import under_voila
from ..widgets.lesson import Lesson
from ..widgets.stage import Stage
from ..widgets.table import Table
from .notebook import ASKED, NotebookStorage, notebook_log
from .remote_log import class_log

S = TypeVar("S", bound=Stage)


def play(
    *opponents: Bot | str,
    seed: int | None = None,
    rules: Rules | str = "standard",
    board: Board | str | None = None,
    game: Game | None = None,
    lang: str | None = None,
) -> Table:
    """A table at which you play 1 to 5 bots, given by name or as your own functions.

    With `game`, you play on from a copy of it, in the seat called "You" or else in the first.
    """
    if game is not None and not isinstance(game, Game):
        raise PedroError(f"game= takes a Game, such as Game.setup(...) makes, not {quoted(game)}.")
    if game and (board is not None or rules != "standard"):
        raise PedroError("A game has its own board and rules. Leave out board= and rules=.")

    def start(table: Table, session: Session, _: Links) -> None:
        deal = new_seed(session.rng) if seed is None else seed
        if game:
            match = Match.joining(game, opponents, deal)
        else:
            match = Match.against(opponents, deal, rules, RIVER if board is None else board)
        begin(session, match)
        table.follow(session)

    return under_the_cell(Table, start, lang)


def replay(game: Game | FilePath | Report | Loss, *, lang: str | None = None) -> Stage:
    """Step through a game, or the record in a file, with the coach's review.

    Given what `check_bot` returns, or one of its `losses`, it opens at the bot's fatal move.
    """
    if isinstance(game, Report):
        game = game.loss
    seat, decisions = None, []
    if isinstance(game, Loss):
        seat, decisions, played = game.seat, game.decisions, game.game
        # Whoever plays on from here takes the bot's place, against the same rival.
        bots = [None if n == seat else read_bot(game.rival) for n in range(2)]
        match = Match(copied(played, played.names, len(played.history)), bots, 0)
        match.faces[seat] = "robot"
    elif isinstance(game, Game):
        match = Match(copied(game, game.names, len(game.history)), [None] * len(game.names), 0)
    else:
        match = Match.loads(read_text(game))

    def start(_: Stage, session: Session, __: Links) -> None:
        session.go(ReviewScreen(session, match, partial(begin, session), None, seat, decisions))

    return under_the_cell(Stage, start, lang)


def learn(course: Course | FilePath | None = None, *, lang: str | None = None) -> Stage:
    """A whole course, from where you left it: ours, or your own, or the one in a file."""

    def start(_: Stage, __: Session, links: Links) -> None:
        links.journey.carry_on()

    return under_the_cell(Stage, start, lang, resumes=True, course=_course(course))


def _course(given: Course | FilePath | None) -> Course | None:
    if isinstance(given, str | os.PathLike):
        return Course.load(given)
    if given is not None and not isinstance(given, Course):
        raise PedroError(f"A course comes from Course.load('my-course.toml'), not {quoted(given)}.")
    return given


def lesson(
    name: str | level.Level, course: Course | FilePath | None = None, *, lang: str | None = None
) -> Lesson:
    """A chapter, such as "stones"; a level, by name or as a `Level`; or "quick", the quick path."""

    def start(widget: Lesson, session: Session, links: Links) -> None:
        if own := notebook_log():
            session.account = session.account._replace(log=own)
        log, journey = session.log, links.journey
        if isinstance(name, level.Level):
            keys = {"own": _key_of(name)}
            ASKED[keys["own"]] = ""
            session.go(QuestionScreen(session, name, name=keys["own"]))
            if own and (found := warnings_for(name)):  # a page's reader is not its author
                session.notice = "\n".join([tr("For the author of this level:"), *found])
            widget.follow(log, keys, ["own"], ["own"])
        else:
            journey.open(name)
            steps = journey.course.route(name)
            keys = {step: journey.course.key(step) for step in journey.course.steps}
            widget.follow(log, keys, steps, journey.undone(steps) or steps)

    return under_the_cell(Lesson, start, lang, resumes=True, course=_course(course))


def _key_of(own: level.Level) -> str:
    """In the marks it is an exercise, known by its title and its position."""
    position = json.dumps([own.start.board.rows, own.start.pedro, own.start.hands, own.goal])
    return f"{EXERCISE}own:{tidy(own.title) or 'level'}-{zlib.crc32(position.encode()) % 1000}"


class Level(level.Level):
    """A level of your own. It is refused if it cannot be solved; shown, it can be played."""

    def __post_init__(self) -> None:
        super().__post_init__()
        solver.prove(self)

    def _repr_mimebundle_(self, **options: Any) -> object:
        return lesson(self)._repr_mimebundle_(**options)


def staged(kind: Callable[[], S], lang: str | None) -> tuple[S, Tab]:
    """A widget, and the tab behind it, whose session follows the widget's `lang`."""
    with speaking(read_language(lang)):
        tab = Tab(stage := kind())

    def switch(_change: object) -> None:
        tab.session.language = stage.lang
        tab.session.draw()

    stage.observe(switch, "lang")
    stage.listener, stage.on_error = tab.receive, tab.session.fail
    return stage, tab


def under_the_cell(
    kind: Callable[[], S],
    start: Callable[[S, Session, Links], object],
    lang: str | None = None,
    *,
    resumes: bool = False,
    course: Course | None = None,
) -> S:
    """A visitor's progress comes only after the cell has run. `resumes` then starts again."""
    stage, tab = staged(kind, lang)
    session = tab.session
    session.account = Account(NotebookStorage(tab), log=class_log())
    session.site = links = Links(session, course or built_in())
    try:
        with speaking(session.language):
            start(stage, session, links)
    except BaseException:
        stage.close()
        raise
    if resumes and under_voila():
        tab.on_arrival = lambda: session.log.history() and start(stage, session, links)
    session.draw()
    return stage
