"""A pupil's home screen, and finding a table."""

from functools import partial
from typing import TYPE_CHECKING

import htpy as h

from ...art.html import icon
from ...classroom.tables import Table
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...game.narration import count
from ...text import listed
from ..confirm import confirm
from ..draft import Draft
from ..play.screen import unfinished_match
from ..site.home import door

if TYPE_CHECKING:
    from .pupil_site import PupilSite


class Lobby:
    def __init__(self, site: "PupilSite") -> None:
        self.site = site

    def draw(self, ui: Draft) -> h.Node:
        site = self.site
        name = site.entry.name if site.entry else ""
        playing = site.table and site.table.loser is None
        ui.say = f"Hello, {name}!"
        warning = "Your stars stay in the class. To come back, you will need your teacher's help."
        swap = partial(confirm, site.shell, "Leave this device?", warning, "Leave", self._sign_out)
        return h.div(".pp-entrance")[
            h.h1["Hello, ", h.bdi[name], "!"],
            h.div(".pp-doors")[
                door(ui, "Learn", "The whole game in ten minutes", "pedro", site.course.begin),
                door(
                    ui,
                    "Classmates",
                    "Back to your table" if playing else "Play each other",
                    "sombrero",
                    site.to_table if playing else site.find_table,
                ),
                door(ui, "Play", "Against two bots", "reckless", self._play),
                door(ui, "Puzzles", "Find the one safe card", "piranha", site.puzzle),
            ],
            ui.button("I am somebody else", swap, "quiet"),
        ]

    def _play(self) -> None:
        self.site.play(unfinished_match(self.site.shell))

    def _sign_out(self) -> None:
        self.site.pupil.leave_table()
        self.site.leave(True)


class Gathering:
    def __init__(self, site: "PupilSite") -> None:
        self.site = site

    def draw(self, ui: Draft) -> h.Node:
        mine = self.site.table
        body = self._waiting(ui, mine) if mine and not mine.record else self._choosing(ui)
        return [self.site.shell.bar(ui), h.div(".pp-entrance")[body]]

    def _choosing(self, ui: Draft) -> h.Node:
        site = self.site
        ui.say = "Join a table, or open a new one."
        return [
            h.h1["Find a table"],
            [
                ui.button(
                    f"Join {_who(table)} ({count(table.pupils.count(None), 'seat')} free)",
                    partial(site.then_to_table, partial(site.pupil.sit, table.id)),
                    "primary",
                    key=f"Join {table.id}",
                )
                for table in site.gathering
            ],
            h.p["Open a new table for this many players:"],
            h.div(".pp-switch", data_focus=True)[
                [
                    ui.button(
                        f"{size} players",
                        partial(site.then_to_table, partial(site.pupil.open_table, size)),
                        inside=str(size),
                    )
                    for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)
                ]
            ],
        ]

    def _waiting(self, ui: Draft, table: Table) -> h.Node:
        site = self.site
        ui.say = f"At the table: {_who(table)}. {count(table.pupils.count(None), 'seat')} free."
        start = partial(site.then_to_table, site.pupil.start_table)
        return [
            icon("sombrero"),
            h.h1["Waiting for players"],
            h.p[ui.say],
            ui.button("Start now, with bots in the free seats", start, "primary", focus=True),
            ui.button("Leave the table", site.leave_table),
        ]


def _who(table: Table) -> str:
    return listed(name for name, pupil in zip(table.names, table.pupils, strict=True) if pupil)
