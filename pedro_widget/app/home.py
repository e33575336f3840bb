"""The first screen of the page."""

from functools import partial

import htpy as h

from ..art.html import icon
from ..art.scene import Scene
from ..engine import RIVER, Square
from ..table.page import Page
from ..text import Message, tr
from .doors import PlayDoor, learn_door, puzzle_door
from .play.screen import begin, record_opener
from .play.setup import Setup
from .session import Session

_PATH = tuple(map(Square, ["G5", "H5", "H6", "H7", "I7", "J7", "K7", "K8", "L8"]))
COVER = Scene(RIVER, _PATH[-1], _PATH, RIVER.piranhas)


class Home:
    def __init__(self, session: Session) -> None:
        self.session, self._play = session, PlayDoor(session)

    def draw(self, ui: Page) -> h.Node:
        session = self.session
        pitch = tr(
            "Everybody steers the same Pedro around the river. Don’t be the one who drops him in!"
        )
        return h.div(".pp-home")[
            h.div(".pp-welcome")[
                h.h1[icon("piranha"), "Piranha Pedro"],
                h.p(".pp-pitch")[pitch],
                h.div(".pp-doors")[
                    learn_door(ui, session),
                    self._play.draw(ui, "sombrero"),
                    puzzle_door(ui, session),
                ],
                h.div(".pp-others")[
                    ui.button("set-up", tr("Set up a game"), self._set_up, "quiet"),
                    self._play.shelf_link(ui),
                    record_opener(ui, session, "quiet"),
                    ui.button("together", tr("Teach a class"), session.link("together"), "quiet"),
                ],
            ],
            ui.board(COVER, tr("Pedro on a path of stones")),
            h.p(".pp-credit")[
                tr("An unofficial way to learn the board game by Jens-Peter Schliemann.")
            ],
        ]

    def _set_up(self) -> None:
        setup = Setup(self._play.new_match(), self.session.rng, partial(begin, self.session))
        self.session.open(Message("New game"), setup.draw)
