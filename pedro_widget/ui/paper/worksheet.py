"""A sheet of seeded puzzles, and its answer key."""

from collections.abc import Sequence
from pathlib import Path
from random import Random, randrange

import htpy as h

from ...course.level import Level
from ...course.line import Line
from ...course.picture import picture
from ...course.puzzles import DIFFICULTIES, difficulty_of, puzzle
from ...engine import Card, PedroError
from ...engine.errors import unknown, whole_number
from ...engine.events import Step
from ...game.files import write_atomically
from ...game.narration import describe, sentence
from ...text import listed
from ..draft import icon
from ..table.seats import token
from .page import board, document, figure
from .rules import rules_page

MAX_PUZZLES = 40
MAX_SEED = 999_999_999


def write_worksheet(folder: Path, seed: int | None, number: int, difficulty: str) -> list[Path]:
    """Write the puzzles, the key and the rules card. With no seed, choose a short one."""
    seed = randrange(10_000) if seed is None else seed
    levels, mark = deal(seed, number, difficulty), f"Sheet {seed}, {difficulty}"
    pages = {
        folder / f"puzzles-{seed}.html": puzzles_page(levels, mark),
        folder / f"answers-{seed}.html": answers_page(levels, mark),
        folder / "rules.html": rules_page(),
    }
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PedroError(
            f"Cannot make the folder {folder}: {error.strerror}. Choose another --out."
        ) from error
    for path, html in pages.items():
        write_atomically(path, html.encode())
    return list(pages)


def deal(seed: int, number: int, difficulty: str) -> list[Level]:
    """A mixed sheet goes from easy to hard."""
    rng = Random(whole_number("--seed", seed, 0, MAX_SEED))
    whole_number("--puzzles", number, 1, MAX_PUZZLES)
    if difficulty not in (known := [*DIFFICULTIES, "mixed"]):
        raise unknown("difficulty", difficulty, known)
    steps = list(DIFFICULTIES) if difficulty == "mixed" else [difficulty]
    return [puzzle(steps[n * len(steps) // number], rng.getrandbits(32)) for n in range(number)]


def why_it_falls(level: Level, card: Card) -> str | None:
    """One way in which the card makes me fall, or None if it is safe."""
    line, order = Line(level), level.start.order
    earlier = order[: order.index(level.me)]
    for reply in line.replies():
        played = line.after((card,), reply)
        if (fall := played.fall) and fall.seat == level.me:
            *_, start = (s.square for s in played.events if type(s) is Step and s.seat in earlier)
            plays = listed(f"{level.names[seat]}’s {reply[seat][0].label}" for seat in earlier)
            return f"After {plays}, Pedro was on {start}. {sentence(fall, level.names)}"
    return None


def puzzles_page(levels: Sequence[Level], mark: str) -> str:
    return document(
        "Which card is safe?",
        h.p(".aside")[h.span(".name")["Name"], mark],
        h.p(".task")[
            h.b["Circle the one card that cannot make you fall, whatever the others play. "],
            "The cards walk in order, each from where the last one left Pedro. Each step on water "
            "costs its player a stone ",
            icon("stone"),
            ", which stays there. Stones and the island are free. You fall over the edge, "
            "into a piranha ",
            icon("piranha"),
            ", or into water with no stone left. If somebody falls before you, you are safe.",
        ],
        h.main(".puzzles")[
            [
                h.article[
                    _heading(n, level),
                    figure(*picture(level, caption=False), describe(level.start, level.names)),
                    h.p(".choices")[[h.span[card.label] for card in _hand(level)]],
                ]
                for n, level in enumerate(levels, 1)
            ]
        ],
    )


def answers_page(levels: Sequence[Level], mark: str) -> str:
    return document(
        "Answer key",
        h.p(".aside")[mark, h.br, "Each wrong card has one example of a fall."],
        h.main(".answers")[[_answer(n, level) for n, level in enumerate(levels, 1)]],
    )


def _answer(number: int, level: Level) -> h.Element:
    falls = {card: why_it_falls(level, card) for card in _hand(level)}
    (safe,) = (card for card, why in falls.items() if why is None)
    return h.article[
        board(level.start),
        h.div[
            _heading(number, level, h.strong[token(safe), f"{safe.label} is safe"]),
            h.dl[[[h.dt[card.label], h.dd[why]] for card, why in falls.items() if why]],
        ],
    ]


def _heading(number: int, level: Level, answer: h.Node = None) -> h.Element:
    return h.h2[h.span(".number")[number], answer, h.small[difficulty_of(level)]]


def _hand(level: Level) -> tuple[Card, ...]:
    return level.start.hands[level.me]
