"""A first match against a rival: a few minutes on a small board, with Pedro as a guide."""

from collections.abc import Mapping
from functools import partial
from random import Random

import htpy as h

from ...bots.match import Match, new_seed
from ...engine import Rules
from ...learning.tricks import TRICKS
from ...page.page import Page, actions
from ...page.session import Session
from ...table.options import Options
from ...text import tr
from ..play import tools
from ..play.afterwards import trick_link
from ..play.game import KeptScreen
from ..play.ladder import duel_button
from ..play.shelf import Kept, entries, find

SMALL = "small"  # the parameter of its link
POND = (".......", ".x..#..", "..###x.", "..#P#..", ".x##...", ".....x.", ".......")


def small_link(rival: str) -> str:
    return f"{trick_link(rival)}&{SMALL}"


def small_match(rival: str, seed: int) -> Match:
    match = Match.against([rival], seed, Rules(bites_to_lose=2), _pond(Random(seed)))
    match.ranked = False
    return match


def _pond(rng: Random) -> str:
    """Turned or mirrored, since a script would play one pond with the same cards each time."""
    rows = [*POND][:: rng.choice((1, -1))]
    for _ in range(rng.randrange(4)):
        rows = ["".join(row) for row in zip(*rows[::-1], strict=True)]
    return "\n".join(rows)


def open_small_match(session: Session, rival: str, asked: Mapping[str, str]) -> None:
    link = small_link(rival)
    kept = find(session, link, asked, finished=False)
    kept = kept or Kept(session, small_match(rival, new_seed(session.rng)), link)
    screen = SmallMatchScreen(kept, rival)
    if "review" in asked and kept.match.history:
        screen.review(asked)
    else:
        screen.show()


class SmallMatchScreen(KeptScreen):
    def __init__(self, kept: Kept, rival: str) -> None:
        super().__init__(kept, Options(coached=True))
        self._rival = rival

    def draw(self, ui: Page) -> h.Node:
        session, table = self.session, self.table
        display = table.display(ui, self._afterwards)
        if self._wants_a_tip():
            tip = display.prompt._replace(more=self._tip(), tone=display.prompt.tone or "hint")
            display = display._replace(prompt=tip)
        back = ui.button("trick", tr("The trick"), session.link(trick_link(self._rival)), "quiet")
        bar = session.bar(ui, back, tools.menu(ui, session, table))
        return [bar, table.draw(ui, display), tools.bots(ui, self.match, table)]

    def _wants_a_tip(self) -> bool:
        """Unless the table has something more pressing to say."""
        selection = self.table.selection
        if not selection or self.table.paying or selection.hinted or selection.guessing is not None:
            return False
        return selection.ready or not selection.begun

    def _tip(self) -> str:
        """Pedro does the guessing until the rival has fallen. Then it is the learner's job."""
        from ...bots.coach.foresight import foresight  # late, since it needs NumPy

        state = self.match.state
        told = "" if state.bites[1] else foresight(state, 1, self._rival)
        return told or tr(TRICKS[self._rival].lines[1])

    def _afterwards(self, ui: Page) -> h.Node:
        session, rival, won = self.session, self._rival, self.match.state.loser != 0
        again = partial(open_small_match, session, rival, {})
        retry = self._kept.remedy(ui)
        first = not won and not retry
        others = actions(
            ui.button("review", tr("Review"), self.review),
            ui.button("rematch", tr("Rematch"), again, "primary" if first else "", focus=first),
            duel_button(ui, session, entries(session), rival, first=won),
        )
        return [retry and actions(retry), others]
