"""One game between teams. They show their choices at once, and the teacher enters them."""

from collections.abc import Mapping
from functools import partial

import htpy as h

from ...bots.match import Match
from ...game.names import shown_name
from ...page.page import Page, actions
from ...page.session import Session
from ...table.layout import Prompt
from ...table.options import Options
from ...text import tr, tr_n
from ..play import tools
from ..play.kept_table import KeptTable
from ..play.shelf import Kept

TEAMS_LINK = "together"

# No preview: a team that saw one might change its mind.
_OPTIONS = Options(look="large", previews=False, hands_over=False)


class TeamScreen:
    def __init__(self, kept: Kept) -> None:
        self.session, self.match, self._kept = kept.session, kept.match, KeptTable(kept, _OPTIONS)
        self.table = self._kept.table

    def show(self) -> None:
        self._kept.show(self)

    def review(self, asked: Mapping[str, str] = {}) -> None:
        self._kept.review(self, partial(begin, self.session), asked)

    def draw(self, ui: Page) -> h.Node:
        session, table = self.session, self.table
        display = table.display(ui, self._afterwards)
        if (selection := table.selection) and not table.paying:
            line = tr_n(
                "Enter the card of {team}.",
                "Enter the two cards of {team}.",
                len(selection.places),
                team=shown_name(self.match.names[selection.seat]),
            )
            secret = tr("Teams: write down your card in secret, then all show at once.")
            display = display._replace(prompt=Prompt(line, "" if self.match.laid else secret))
        bar = session.bar(
            ui,
            tools.undo(ui, session, self.match, table),
            tools.menu(ui, session, table),
        )
        return [bar, table.draw(ui, display)]

    def _afterwards(self, ui: Page) -> h.Node:
        return actions(
            ui.button("review", tr("Review"), self.review),
            ui.button(
                "again", tr("Play again"), self.session.link(TEAMS_LINK), "primary", focus=True
            ),
        )


def begin(session: Session, match: Match) -> None:
    TeamScreen(Kept(session, match, TEAMS_LINK)).show()
