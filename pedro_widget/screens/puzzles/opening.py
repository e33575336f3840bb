"""From a puzzle's link to its screen."""

from collections.abc import Mapping
from functools import partial

import htpy as h

from ...bots.match import new_seed
from ...learning.attempts.attempt import Attempt
from ...learning.progress.progress import PUZZLE
from ...learning.puzzles.puzzle import DIFFICULTIES, Puzzle, decode, puzzle, puzzle_of
from ...page.page import Action, Page
from ...page.session import Session
from ...page.share import share
from ...text import Message, tr
from ..feats import keep_feats, open_feats
from ..learn.journey import Journey
from ..learn.level import LevelScreen
from .menu import RUN, TODAY, PuzzleMenu
from .run import RunScreen


def open_puzzle(
    session: Session, journey: Journey, asked: Mapping[str, str], seed: int | None
) -> None:
    """A link asks for today's puzzle, the run, a difficulty, or the code of a shared puzzle."""
    which = asked["puzzle"] or "easy"
    if which.lower() == TODAY:
        _open_todays(session, journey)
    elif which.lower() == RUN:
        _open_run(session, start="start" in asked)
    elif which.lower() in DIFFICULTIES:
        seed = new_seed(session.rng) if seed is None else seed
        _practise(session, journey, puzzle(which.lower(), seed))
    else:
        _practise(session, journey, decode(which))


def _open_todays(session: Session, journey: Journey) -> None:
    day, link = session.host.today(), PUZZLE + TODAY
    dealt = puzzle_of(day)

    def judged(attempt: Attempt) -> None:
        if attempt.won:  # even after midnight, it is that day's puzzle
            keep_feats(session, lambda feats: feats._replace(days=feats.days | {day}))

    def bar(ui: Page) -> h.Node:
        more = ui.button("puzzles", tr("All puzzles"), session.link("puzzles"), "quiet")
        return session.bar(ui, more, title=tr("Today’s puzzle"))

    screen = LevelScreen(
        session,
        dealt.level,
        name=PUZZLE + dealt.code,
        bar=bar,
        onward=(Message("Next"), session.link("puzzles")),
        on_verdict=judged,
        revise=partial(journey.revise, link),
    )
    session.go(screen, link)


def _open_run(session: Session, start: bool) -> None:
    """A run that is over shows its score, so that Back or a reload starts no other."""
    link, run = PUZZLE + RUN, open_feats(session).run
    if start or not run:
        seed = new_seed(session.rng)
        run = keep_feats(session, lambda feats: feats.starting(seed)).run
    if run and not run.over:
        session.go(RunScreen(session, run, session.link(link)), link)
    else:
        session.go(PuzzleMenu(session, run_ended=True), link)


def _practise(session: Session, journey: Journey, dealt: Puzzle) -> None:
    onward = Message("Next puzzle"), session.link(f"puzzle={dealt.difficulty}")
    link, bar = PUZZLE + dealt.code, partial(_bar, session, dealt)
    revise = partial(journey.revise, link)
    session.go(
        LevelScreen(session, dealt.level, name=link, bar=bar, onward=onward, revise=revise), link
    )


def _bar(session: Session, dealt: Puzzle, ui: Page) -> h.Node:
    def change_to(difficulty: str) -> Action:
        return (
            session.close
            if difficulty == dealt.difficulty
            else session.link(f"puzzle={difficulty}")
        )

    def sheet(_: Page) -> h.Node:
        promise = Message("Whoever can open this page gets the same puzzle from this link.")
        return share(session.host.address, PUZZLE + dealt.code, promise)

    labels = {name: tr(difficulty.label) for name, difficulty in DIFFICULTIES.items()}
    return session.bar(
        ui,
        ui.switch("difficulty", tr("Difficulty"), labels, dealt.difficulty, change_to, "slim"),
        ui.button(
            "share",
            tr("Share"),
            partial(session.open, Message("Share this puzzle"), sheet),
            "quiet",
        ),
    )
