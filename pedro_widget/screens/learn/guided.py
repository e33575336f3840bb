"""The first game, with a tip the first time that each thing comes up."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ...engine import State
from ...engine.events import CardShown, Event, StoneLaid
from ...page.page import Action, Page, actions
from ...table.layout import Prompt
from ...table.options import Options
from ...text import Message, tr
from ..play import tools
from ..play.game import begin
from ..play.kept_table import KeptTable
from ..play.shelf import Kept

TIPS = {
    "start": Message("The real game! Keep me dry."),
    "later": Message("Others go first now. Tap a card: ticks are safe."),
    "poor": Message("Short of stones? Stay on dry ground."),
    "danger": Message("One more piranha, and you lose!"),
    "stone": Message("Your stone is free for your rivals too."),
    "idle": Message("After a fall, no more cards walk."),
}


def topics(moment: Event | None, state: State, me: int) -> list[str]:
    """The tips that fit an event; or, with None, the choice of a card."""
    match moment:
        case CardShown(walks=False):
            return ["idle"]
        case StoneLaid(seat) if seat == me:
            return ["stone"]
        case None if state.faller is None and state.loser is None:
            fits = {
                "start": True,
                "danger": state.bites[me] == 1,
                "poor": state.stocks[me] <= 1,
                "later": state.sombrero != me,
            }
            return [topic for topic, fit in fits.items() if fit]
    return []


class GuidedGame:
    def __init__(self, kept: Kept, on_end: Callable[[bool], None], onward: Action) -> None:
        self.session, self.match = kept.session, kept.match
        self._on_end, self._onward, self._told = on_end, onward, set[str]()
        self._kept = KeptTable(kept, Options(coached=True, tip=self._tell), self._after_a_change)
        self.table = self._kept.table

    def show(self) -> None:
        self._kept.show(self)

    def draw(self, ui: Page) -> h.Node:
        session, table = self.session, self.table
        display = table.display(ui, self._afterwards)
        choosing = table.selection and not table.selection.begun and not table.paying
        if choosing and (topic := self._topic(None, self.match.state)):
            display = display._replace(prompt=Prompt(tr(TIPS[topic]), tone="hint"))
        all_levels = ui.button("map", tr("All levels"), session.link("learn"), "quiet")
        bar = session.bar(ui, all_levels, tools.menu(ui, session, table))
        return [bar, table.draw(ui, display), tools.bots(ui, self.match, table)]

    def _topic(self, moment: Event | None, state: State) -> str | None:
        return next((t for t in topics(moment, state, 0) if t not in self._told), None)

    def _tell(self, event: Event) -> str:
        if not (topic := self._topic(event, self.match.state)):
            return ""
        self._told.add(topic)
        return tr(TIPS[topic])

    def _after_a_change(self) -> None:
        """Each move so far was chosen under one tip, if any was left."""
        told: set[str] = set()
        for move in self.match.history:
            told.update([t for t in topics(None, move.before, 0) if t not in told][:1])
            told.update(topic for event in move.events for topic in topics(event, move.before, 0))
        self._told |= told
        if self.match.state.loser is not None:
            self._on_end(self.match.state.loser != 0)

    def _afterwards(self, ui: Page) -> h.Node:
        rematch = partial(begin, self.session, self.match.rematch(), "play=reckless,careful")
        return actions(
            ui.button("rematch", tr("Rematch"), rematch),
            ui.button("next", tr("Meet your rivals"), self._onward, "primary", focus=True),
        )
