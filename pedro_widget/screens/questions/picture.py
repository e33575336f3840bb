"""An exercise as one still picture, for where its widget cannot run."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from textwrap import wrap

from ...art.palette import INK, PAPER, WHITE
from ...art.pieces import pedro
from ...art.poster import Poster, plaques, token
from ...art.scene import Scene
from ...art.shapes import Group, Label, Shape, box
from ...engine import DECK, Card
from ...learning.attempts.attempt import Attempt
from ...learning.questions.exercise import NUMBERS, Exercise, Grid, said
from ...learning.questions.prose import plain
from ...learning.questions.reading import cards_on_offer, choices
from ...table.seats import Lineup
from ...text import tr
from . import feedback
from .staged_match import StagedMatch

WIDTH = 600
RIVER, RIGHT, WRONG, EDGE = "#bfe7f0", "#dff6d9", "#ffe4de", "#86b9c9"  # as in theme.css
_GAP, _LINE, _CELL = 10, 20, 24


def picture(attempt: Attempt, laid: tuple[StagedMatch, Lineup, Scene] | None = None) -> Poster:
    asked, told = attempt.exercise, feedback.in_words(attempt)
    panels = [_question(plain(said(asked.question)))]
    if laid:
        match, lineup, scene = laid
        panels += table_panels(match, lineup.names, lineup.options.counters, scene)
    if told:
        panels.append(_bubble(told, WIDTH - 2 * _GAP, RIGHT if attempt.won else WRONG))
    else:
        panels += _blanks(asked, laid is not None and match.staging.open_hand is not None)
    return stacked(panels)


def table_panels(
    match: StagedMatch, names: Sequence[str], counters: Collection[str], scene: Scene
) -> list[Poster]:
    """The board, the seats with their cards, and any hand that lies open."""
    drawing, width, height = scene.picture()
    scale = min(1, 300 / height, (WIDTH - 2 * _GAP) / width)
    laid = [(match.state.order[n], slot.card) for n, slot in match.slots.items()]
    return [
        ((Group(drawing, scale=scale),), round(width * scale), round(height * scale)),
        plaques(match.state, names, laid, WIDTH, counters=counters),
        *(_cards(*row) for row in match.card_rows(True)),
    ]


def stacked(panels: Iterable[Poster]) -> Poster:
    """One below another, on the river."""
    parts, top = list[Shape](), _GAP
    for drawing, width, height in panels:
        parts.append(Group(drawing, (WIDTH - width) / 2, top))
        top += height + _GAP
    return (box(0, 0, WIDTH, top, 14, RIVER), *parts), WIDTH, top


def _bubble(text: str, width: int, colour: str = PAPER) -> Poster:
    lines = [part for line in text.splitlines() for part in wrap(line, int((width - 20) / 7.7))]
    height = len(lines) * _LINE + 16
    labels = (
        Label(line, width / 2, 8 + (n + 0.5) * _LINE, 15, INK) for n, line in enumerate(lines)
    )
    return (box(0, 0, width, height, 12, colour), *labels), width, height


def _question(text: str) -> Poster:
    bubble, width, own = _bubble(text, WIDTH - 2 * _GAP - 50)
    height = max(own, 52)
    he = Group(pedro(), 22, height / 2, 0.5)
    return (he, Group(bubble, 50, (height - own) / 2)), width + 50, height


def _cards(heading: str, cards: Sequence[Card | None]) -> Poster:
    left = len(heading) * 8 + 10 if heading else 0
    row = (token(card, left + 36 * n, 0, 0.45) for n, card in enumerate(cards))
    return (Label(heading, left / 2, 22, 14, INK), *row), left + 36 * len(cards), 45


def _blanks(asked: Exercise, hand_shown: bool) -> Iterator[Poster]:
    """What there is to answer with."""
    if asked.grid:
        yield _grid(asked.grid)
    elif asked.form in NUMBERS:
        label = Label(tr("Your answer"), 90, 17, 14, EDGE)
        yield (box(0, 0, 180, 34, 8, WHITE, EDGE, 2), label), 180, 34
    elif asked.form.startswith("card") and not hand_shown:
        yield _cards("", cards_on_offer(asked))
    elif asked.form.startswith("choice"):
        options = list(choices(asked).values())
        if (pitch := 8 * max(map(len, options)) + 36) * len(options) > WIDTH - 2 * _GAP:
            yield from (_bubble(words, WIDTH - 120, WHITE) for words in options)
        else:
            row = (_bubble(words, pitch - 6, WHITE)[0] for words in options)
            yield (
                tuple(Group(one, n * pitch) for n, one in enumerate(row)),
                pitch * len(options),
                36,
            )


def _grid(grid: Grid) -> Poster:
    def heading(text: str, x: float, y: float) -> Shape:
        if text in DECK:
            return token(Card(text), x + 3, y, 0.22)
        return Label(str(text)[:3], x + _CELL / 2, y + _CELL / 2, 11, INK)

    left, top = len(down := said(grid.down)) * 8 + 10 + _CELL, _LINE + _CELL
    xs = [left + n * _CELL for n in range(len(grid.columns))]
    ys = [top + n * _CELL for n in range(len(grid.rows))]
    parts = [
        Label(said(grid.across), left + len(xs) * _CELL / 2, 8, 14, INK),
        Label(down, (left - _CELL) / 2, top + len(ys) * _CELL / 2, 14, INK),
        *(heading(text, x, _LINE) for text, x in zip(grid.columns, xs, strict=True)),
        *(heading(text, left - _CELL, y) for text, y in zip(grid.rows, ys, strict=True)),
        *(box(x, y, _CELL - 2, _CELL - 2, 0, WHITE) for x in xs for y in ys),
    ]
    return tuple(parts), left + len(xs) * _CELL, top + len(ys) * _CELL
