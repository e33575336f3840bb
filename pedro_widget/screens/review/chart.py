"""A seat's risk, turn by turn."""

from collections.abc import Sequence

import htpy as h

from ...art.html import icon
from ...bots.coach.review import TurnNote
from ...text import listed, percent, tr, tr_n


def chart(notes: Sequence[TurnNote], first: int, current: int) -> h.Element:
    """Turns count from 0, and `notes` begin at `first`."""
    marked = [n for n, note in enumerate(notes, first + 1) if note.avoidable]
    summary = tr_n(
        "Risk by turn. A clearly better card was in hand in turn {turns}.",
        "Risk by turn. A clearly better card was in hand in turns {turns}.",
        len(marked),
        turns=listed(marked),
    )
    label = summary if marked else tr("Risk by turn. No card in hand was ever clearly better.")
    return h.div(".pp-chart", role="img", aria_label=label)[
        [
            h.span(
                class_={"pp-now": n == current, "pp-avoidable": note.avoidable},
                style=f"--risk:{note.played.risk:.3f}",
            )[
                note.fell and icon("piranha"),
                note.avoidable and h.b["!"],
                h.small[percent(note.played.risk)],
                h.i,
            ]
            for n, note in enumerate(notes, first)
        ]
    ]
