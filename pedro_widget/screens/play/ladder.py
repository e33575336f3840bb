"""The ladder of rivals: beat one, and the next challenges you."""

from functools import partial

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
from .afterwards import challenge, duel_link, medal, rival_name, score
from .game import begin, set_up
from .shelf import entries, unseeded


class LadderScreen:
    def __init__(self, session: Session) -> None:
        self.session, self._records = session, open_feats(session).rivals
        self._challenger = challenger(self._records)
        under_way = [entry for entry in entries(session) if entry.turns and not entry.over]
        self._unfinished = {unseeded(one.link): one.address for one in reversed(under_way)}

    def draw(self, ui: Page) -> h.Node:
        ui.speech.append(title := challenge(self._challenger))
        if (session := self.session).site.has_home:
            tool = ui.button("set-up", tr("Set up a game"), self._set_up, "quiet")
        else:  # nothing else would lead back to a game
            tool = ui.button("shelf", tr("Your games"), session.link("shelf"), "quiet")
        rungs = [self._rung(ui, number, rival) for number, rival in enumerate(LADDER)]
        return riverside(session.bar(ui, tool), title, h.ol(".pp-ladder")[rungs])

    def _rung(self, ui: Page, number: int, rival: str) -> h.Element:
        record, up_next = self._records.get(rival, Record()), rival == self._challenger
        mood: Mood = "bitten" if record.won else "smug" if up_next else "calm"
        if within_reach(self._records, rival):
            way_in: h.Node = self._duel_button(ui, rival)
        else:
            below = rival_name(list(LADDER)[number - 1])
            way_in = h.p(".pp-locked")[icon("lock"), tr("Beat {name} first", name=below)]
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

    def _duel_button(self, ui: Page, rival: str) -> h.Element:
        session, name, up_next = self.session, rival_name(rival), rival == self._challenger
        if address := self._unfinished.get(duel_link(rival)):
            label, go = tr("Carry on against {name}", name=name), session.link(address)
        else:
            label, go = tr("Play {name}", name=name), partial(self._duel, rival)
        first = up_next or (not self._challenger and rival == list(LADDER)[-1])
        return ui.button(
            f"duel:{rival}",
            label,
            go,
            "primary" if first else "",
            inside=tr("Carry on") if address else tr("Play"),
            focus=first,
        )

    def _duel(self, rival: str) -> None:
        begin(self.session, Match.against([rival], new_seed(self.session.rng)), duel_link(rival))

    def _set_up(self) -> None:
        set_up(self.session, Match.against([self._challenger or list(LADDER)[-1]], 0))
