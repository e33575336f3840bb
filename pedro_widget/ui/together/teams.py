"""One game between teams. They show their choices at once, and the teacher enters them."""

from functools import partial

import htpy as h

from ..draft import Action, Draft
from ..play.game_table import GameTable
from ..play.match import Match
from ..play.screen import GameScreen
from ..shell import Shell
from ..table.layout import Prompt, actions
from ..table.picker import Picker
from ..table.seats import Slot, seats

TEAMS = ("Blue", "Pink", "Green", "Brown", "Purple", "Grey")  # the seats' colours
TEAMS_LINK = "together"


def link_outside_class(shell: Shell, link: str) -> str | None:
    """In a class, a reload must come back to the teacher's desk."""
    return None if shell.rejoins else link


class TeamTable(GameTable):
    kind = "large"

    def _handing_over(self, ui: Draft, seat: int) -> h.Node:
        self._deal(seat)
        assert self.picker
        return self._choosing(ui, self.picker)

    def _choosing(self, ui: Draft, picker: Picker) -> h.Node:
        """No preview: a team that saw one might change its mind."""
        seat, cards = picker.seat, "two cards" if len(picker.places) == 2 else "card"
        first = "Teams: write down your card in secret, then all show at once." * (
            not self.match.chosen
        )
        state, to_come = picker.state, set(self.match.to_choose) - {seat}
        blank = {n: Slot(look="empty") for n, owner in enumerate(state.order) if owner in to_come}
        enter, label = partial(self.match.choose, seat), "Next team" if to_come else "Play cards"
        side = [
            seats(ui, state, self.company, picker.slots(may_guess=False) | blank, seat),
            picker.controls(ui, enter, may_guess=False, label=label),
        ]
        return self._table(
            ui, Prompt(f"Enter the {cards} of {self.game.names[seat]}.", first), side
        )


class TeamScreen(GameScreen):
    def __init__(self, shell: Shell, match: Match, menu: Action) -> None:
        super().__init__(shell, match, TEAMS_LINK)
        self.table, self._menu_screen = TeamTable(shell, match), menu

    def show(self) -> None:
        self.shell.go(self, link_outside_class(self.shell, self.link))

    def start(self, match: Match, link: str = TEAMS_LINK) -> None:
        TeamScreen(self.shell, match, self._menu_screen).begin()

    def undo(self) -> None:
        """Mend a slip: first the cards entered this turn, then the turn before."""
        if self.match.chosen:
            self.match.chosen = {}
            self.table.catch_up()
        else:
            super().undo()

    def _tools(self, ui: Draft) -> h.Node:
        entered = self.match.chosen or self.match.game.history
        return [
            ui.button("Undo", self.undo if entered else None, "quiet"),
            ui.button("Rules", self.table.show_rules, "quiet"),
            ui.button("Cards left", self.table.show_cards, "quiet"),
        ]

    def _afterwards(self, ui: Draft) -> h.Node:
        again = ui.button("Play again", self._menu_screen, "primary", focus=True)
        return actions(ui.button("Review", self.review), again)
