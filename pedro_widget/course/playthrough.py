"""One way through a level: the moves so far, and what can come next."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from itertools import permutations, product

from ..engine import Card, PedroError, Square, State, rulebook
from ..engine.events import Bite, CardShown, Event, Fall, HandsRefilled, Pay, SombreroPassed
from ..game import Turn
from .level import Level
from .misreadings import Misreading

Cards = tuple[Card, ...]
Choice = Cards | Square  # my cards for a turn, or the piranha that I take
Reply = tuple[Cards, ...]  # the others' cards, by seat


@dataclass(frozen=True)
class Playthrough:
    level: Level
    moves: tuple[Turn, ...] = ()
    belief: Misreading | None = None  # play it as somebody with this misreading would

    @property
    def names(self) -> tuple[str, ...]:
        return self.level.names

    @property
    def me(self) -> int:
        return self.level.me

    @property
    def state(self) -> State:
        if self.moves:
            return self.moves[-1].after
        return self.belief.believed(self.level.start) if self.belief else self.level.start

    @property
    def turns(self) -> int:
        return sum(bool(move.cards) for move in self.moves)

    @property
    def events(self) -> list[Event]:
        return [event for move in self.moves for event in move.events]

    @property
    def fall(self) -> Fall | None:
        return next((event for event in self.events if isinstance(event, Fall)), None)

    @property
    def over(self) -> bool:
        return bool(self.fall) or self.turns >= self.level.turns or self.state.loser is not None

    @property
    def key(self) -> Hashable:
        """All that the rest of the level depends on."""
        return self.state, self.turns

    def outcome(self) -> bool | None:
        """Won, lost, or None while the level goes on."""
        if self.fall and self.fall.seat == self.me:
            return False
        if self.turns and all(goal.met(self) for goal in self.level.goals):
            return True
        return False if self.over else None

    def choices(self) -> list[Choice]:
        state = self.state
        if state.faller is not None:
            return list(state.piranhas)
        return list(self._free_cards(self.me))

    def replies(self) -> list[Reply]:
        """Everything that the others may play this turn."""
        if self.state.faller is not None:
            return [()]
        by_seat = [
            [()]
            if seat == self.me
            else [self.script(seat)]
            if player.plays
            else self._free_cards(seat)
            for seat, player in enumerate(self.level.cast)
        ]
        return list(product(*by_seat))

    def script(self, seat: int) -> Cards:
        """The cards that the level has this seat play this turn."""
        done = sum(isinstance(event, CardShown) and event.seat == seat for event in self.events)
        owed, player = self.state.order.count(seat), self.level.cast[seat]
        if len(cards := player.plays[done : done + owed]) < owed:
            raise PedroError(
                f"{player.name} needs more cards after 'plays' for turn {self.turns + 1}."
            )
        return cards

    def after(self, choice: Choice, reply: Reply) -> "Playthrough":
        if isinstance(choice, Square):
            return self._take(choice)
        state = self.state
        by_seat = [iter(choice if seat == self.me else cards) for seat, cards in enumerate(reply)]
        cards = tuple(next(by_seat[seat]) for seat in state.order)
        after, events = (
            self.belief.play(state, cards)
            if self.belief
            else rulebook.play(state, cards, self.names)
        )
        played = self._with(Turn(self.names, state, after, events, cards=cards))
        mine_to_lose = after.faller == self.me and not self.level.question
        if after.faller is None or mine_to_lose or "bites" not in self.level.counters:
            return played
        return played._take(after.piranhas[0])

    def played_out(self) -> "Playthrough":
        """The rest of a level in which everybody follows a script."""
        played = self
        while not played.over:
            played = played.after(played.script(self.me), played.replies()[0])
        return played

    def taught(self, move: Turn) -> list[Event]:
        """A move's events, without those whose rules the learner has yet to meet."""
        counters, taught = self.level.counters, []
        for event in move.events:
            if isinstance(event, Bite) and "bites" not in counters:
                break
            if isinstance(event, Pay) and "pay" not in counters:
                break
            if isinstance(event, HandsRefilled) and not counters & {"pay", "sombrero"}:
                continue
            if isinstance(event, SombreroPassed) and len(self.names) == 1:
                continue
            taught.append(event)
        return taught

    def _free_cards(self, seat: int) -> list[Cards]:
        state = self.state
        if not (options := list(permutations(state.hands[seat], state.order.count(seat)))):
            raise PedroError(f"{self.names[seat]} runs out of cards in turn {self.turns + 1}.")
        return options

    def _take(self, square: Square) -> "Playthrough":
        after, events = rulebook.take(self.state, square, self.names)
        return self._with(Turn(self.names, self.state, after, events, taken=square))

    def _with(self, move: Turn) -> "Playthrough":
        return replace(self, moves=(*self.moves, move))
