"""What a pupil's bot saw, printed and returned in one turn."""

from collections.abc import Sequence

import htpy as h

from ...text import tr
from ...tournaments.results.report import Decision


def thoughts(decisions: Sequence[Decision]) -> h.Element:
    """It is written as Python, in the names that the bot's own code uses."""
    label = tr("What the bot saw and printed")
    return h.div(".pp-thoughts", role="group", aria_label=label, tabindex="0")[
        map(_call, decisions)
    ]


def _call(decision: Decision) -> h.Element:
    view = decision.view
    seen = {
        "pedro": view.pedro,
        "stock": view.stock,
        "place": view.place,
        "hand": " ".join(view.hand),
    }
    printed = decision.printed.rstrip()
    return h.div[
        h.p[h.b[tr("It returned {card}. It saw:", card=decision.answer)]],
        h.p[[(h.code[f"view.{name}: {value}"], " ") for name, value in seen.items()]],
        h.p[h.b[tr("It printed:") if printed else tr("It printed nothing.")]],
        printed and h.pre[printed],
    ]
