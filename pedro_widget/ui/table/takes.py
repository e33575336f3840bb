"""The buttons that take a piranha."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ...art.html import icon
from ...engine import Square, State
from ..draft import Draft


def takes(ui: Draft, state: State, take: Callable[[Square], object]) -> h.Element:
    return h.div(".pp-takes", data_focus=True)[
        [
            ui.button(f"Take {at}", partial(take, at), inside=[icon("piranha"), f"Take {at}"])
            for at in state.piranhas
        ]
    ]
