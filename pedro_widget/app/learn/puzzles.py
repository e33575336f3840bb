"""Endless practice."""

from functools import partial

import htpy as h

from ...course.puzzles import DIFFICULTIES, Puzzle, decode, puzzle
from ...match.match import new_seed
from ...table.page import Action, Page
from ...text import Message, tr
from ..session import Session
from .level import LevelScreen


def open_puzzle(session: Session, which: str, seed: int | None) -> None:
    """`which` is a difficulty, or the code of a shared puzzle."""
    if which.lower() in DIFFICULTIES:
        dealt = puzzle(which.lower(), new_seed(session.rng) if seed is None else seed)
    else:
        dealt = decode(which)
    onward = Message("Next puzzle"), session.link(f"puzzle={dealt.difficulty}")
    screen = LevelScreen(session, dealt.level, bar=partial(_bar, session, dealt), onward=onward)
    session.go(screen, f"puzzle={dealt.code}")


def _bar(session: Session, dealt: Puzzle, ui: Page) -> h.Node:
    def change_to(difficulty: str) -> Action:
        return (
            session.close
            if difficulty == dealt.difficulty
            else session.link(f"puzzle={difficulty}")
        )

    def share(_: Page) -> h.Node:
        link = f"{session.host.address}?puzzle={dealt.code}"
        return [
            h.p[tr("Whoever opens this link gets the same puzzle.")],
            h.input(type="text", readonly=True, aria_label=tr("Link"), value=link),
        ]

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
