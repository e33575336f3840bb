"""One answer of the Rules, which plays itself on the table."""

from collections.abc import Mapping, Sequence

import htpy as h

from ...engine import Card, Square
from ...engine.events import Pay
from ...engine.names import character_of
from ...game import Game
from ...learning.rule_examples import EXAMPLES
from ...page.page import Page, actions
from ...page.session import Session
from ...table.controller import Controller
from ...table.layout import Display, Prompt
from ...table.options import Options
from ...table.payout import badges, payout
from ...table.playback import splash
from ...table.slots import turned_over
from ...text import tr
from ..questions.screen import shut_for_a_quiz


class PlayedMatch:
    """All its moves are made, so it takes no card."""

    people = to_choose = ()
    face_up: Mapping[int, Card] = {}

    def __init__(self, game: Game) -> None:
        self.names, self.state, self.history = game.names, game.state, game.history
        self.faces = [*map(character_of, game.names)]

    def choose(self, seat: int, cards: Sequence[Card]) -> None: ...

    def take(self, square: Square) -> None: ...


class ExampleScreen:
    def __init__(self, session: Session, name: str) -> None:
        self.session, self._name, self._example = session, name, EXAMPLES[name]
        self.match = PlayedMatch(self._example.played())
        # A pay-out takes the room that the seats have for their hands.
        options = Options(remarks=False, narrated=False, lesson=self._example.paid is not None)
        self.table = Controller(session, self.match, options)
        self._has_played = False

    def draw(self, ui: Page) -> h.Node:
        if shut := shut_for_a_quiz(ui, self.session):
            return [self.session.bar(ui), shut]
        prompt = Prompt(tr(self._example.question), tr(self._example.answer))
        if self._has_played:
            display = self._outcome(ui, prompt)
        else:
            begin = ui.soon(f"play:{self._name}", self._play)
            display = Display(prompt, begin, state=self.match.history[0].before)
        back = self.session.link(f"rules&at={self._name}")
        bar = self.session.bar(ui, ui.button("rules", tr("Rules"), back, "quiet"))
        return [bar, self.table.draw(ui, display)]

    def _outcome(self, ui: Page, prompt: Prompt) -> Display:
        state, history, lineup = self.match.state, self.match.history, self.table.lineup
        pays = [event for event in history[-1].events if isinstance(event, Pay)]
        paid = self._example.paid
        controls: h.Node = [paid is not None and payout(pays, [paid], lineup), self._ways_on(ui)]
        if state.faller is None:
            return Display(prompt, controls, active=paid, badges=badges(pays, lineup))
        slots = turned_over(history[-1].events)
        return Display(prompt, controls, slots, state.faller, splash(history))

    def _play(self) -> None:
        self._has_played = True
        self.table.replay(self.match.history, 0)

    def _ways_on(self, ui: Page) -> h.Element:
        names = [*EXAMPLES]
        following = names[(names.index(self._name) + 1) % len(names)]
        onward = self.session.link(f"rules={following}")
        return actions(
            ui.button("watch", tr("Watch"), self._play),
            ui.button("next", tr("Next"), onward, "primary", focus=True),
        )
