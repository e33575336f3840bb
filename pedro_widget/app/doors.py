"""The large buttons that lead into an area."""

import htpy as h

from ..art.html import icon
from ..match.match import Match, new_seed
from ..table.page import Action, Page
from ..text import tr
from .play.screen import begin
from .play.shelf import OWN_GAME, entries
from .session import Session


def door(ui: Page, name: str, label: str, note: str, art: str, action: Action) -> h.Element:
    inside: h.Node = [icon(art), h.b[label], " ", h.small[note]]
    first = name == "learn"
    kind = "door primary" if first else "door"
    return ui.button(name, f"{label}. {note}", action, kind, inside=inside, focus=first)


def learn_door(ui: Page, session: Session) -> h.Element:
    note = tr("The whole game in ten minutes")
    return door(ui, "learn", tr("Learn"), note, "pedro", session.link("learn=on"))


class PlayDoor:
    """It does what its note says, whatever another tab has done since."""

    def __init__(self, session: Session) -> None:
        shelf = [entry for entry in entries(session) if entry.turns]
        self.session = session
        ordinary = (entry for entry in shelf if entry.link.startswith(OWN_GAME))
        self._unfinished = next((entry for entry in ordinary if not entry.over), None)

    def draw(self, ui: Page, art: str) -> h.Element:
        if self._unfinished:
            note, play = tr("Carry on with your game"), self.session.link(self._unfinished.address)
        else:
            note, play = tr("Against two bots"), lambda: begin(self.session, self.new_match())
        return door(ui, "play", tr("Play"), note, art, play)

    def shelf_link(self, ui: Page) -> h.Element:
        return ui.button("shelf", tr("Your games"), self.session.link("shelf"), "quiet")

    def new_match(self) -> Match:
        return Match.against((), new_seed(self.session.rng))


def puzzle_door(ui: Page, session: Session) -> h.Element:
    note = tr("Find the one safe card")
    return door(ui, "puzzles", tr("Puzzles"), note, "piranha", session.link("puzzle"))
