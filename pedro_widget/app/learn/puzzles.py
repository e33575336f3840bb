"""Endless practice."""

from functools import partial
from urllib.parse import urlsplit

import htpy as h

from ...course.progress import PUZZLE
from ...course.puzzles import DIFFICULTIES, Puzzle, decode, puzzle
from ...match.match import new_seed
from ...table.page import Action, Page
from ...text import Message, tr
from ..session import Session
from .journey import Journey
from .level import LevelScreen


def open_puzzle(session: Session, journey: Journey, which: str, seed: int | None) -> None:
    """`which` is a difficulty, or the code of a shared puzzle."""
    if which.lower() in DIFFICULTIES:
        dealt = puzzle(which.lower(), new_seed(session.rng) if seed is None else seed)
    else:
        dealt = decode(which)
    onward = Message("Next puzzle"), session.link(f"puzzle={dealt.difficulty}")
    link, bar = PUZZLE + dealt.code, partial(_bar, session, dealt)
    revise = partial(journey.revise, link)
    session.go(
        LevelScreen(session, dealt.level, name=link, bar=bar, onward=onward, revise=revise), link
    )


def _share(address: str, dealt: Puzzle, ui: Page) -> h.Node:
    host = urlsplit(address).hostname or ""
    if host in ("localhost", "::1", "0.0.0.0") or host.startswith("127."):
        note = tr("This link works on this computer only, since the game is running here.")
    else:
        note = tr("Whoever can open this page gets the same puzzle from this link.")
    link = h.input(
        type="text", readonly=True, aria_label=tr("Link"), value=f"{address}?{PUZZLE}{dealt.code}"
    )
    copy = h.button(".pp-button.pp-primary", type="button", data_copied=tr("Copied"))[tr("Copy")]
    return [h.p[note], h.div(".pp-copy")[link, copy]]


def _bar(session: Session, dealt: Puzzle, ui: Page) -> h.Node:
    def change_to(difficulty: str) -> Action:
        return (
            session.close
            if difficulty == dealt.difficulty
            else session.link(f"puzzle={difficulty}")
        )

    share = partial(_share, session.host.address, dealt)
    labels = {name: tr(difficulty.label) for name, difficulty in DIFFICULTIES.items()}
    return session.bar(
        ui,
        ui.switch("difficulty", tr("Difficulty"), labels, dealt.difficulty, change_to, "slim"),
        ui.button(
            "share",
            tr("Share"),
            partial(session.open, Message("Share this puzzle"), share),
            "quiet",
        ),
    )
