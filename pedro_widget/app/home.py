"""The first screen of the page."""

import htpy as h

from ..art.html import icon
from ..art.scene import Scene
from ..engine import RIVER, Square
from ..table.page import Page
from ..text import tr
from .doors import door, learn_door, puzzle_door
from .play.saved import unfinished_or_new
from .play.screen import GameScreen
from .session import Session

_PATH = tuple(map(Square, ["G5", "H5", "H6", "H7", "I7", "J7", "K7", "K8", "L8"]))
COVER = Scene(RIVER, _PATH[-1], _PATH, RIVER.piranhas)


class Home:
    def __init__(self, session: Session) -> None:
        self.session, self._begun = session, bool(unfinished_or_new(session).history)

    def draw(self, ui: Page) -> h.Node:
        session = self.session
        note = tr("Carry on with your game") if self._begun else tr("Against two bots")
        pitch = tr(
            "Everybody steers the same Pedro around the river. Don’t be the one who drops him in!"
        )
        return h.div(".pp-home")[
            h.div(".pp-welcome")[
                h.h1[icon("piranha"), "Piranha Pedro"],
                h.p(".pp-pitch")[pitch],
                h.div(".pp-doors")[
                    learn_door(ui, session),
                    door(ui, "play", tr("Play"), note, "sombrero", lambda: self._game().show()),
                    puzzle_door(ui, session),
                ],
                h.div(".pp-others")[
                    ui.button(
                        "set-up", tr("Set up a game"), lambda: self._game().set_up(), "quiet"
                    ),
                    ui.button("together", tr("Teach a class"), session.link("together"), "quiet"),
                ],
            ],
            ui.board(COVER, tr("Pedro on a path of stones")),
            h.p(".pp-credit")[
                tr("An unofficial way to learn the board game by Jens-Peter Schliemann.")
            ],
        ]

    def _game(self) -> GameScreen:
        return GameScreen(self.session, unfinished_or_new(self.session))
