"""A game against bots as a widget."""

from collections.abc import Sequence

from ..base.errors import PedroError
from ..engine import Square, State, rulebook
from ..game import Game, Turn
from ..page.page import Action
from ..page.session import Session
from ..screens.play.game import GameScreen
from ..text import listed, speaking
from . import values
from .base import Reported
from .stage import Stage


class Table(Stage):
    """What `play` returns. Click it, or call `play` and `take`; observe `state` and `last_turn`."""

    state = Reported("Play with table.play(card), or start from a position with play(game=...).")
    last_turn = Reported("It follows the moves of table.play(card) and table.take(square).")

    @property
    def game(self) -> Game:
        """The game on the table now. A rematch is another."""
        return self._screen.match.game

    def play(self, card: str | Sequence[str], *more: str) -> None:
        """Play your card, and let the bots play theirs. In a duel, give both or one at a time."""
        match, table = self._screen.match, self._screen.table
        if match.people and match.waits_for_bots:  # a game may be set up with a bot to take
            self._do(lambda: table.move(match.move_bots))
        rulebook.expect_cards(match.state, match.names)
        if (seat := table.chooser) is None:
            raise PedroError("Only bots sit at this table. Start another with play().")
        cards = [*values.cards(card), *values.cards(more)]
        one_of_two = len(cards) == 1 < match.state.order.count(seat)
        picked = table.selection.chosen if table.selection else []
        if one_of_two and len(picked) != 1:
            match.state.view(seat, cards)  # refuses a card that is not in hand
            self._do(lambda: table.hand_to(seat, cards))
        else:
            laid = [*picked, *cards] if one_of_two else cards
            rulebook.expect_choice(match.state, seat, laid, match.names)
            self._do(lambda: table.move(lambda: match.choose(seat, laid)))

    def take(self, square: str) -> None:
        """After your fall, take the piranha on this square."""
        match, taken = self._screen.match, Square.parse(square)
        rulebook.take(match.state, taken, match.names)  # refuses before anything changes
        self._do(lambda: self._screen.table.take(taken))

    def follow(self, session: Session) -> None:
        """Take up the game that a session shows."""
        self._session = session
        self._publish()

    def _do(self, action: Action) -> None:
        """As a click would, once whatever lay over the table was out of the way."""
        session = self._session
        session.go(self._screen)
        session.notice = ""
        self._screen.table.next_round()
        try:
            with speaking(session.language):
                action()
        finally:
            session.draw()
            self._publish()

    def _publish(self) -> None:
        if isinstance(screen := self._session.screen, GameScreen):
            self._screen = screen
        history, told = self.game.history, self.last_turn
        # A bot's fall and its piranha come from one click. An observer hears of both.
        heard = next((n for n, move in enumerate(history) if move is told), -1)
        news = history[heard + 1 :] if heard >= 0 or self.state is self.game.opening else ()
        for move in news:
            self._report(move.after, move)
        self._report(self.game.state, history[-1] if history else None)

    def _report(self, state: State, turn: Turn | None) -> None:
        with self.hold_trait_notifications():
            self.set_trait("state", state)
            self.set_trait("last_turn", turn)

    def __repr__(self) -> str:
        return f"<Table of {listed(self.game.names)}: Pedro is on {self.game.state.pedro}>"
