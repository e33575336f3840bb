"""The large buttons that lead into an area."""

import htpy as h

from ..art.html import icon
from ..table.page import Action, Page
from ..text import tr
from .session import Session


def door(ui: Page, name: str, label: str, note: str, art: str, action: Action) -> h.Element:
    inside: h.Node = [icon(art), h.b[label], " ", h.small[note]]
    first = name == "learn"
    kind = "door primary" if first else "door"
    return ui.button(name, f"{label}. {note}", action, kind, inside=inside, focus=first)


def learn_door(ui: Page, session: Session) -> h.Element:
    note = tr("The whole game in ten minutes")
    return door(ui, "learn", tr("Learn"), note, "pedro", session.link("learn=on"))


def puzzle_door(ui: Page, session: Session) -> h.Element:
    note = tr("Find the one safe card")
    return door(ui, "puzzles", tr("Puzzles"), note, "piranha", session.link("puzzle"))
