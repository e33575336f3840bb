"""The ladder of rivals: beat one, and the next challenges you."""

from collections.abc import Sequence

import htpy as h

from ...art.expressions import Mood
from ...art.html import icon
from ...bots.ladder import LADDER
from ...bots.match import Match, new_seed
from ...learning.progress.rival_records import Record, challenger, within_reach
from ...page.page import Page
from ...page.riverside import figure, riverside
from ...page.session import Session
from ...text import shown, tr
from ..feats import open_feats
from .afterwards import challenge, duel_link, medal, rival_name, score, trick_link
from .game import begin, set_up
from .shelf import ShelfEntry, entries, unseeded


class LadderScreen:
    def __init__(self, session: Session) -> None:
        self.session, self._records = session, open_feats(session).rivals
        self._challenger, self._shelf = challenger(self._records), entries(session)

    def draw(self, ui: Page) -> h.Node:
        ui.speech.append(title := challenge(self._challenger))
        if (session := self.session).site.has_home:
            tool = ui.button("set-up", tr("Set up a game"), self._set_up, "quiet")
        else:  # nothing else would lead back to a game
            tool = ui.button("shelf", tr("Your games"), session.link("shelf"), "quiet")
        rungs = [self._rung(ui, number, rival) for number, rival in enumerate(LADDER)]
        body = h.div(".pp-rungs", data_scrolls=True)[h.ol(".pp-ladder")[rungs]]
        return riverside(session.bar(ui, tool), title, body)

    def _rung(self, ui: Page, number: int, rival: str) -> h.Element:
        record, up_next = self._records.get(rival, Record()), rival == self._challenger
        mood: Mood = "bitten" if record.won else "smug" if up_next else "calm"
        if within_reach(self._records, rival):
            way_in = self._ways_in(ui, rival)
        else:
            below = rival_name(list(LADDER)[number - 1])
            lock = h.p(".pp-locked")[icon("lock"), tr("Beat {name} first", name=below)]
            way_in = h.div(".pp-ways")[self._trick(ui, rival, first=False), lock]
        return h.li(
            class_=["pp-rung pp-panel", up_next and "pp-up-next"],
            style=f"--n:{number}",
            data_in_view=up_next,
        )[
            figure(rival, mood, medal(record)),
            h.h2[rival_name(rival)],
            h.p(".pp-habit")[shown(LADDER[rival].character)],
            any(record) and h.p(".pp-record")[score(record)],
            way_in,
        ]

    def _ways_in(self, ui: Page, rival: str) -> h.Element:
        """The lesson stands out until the rival has been met."""
        session, first = self.session, rival == (self._challenger or list(LADDER)[-1])
        learn = first and rival not in self._records and not _under_way(self._shelf, rival)
        duel = duel_button(ui, session, self._shelf, rival, first=first and not learn, short=True)
        return h.div(".pp-ways")[self._trick(ui, rival, first=learn), duel]

    def _trick(self, ui: Page, rival: str, *, first: bool) -> h.Element:
        label = tr("The trick against {name}", name=rival_name(rival))
        go, kind = self.session.link(trick_link(rival)), "primary" if first else ""
        return ui.button(f"trick:{rival}", label, go, kind, inside=tr("The trick"), focus=first)

    def _set_up(self) -> None:
        set_up(self.session, Match.against([self._challenger or list(LADDER)[-1]], 0))


def duel_button(
    ui: Page,
    session: Session,
    shelf: Sequence[ShelfEntry],
    rival: str,
    *,
    first: bool,
    short: bool = False,
) -> h.Element:
    """The `first` stands out. A `short` one stands beside the rival's name."""

    def duel() -> None:
        begin(session, Match.against([rival], new_seed(session.rng)), duel_link(rival))

    name, address = rival_name(rival), _under_way(shelf, rival)
    if address:
        label, word = tr("Carry on against {name}", name=name), tr("Carry on")
    else:
        label, word = tr("Play {name}", name=name), tr("Play")
    go, kind = session.link(address) if address else duel, "primary" if first else ""
    return ui.button(f"duel:{rival}", label, go, kind, inside=word if short else None, focus=first)


def _under_way(shelf: Sequence[ShelfEntry], rival: str) -> str | None:
    """The address of the latest such duel."""
    duels = (one for one in shelf if unseeded(one.link) == duel_link(rival))
    return next((one.address for one in duels if one.turns and not one.over), None)
