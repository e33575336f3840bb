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
from ..play.saved import save, unfinished_or_new
from ..play.screen import begin
from ..session import Session


class GuidedGame:
    def __init__(self, session: Session, link: str, on_end: Action, onward: Action) -> None:
        self.session, self.link, self._on_end, self._onward = session, link, on_end, onward
        self.match = unfinished_or_new(session, link)
        self.table = session.table(self.match, Options(coached=True, tip=self._tell), self._moved)
        self._told: set[str] = set()

    def show(self) -> None:
        self._moved()
        self.session.go(self, self.link)

    def draw(self, ui: Page) -> h.Node:
        session, table = self.session, self.table
        display = table.display(ui, self._afterwards)
        if topic := self._topic(self._moment):
            ui.speech.append(tr(TIPS[topic]))
            got_it = ui.button(
                "got-it", tr("Got it"), partial(self._told.add, topic), "primary beckon", focus=True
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

    def _moved(self) -> None:
        """Tips that fitted earlier moves count as told, so that none comes again after a reload."""
        for move in self.match.history:
            moments = [None, *(event for event in move.events if move is not self.table.paying)]
            self._told.update(topic for now in moments for topic in topics(now, move.before, 0))
        save(self.session, self.link, self.match)
        if self.match.state.loser is not None:
            self._on_end()

    def _afterwards(self, ui: Page) -> h.Node:
        rematch = partial(begin, self.session, self.match.rematch(), "play=reckless,careful")
        return actions(
            ui.button("rematch", tr("Rematch"), rematch),
            ui.button("next", tr("Next"), self._onward, "primary", focus=True),
        )
