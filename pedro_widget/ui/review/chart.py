"""A seat's risk, turn by turn."""

from collections.abc import Sequence

import htpy as h

from ...art.html import icon
from ...coach.review import Note
from ...text import percent


def chart(notes: Sequence[Note], current: int) -> h.Element:
    marked = [str(n) for n, note in enumerate(notes, 1) if note.avoidable]
    summary = (
        f"Risk by turn. A clearly safer card was in hand in turns: {', '.join(marked) or 'none'}."
    )
    return h.div(".pp-chart", role="img", aria_label=summary)[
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
            for n, note in enumerate(notes)
        ]
    ]
