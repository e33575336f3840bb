"""A seat's chance of not losing the game, turn by turn."""

from collections.abc import Mapping

import htpy as h

from ...art.html import icon
from ...bots.coach.notes import TurnNote
from ...text import listed, percent, tr, tr_n


def chart(notes: Mapping[int, TurnNote], current: int, turns: int) -> h.Node:
    """Turns count from 0. Each bar is the chance once its turn is over."""
    marked = [n + 1 for n, note in notes.items() if note.avoidable]
    summary = tr_n(
        "The chance by turn. There was a better choice in turn {turns}.",
        "The chance by turn. There was a better choice in turns {turns}.",
        len(marked),
        turns=listed(marked),
    )
    label = summary if marked else tr("The chance by turn. No choice was ever clearly better.")
    bars = [
        h.span(
            class_={"pp-now": n == current, "pp-avoidable": note.avoidable},
            style=f"--chance:{note.chance:.3f}",
        )[icon("splash") if note.fall else note.avoidable and h.b["!"], h.i]
        for n, note in notes.items()
    ]
    # The turns that are not in view keep their room, so that the slider fits the bars.
    before, after = (h.u(style=f"flex:{n}") for n in (min(notes), turns - 1 - max(notes)))
    caption = tr("Chance of winning: {chance}", chance=percent(notes[current].chance))
    return [
        h.p(".pp-legend")[caption],
        h.div(".pp-chart", role="img", aria_label=label)[before, bars, after],
    ]
