"""The first screen of the page."""

from functools import partial
from typing import TYPE_CHECKING

import htpy as h

from ...art.html import icon
from ...art.scene import Scene
from ...engine import RIVER, Square
from ..draft import Action, Draft
from ..play.match import Match
from ..play.screen import GameScreen, unfinished_match
from ..play.setup import Setup

if TYPE_CHECKING:
    from .links import Site

_PATH = tuple(map(Square, ["G5", "H5", "H6", "H7", "I7", "J7", "K7", "K8", "L8"]))
COVER = Scene(RIVER, _PATH[-1], _PATH, RIVER.piranhas)


class Home:
    def __init__(self, site: "Site") -> None:
        self.site = site
        self.unfinished = unfinished_match(site.shell)

    def draw(self, ui: Draft) -> h.Node:
        ui.scene = COVER
        resume = self.unfinished and bool(self.unfinished.game.history)
        play = partial(self.site.play, self.unfinished)
        return h.div(".pp-home")[
            h.div(".pp-welcome")[
                h.h1[icon("piranha"), "Piranha Pedro"],
                h.p(".pp-pitch")[
                    "Everybody steers the same Pedro around the river. "
                    "Don’t be the one who drops him in!"
                ],
                h.div(".pp-doors")[
                    door(ui, "Learn", "The whole game in ten minutes", "pedro", self._learn),
                    door(
                        ui,
                        "Play",
                        "Carry on with your game" if resume else "Against two bots",
                        "sombrero",
                        play,
                    ),
                    door(ui, "Puzzles", "Find the one safe card", "piranha", self.site.puzzle),
                ],
                h.div(".pp-others")[
                    ui.button("Set up a game", self._set_up, "quiet"),
                    ui.button("Teach a class", self.site.together, "quiet"),
                ],
            ],
            h.div(
                ".pp-board", role="img", aria_label="Pedro on a path of stones", data_slot="board"
            ),
            h.p(".pp-credit")[
                "An unofficial way to learn the board game by Jens-Peter Schliemann."
            ],
        ]

    def _learn(self) -> None:
        self.site.course.begin()

    def _set_up(self) -> None:
        shell, like = self.site.shell, self.unfinished or Match.against()
        shell.open("New game", Setup(shell, like, lambda new: GameScreen(shell, new).begin()).draw)


def door(ui: Draft, name: str, note: str, art: str, action: Action) -> h.Element:
    inside: h.Node = [icon(art), h.b[name], " ", h.small[note]]
    first = name == "Learn"
    kind = "door primary" if first else "door"
    return ui.button(f"{name}. {note}", action, kind, key=name, inside=inside, focus=first)
