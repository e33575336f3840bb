"""What a finished game offers next."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ...art.html import icon
from ...bots.ladder import LADDER
from ...game.names import shown_name
from ...match.match import Match, bot_name
from ...table.page import Action, Page, actions
from ...text import shown, tr
from .shelf import OWN_GAME, Kept

Begin = Callable[[Match, str], object]  # shows a match, which a link dealt


def afterwards(ui: Page, kept: Kept, begin: Begin, review: Action, set_up: Action) -> h.Node:
    match, link = kept.match, kept.link.partition("&seed=")[0]  # a seed is one deal
    rematch = partial(begin, match.rematch(), link)
    buttons = actions(
        ui.button("review", tr("Review"), review),
        ui.button("set-up", tr("New game"), set_up),
        ui.button("rematch", tr("Rematch"), rematch, "primary", focus=True),
    )
    if not (rung := match.next_rung()):
        return buttons
    name, harder = rung
    label = tr("Next, try {name}", name=shown_name(bot_name(LADDER[name].bot)))
    note = shown(LADDER[name].character)
    inside: h.Node = [icon(name), h.span[label, " ", h.small[note]]]
    start = partial(begin, harder, OWN_GAME)
    challenge = ui.button("next-rival", f"{label}. {note}", start, "challenge", inside=inside)
    return [challenge, buttons]
