"""What the table shows while somebody chooses cards: their hand, or the one that they guess at."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

import htpy as h

from ..art.marks import Landing
from ..base.slow import slowly
from ..base.storage import Storage
from ..engine import DECK, Card, State, View
from ..game.names import about
from ..game.seating import Seating
from ..page.hand import Hand
from ..page.page import Action, Page, actions
from ..text import Message, listed, tr, tr_n
from ..text.language import language
from .coaching import Odds, shown_odds
from .layout import Display, Prompt
from .options import Options
from .seats import Lineup
from .selection import Selection
from .slots import Slot
from .words import PLAY_OR_PICK

if TYPE_CHECKING:
    from ..bots.coach.hint import Suggestion


@lru_cache(maxsize=64)
def _hint(
    view: View, names: tuple[str, ...], rivals: tuple[str | None, ...], _language: str
) -> "Suggestion":
    """Every drawing needs it again, for as long as its cards are picked."""
    from ..bots.coach.hint import hint  # late, since a level needs no NumPy

    return slowly(hint, view, names, rivals)


def hand_of(match: Seating, options: Options, state: State, seat: int, **looks: Any) -> Hand:
    """A lesson shows its own few cards, until a fall brings all twelve back."""
    rules = state.rules if "pay" in options.counters else None
    earlier = [move.before.hands[seat] for move in match.history] if options.lesson else [DECK]
    first, *later = *earlier, state.hands[seat]
    dealt = first if all({*hand} <= {*first} for hand in later) else DECK
    return Hand(state.hands[seat], dealt=dealt, rules=rules, **looks)


class Choosing(NamedTuple):
    match: Seating
    lineup: Lineup
    selection: Selection
    pick: Callable[[Card], object]
    confirm: Action

    def display(self, ui: Page, storage: Storage, down: Mapping[int, Slot]) -> Display:
        selection, options, state = self.selection, self.lineup.options, self.selection.state
        odds = shown_odds(ui, storage, selection) if options.coached else Odds()
        if (place := selection.guessing) is None:
            active, controls = selection.seat, [odds.legend, self._own_hand(ui, odds)]
        else:
            active, controls = state.order[place], self._their_hand(ui, place)
        if options.previews and not options.lesson:
            ui.speech.append(
                tr_n(
                    "Pedro is on {square}, and you have {n} stone.",
                    "Pedro is on {square}, and you have {n} stones.",
                    state.stocks[selection.seat],
                    square=state.pedro,
                )
            )
        guessable = selection.earlier if options.lesson else selection.hidden
        guessable = guessable if options.previews else []
        marks = selection.marks(judged=not options.lesson) if options.previews else []
        landings = [mark for mark in marks if isinstance(mark, Landing)]
        if deadly := [mark.square for mark in landings if mark.falls]:
            ui.speech.append(tr("Your card can fall from {squares}.", squares=listed(deadly)))
        owners = {state.order[place] for place in guessable}
        return Display(
            self._prompt(),
            controls,
            selection.slots(down, guessable) if state.players > 1 else {},
            active,
            [*odds.heat, *marks],
            pickable=[mark.square for mark in landings if selection.guessing is None],
            on_pick=selection.land_on,
            on_hand={seat: partial(selection.guess_at, seat) for seat in owners},
        )

    def _hint(self) -> "Suggestion":
        view = self.selection.state.view(self.selection.seat)
        return _hint(view, tuple(self.match.names), tuple(self.match.faces), language())

    def _follow_hint(self) -> None:
        cards, _, guesses = self._hint()
        self.selection.follow_hint(cards, guesses)
        self.lineup.options.on_hint()

    def _prompt(self) -> Prompt:
        if self.selection.hinted and self.selection.guessing is None:
            return Prompt(self._hint().reason, tr(PLAY_OR_PICK), "good")
        return self.selection.prompt(self.match.names, self.lineup.options.lesson)

    def _own_hand(self, ui: Page, odds: Odds) -> h.Node:
        selection, options = self.selection, self.lineup.options
        looks = {"chosen": selection.badges(), "notes": odds.notes, "enabled": True}
        cards = ui.cards(
            hand_of(self.match, options, selection.state, selection.seat, **looks), self.pick
        )
        if options.one_tap and len(selection.places) == 1:
            return cards
        last = options.hands_over or len(self.match.to_choose) == 1
        label = tr("Play cards") if last else tr("Next team")
        alone = len(self.match.people) == 1  # against other people, nobody gets hints
        may_guess = bool(selection.earlier) and options.previews
        return [
            cards,
            actions(
                may_guess and ui.button("what-if", tr("What if…?"), selection.what_if),
                alone and options.coached and ui.button("hint", tr("Hint"), self._follow_hint),
                ui.button(
                    "confirm-cards", label, self.confirm if selection.ready else None, "primary"
                ),
            ),
        ]

    def _their_hand(self, ui: Page, place: int) -> list[h.Node]:
        selection = self.selection
        owner, guess = selection.state.order[place], selection.guesses.get(place)
        held, name = selection.state.hands[owner], self.match.names[owner]
        hand = Hand(
            held,
            dealt=held if self.lineup.options.lesson else DECK,
            chosen={guess: ""} if guess else {},
            enabled=True,
            label=about(name, Message("Your cards"), Message("The cards of {name}")),
        )
        forget = ui.button("no-guess", tr("No guess"), partial(selection.guess, None), "escape")
        frame = h.div(class_=["pp-theirs", self.lineup.colour(owner)])
        return [frame[ui.cards(hand, self.pick)], actions(forget)]
