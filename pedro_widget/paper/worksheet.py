"""A sheet of seeded puzzles, and its answer key."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random, randrange

import htpy as h
from markupsafe import Markup

from ..art.html import icon
from ..base.errors import PedroError, unknown, whole_number
from ..base.files import check_output, write_atomically
from ..engine import Card, Square
from ..engine.events import Step
from ..game.names import shown_name
from ..game.narration import card_name, describe, sentence
from ..learning.levels.level import Level
from ..learning.levels.picture import picture
from ..learning.levels.playthrough import Playthrough
from ..learning.puzzles.puzzle import DIFFICULTIES, Puzzle, puzzle
from ..text import Message, shown, tr
from .page import board, document, figure, small_card
from .rules import rules_page

PER_PAGE = 4
MAX_PUZZLES = 40
MAX_SEED = 999_999_999

_GRADES = {
    "easy": Message("easy"),
    "medium": Message("medium"),
    "hard": Message("hard"),
    "mixed": Message("mixed"),
}


def write_worksheet(folder: Path, seed: int | None, number: int, difficulty: str) -> list[Path]:
    """Write the puzzles, the key and the rules card. With no seed, choose a short one."""
    seed = randrange(10_000) if seed is None else seed
    coming = deal(seed, number, difficulty)
    paths = sheet_paths(folder, str(seed))
    puzzles = list(coming)
    mark = tr("Sheet {seed}, {difficulty}", seed=seed, difficulty=shown(_GRADES[difficulty]))
    pages = puzzles_page(puzzles, mark), answers_page(puzzles, mark), rules_page()
    for path, html in zip(paths, pages, strict=True):
        write_atomically(path, html.encode())
    return paths


def sheet_paths(folder: Path, mark: str) -> list[Path]:
    """For the puzzles, the key and the rules card. Each can be written."""
    paths = [folder / f"{name}.html" for name in (f"puzzles-{mark}", f"answers-{mark}", "rules")]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PedroError(
            f"Cannot make the folder {folder}: {error.strerror}. Choose another --out."
        ) from error
    for path in paths:
        check_output(path)
    return paths


def deal(seed: int, number: int, difficulty: str) -> Iterator[Puzzle]:
    """Refuses at once, and makes each when asked. A mixed sheet goes from easy to hard."""
    rng = Random(whole_number("--seed", seed, 0, MAX_SEED))
    whole_number("--puzzles", number, 1, MAX_PUZZLES)
    if difficulty not in (known := [*DIFFICULTIES, "mixed"]):
        raise unknown("difficulty", difficulty, known)
    steps = list(DIFFICULTIES) if difficulty == "mixed" else [difficulty]
    return (puzzle(steps[n * len(steps) // number], rng.getrandbits(32)) for n in range(number))


def why_it_falls(level: Level, card: Card) -> str | None:
    """One way in which the card makes me fall, or None if it is safe."""
    start, order = Playthrough(level), level.start.order
    earlier = order[: order.index(level.me)]
    for reply in start.replies():
        played = start.after((card,), reply)
        if (fall := played.fall) and fall.seat == level.me:
            *_, square = (s.square for s in played.events if type(s) is Step and s.seat in earlier)
            plays = [(shown_name(level.names[seat]), card_name(reply[seat][0])) for seat in earlier]
            return f"{_after(plays, square)} {sentence(fall, level.names)}"
    return None


def _after(plays: Sequence[tuple[str, str]], square: Square) -> str:
    """Where one rival's card, or two, left Pedro."""
    (name, card), (other, other_card) = plays[0], plays[-1]
    places = {"name": name, "card": card, "other": other, "other_card": other_card}
    if len(plays) == 1:
        return tr("After {name}’s {card}, Pedro was on {square}.", square=square, **places)
    return tr(
        "After {name}’s {card} and {other}’s {other_card}, Pedro was on {square}.",
        square=square,
        **places,
    )


def puzzles_page(puzzles: Sequence[Puzzle], mark: str) -> str:
    rules = tr(
        "The cards walk in order, each from where the last one left Pedro. Each step on water "
        "costs its player a stone {stone}, which stays there. Stones and the island are free. "
        "You fall over the edge, into a piranha {piranha}, or into water with no stone left. "
        "If somebody falls before you, you are safe."
    )
    task = h.p(".task")[
        h.b[tr("Circle the one card that cannot make you fall, whatever the others play."), " "],
        Markup(rules).format(stone=icon("stone"), piranha=icon("piranha")),
    ]
    return document(
        tr("Which card is safe?"),
        h.p(".aside")[h.span(".name")[tr("Name")], mark],
        *([task, h.div(".puzzles")[page]] for page in _by_page(_question, puzzles)),
    )


def answers_page(puzzles: Sequence[Puzzle], mark: str) -> str:
    return document(
        tr("Answer key"),
        h.p(".aside")[mark, h.br, tr("Each wrong card has one example of a fall.")],
        *(h.div(".answers")[page] for page in _by_page(_answer, puzzles)),
    )


def _by_page(
    draw: Callable[[int, Puzzle], h.Element], puzzles: Sequence[Puzzle]
) -> list[list[h.Element]]:
    drawn = [draw(number, one) for number, one in enumerate(puzzles, 1)]
    return [drawn[first : first + PER_PAGE] for first in range(0, len(drawn), PER_PAGE)]


def _question(number: int, puzzle: Puzzle) -> h.Element:
    level = puzzle.level
    return h.article[
        _heading(number, puzzle),
        figure(*picture(level, caption=False), describe(level.start, level.names)),
        h.p(".choices")[[h.span[card_name(card)] for card in _hand(level)]],
    ]


def _answer(number: int, puzzle: Puzzle) -> h.Element:
    falls = {card: why_it_falls(puzzle.level, card) for card in _hand(puzzle.level)}
    (safe,) = (card for card, why in falls.items() if why is None)
    answer = h.strong[small_card(safe), tr("{card} is safe", card=card_name(safe))]
    return h.article[
        board(puzzle.level.start),
        h.div[
            _heading(number, puzzle, answer),
            h.dl[[[h.dt[card_name(card)], h.dd[why]] for card, why in falls.items() if why]],
        ],
    ]


def _heading(number: int, puzzle: Puzzle, answer: h.Node = None) -> h.Element:
    return h.h2[h.span(".number")[number], answer, h.small[shown(_GRADES[puzzle.difficulty])]]


def _hand(level: Level) -> tuple[Card, ...]:
    return level.start.hands[level.me]
