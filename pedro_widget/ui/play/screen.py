"""The screen around a game: its tools, its menu, and keeping it for a reload."""

from base64 import b64decode
from functools import partial

import htpy as h

from ...art.html import icon
from ...bots.ladder import LADDER
from ...engine import PedroError, State
from ...game.files import decode
from ...text import listed
from ..confirm import confirm
from ..draft import Draft
from ..review.screen import ReviewScreen
from ..shell import Shell
from ..table.layout import actions
from ..table.playback import speed_switch
from .game_table import GameTable
from .match import Match
from .setup import Setup

OWN_GAME = "play"  # the link of a game that no link dealt


class GameScreen:
    def __init__(self, shell: Shell, match: Match, link: str = OWN_GAME) -> None:
        self.shell, self.match, self.link = shell, match, link
        self.table = GameTable(shell, match)
        self._kept: State | None = None

    def draw(self, ui: Draft) -> h.Node:
        self._keep()
        body = self.table.draw(ui, self._afterwards)
        return [self.shell.bar(ui, self._tools(ui)), body]

    def _tools(self, ui: Draft) -> h.Node:
        return [
            len(self.match.people) <= 1
            and ui.button("Undo", self.undo if self.match.can_undo else None, "quiet"),
            self.table.coach.switch(ui),
            ui.button("Rules", self.table.show_rules, "quiet"),
            ui.button("Log", self.table.show_log, "quiet roomy"),
            ui.button("Cards left", self.table.show_cards, "quiet roomy"),
            ui.button("Menu", partial(self.shell.open, "Menu", self._menu), "quiet"),
        ]

    def show(self) -> None:
        self.shell.go(self, self.link)

    def begin(self, after: Match | None = None) -> None:
        """Show this as a new game, asking first if an unfinished one would be lost.

        The page keeps one game for each link. A notebook has only the one that this comes `after`.
        """
        old = stored_match(self.shell, self.link) if self.shell.home else after
        if old and old.game.history and old.game.state.loser is None:
            warning = f"Your unfinished game ({listed(old.game.names)}) will be lost."
            confirm(self.shell, "Give up your game?", warning, "Give it up", self.show)
        else:
            self.show()

    def start(self, match: Match, link: str = OWN_GAME) -> None:
        GameScreen(self.shell, match, link).begin(self.match)

    def rematch(self) -> None:
        self.start(self.match.rematch(), self.link.partition("&seed=")[0])  # a seed is one deal

    def set_up(self) -> None:
        self.shell.open("New game", Setup(self.shell, self.match, self.start).draw)

    def review(self) -> None:
        self.shell.go(ReviewScreen(self.shell, self.match, self.start, self.show))

    def undo(self) -> None:
        self.match.undo()
        self.table.catch_up()

    def save(self) -> None:
        self.shell.download("piranha-pedro.json", self.match.dumps().encode())

    def open_file(self) -> None:
        self.start(Match.loads(decode(b64decode(self.shell.fields["file"]))))

    def _afterwards(self, ui: Draft) -> h.Node:
        buttons = actions(
            ui.button("Review", self.review),
            ui.button("New game", self.set_up),
            ui.button("Rematch", self.rematch, "primary", focus=True),
        )
        if not (rung := self.match.next_rung()):
            return buttons
        name, harder = rung
        label, note = f"Next, try {name.title()}", LADDER[name].character
        inside, start = [icon(name), h.span[label, " ", h.small[note]]], partial(self.start, harder)
        challenge = ui.button(f"{label}. {note}", start, "challenge", key=label, inside=inside)
        return [buttons, challenge]

    def _menu(self, ui: Draft) -> h.Node:
        chooser = h.input(".pp-unseen", type="file", data_act=ui.offer("Open", self.open_file))
        return h.div(".pp-menu")[
            ui.button("New game", self.set_up, "primary"),
            ui.button("Log", self.table.show_log),
            ui.button("Cards left", self.table.show_cards),
            ui.button("Review so far", self.review if self.match.game.history else None),
            ui.button("Save this game", self.save),
            h.label(".pp-button")["Open a saved game", chooser],
            h.h3["Speed"],
            speed_switch(ui, self.shell),
        ]

    def _keep(self) -> None:
        """On the page, store the game when it has changed. A notebook's kernel holds its own."""
        if self.shell.home and self._kept is not (state := self.match.game.state):
            self.shell.store(f"game:{self.link}", self.match.dumps())
            self._kept = state


def stored_match(shell: Shell, link: str = OWN_GAME) -> Match | None:
    """The game kept for a link. A damaged one is set aside, never overwritten."""
    if not (text := shell.stored.get(key := f"game:{link}")):
        return None
    try:
        return Match.loads(text)
    except PedroError as error:
        shell.set_aside(key)
        shell.notice = f"Your saved game could not be opened, and was set aside. {error}"
        return None


def replay_screen(shell: Shell, match: Match) -> ReviewScreen:
    return ReviewScreen(shell, match, lambda on: GameScreen(shell, on).begin())


def unfinished_match(shell: Shell, link: str = OWN_GAME) -> Match | None:
    saved = stored_match(shell, link)
    return saved if saved and saved.game.state.loser is None else None
