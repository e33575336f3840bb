"""From a puzzle's link to its screen."""

from functools import partial
from random import Random

import htpy as h

from ...bots.match import new_seed
from ...learning.attempts.attempt import Attempt
from ...learning.progress.log import PUZZLE
from ...learning.puzzles.puzzle import DIFFICULTIES, Puzzle, decode, puzzle, puzzle_of
from ...page.page import Action, Page
from ...page.routes import Asked, Routes, seed_in
from ...page.session import Session
from ...page.share import share
from ...text import Message, tr
from ..feats import keep_feats, open_feats
from ..learn.journey import Journey
from ..questions.screen import QuestionScreen
from .menu import RUN, TODAY, PuzzleMenu
from .run import RunScreen


def puzzle_routes(journey: Journey) -> Routes:
    session = journey.session
    return {
        PUZZLE + TODAY: lambda _: _open_todays(session, journey),
        PUZZLE + RUN: lambda asked: _open_run(session, start="start" in asked),
        "puzzle": lambda asked: _practise(session, journey, _puzzle_in(asked, session.rng)),
        "puzzles": lambda _: session.go(PuzzleMenu(session), "puzzles"),
    }


def _puzzle_in(asked: Asked, rng: Random) -> Puzzle:
    """A link names a difficulty, or holds the code of a shared puzzle."""
    which, seed = asked["puzzle"] or "easy", seed_in(asked)
    if which.lower() in DIFFICULTIES:
        return puzzle(which.lower(), new_seed(rng) if seed is None else seed)
    return decode(which)


def _open_todays(session: Session, journey: Journey) -> None:
    day, link = session.host.today(), PUZZLE + TODAY
    dealt = puzzle_of(day)

    def judged(attempt: Attempt) -> None:
        if attempt.won:  # even after midnight, it is that day's puzzle
            keep_feats(session, lambda feats: feats._replace(days=feats.days | {day}))

    def bar(ui: Page) -> h.Node:
        menu = session.link("puzzles")
        more = ui.button("puzzles", tr("All puzzles"), menu, "quiet", inside=tr("Puzzles"))
        return session.bar(ui, more, _share_button(ui, session, dealt), title=tr("Today’s puzzle"))

    screen = QuestionScreen(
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
        QuestionScreen(session, dealt.level, name=link, bar=bar, onward=onward, revise=revise), link
    )


def _bar(session: Session, dealt: Puzzle, ui: Page) -> h.Node:
    def change_to(difficulty: str) -> Action:
        return (
            session.close
            if difficulty == dealt.difficulty
            else session.link(f"puzzle={difficulty}")
        )

    labels = {name: tr(difficulty.label) for name, difficulty in DIFFICULTIES.items()}
    return session.bar(
        ui,
        ui.switch("difficulty", tr("Difficulty"), labels, dealt.difficulty, change_to, "slim"),
        _share_button(ui, session, dealt),
    )


def _share_button(ui: Page, session: Session, dealt: Puzzle) -> h.Element:
    """The link holds the puzzle itself, so it is the same on any day."""

    def sheet(_: Page) -> h.Node:
        promise = Message("Whoever can open this page gets the same puzzle from this link.")
        return share(session.host.address(), PUZZLE + dealt.code, promise)

    show = partial(session.open, Message("Share this puzzle"), sheet)
    return ui.button("share", tr("Share"), show, "quiet")
