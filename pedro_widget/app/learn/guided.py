"""The first game, which explains each rule when it first comes up."""

from functools import partial

import htpy as h

from ...course.guide import TIPS, topics
from ...engine.events import Event, Pay
from ...table.layout import tip
from ...table.options import Options
from ...table.page import Action, Page, actions
from ...text import tr
from ..play import tools
from ..play.kept_table import KeptTable
from ..play.screen import begin
from ..play.shelf import Kept


class GuidedGame:
    def __init__(self, kept: Kept, on_end: Action, onward: Action) -> None:
        self.session, self.match, self._on_end, self._onward = (
            kept.session,
            kept.match,
            on_end,
            onward,
        )
        self._told: set[str] = set(kept.notes.get("told", ()))
        self._kept = KeptTable(kept, Options(coached=True, tip=self._tell), self._after_a_change)
        self.table = self._kept.table

    def show(self) -> None:
        self._kept.show(self)

    def draw(self, ui: Page) -> h.Node:
        session, table = self.session, self.table
        display = table.display(ui, self._afterwards)
        if topic := self._topic(self._moment):
            ui.speech.append(tr(TIPS[topic]))
            got_it = ui.button(
                "got-it", tr("Got it"), partial(self._got_it, topic), "primary beckon", focus=True
            )
            display = display._replace(controls=[display.controls, tip(tr(TIPS[topic]), got_it)])
        all_levels = ui.button("map", tr("All levels"), session.link("learn"), "quiet")
        bar = session.bar(ui, tools.rules(ui, session, table), all_levels)
        return [bar, table.draw(ui, display), tools.bots(ui, self.match, table)]

    @property
    def _moment(self) -> Event | None:
        events = self.table.paying.events if self.table.paying else ()
        return next((event for event in events if isinstance(event, Pay)), None)

    def _topic(self, moment: Event | None) -> str | None:
        return next((t for t in topics(moment, self.match.state, 0) if t not in self._told), None)

    def _tell(self, event: Event) -> str:
        if not (topic := self._topic(event)):
            return ""
        self._told.add(topic)
        return tr(TIPS[topic])

    def _got_it(self, topic: str) -> None:
        self._told.add(topic)
        self._kept.save()

    def _after_a_change(self) -> dict[str, list[str]]:
        """A tip that fitted an earlier moment counts as told. Returns the notes to keep."""
        for move in self.match.history:
            moments = [None, *(event for event in move.events if move is not self.table.paying)]
            self._told.update(topic for now in moments for topic in topics(now, move.before, 0))
        if self.match.state.loser is not None:
            self._on_end()
        return {"told": sorted(self._told)}

    def _afterwards(self, ui: Page) -> h.Node:
        rematch = partial(begin, self.session, self.match.rematch(), "play=reckless,careful")
        return actions(
            ui.button("rematch", tr("Rematch"), rematch),
            ui.button("next", tr("Next"), self._onward, "primary", focus=True),
        )
