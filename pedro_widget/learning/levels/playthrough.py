"""One way through a level: the moves so far, and what can come next."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations, product

from ...base.slow import slowly, spend
from ...engine import Card, Square, State, rulebook
from ...engine.events import Bite, CardShown, Event, Fall, HandsRefilled, Pay
from ...game import Turn
from ...text import tr, tr_n
from .level import Level
from .misreadings import MISREADINGS, Misreading
from .situation import ANYBODY_FALLS, I_FALL, Chance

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
        last = self.moves[-2:]  # a fall ends the level, but for the taking of a piranha
        return next((event for move in last for event in move.events if type(event) is Fall), None)

    @property
    def stops(self) -> list[Square]:
        """Where Pedro stood at the end of each turn."""
        return [move.after.pedro for move in self.moves if move.cards]

    @property
    def my_cards(self) -> Cards:
        return tuple(e.card for e in self.events if isinstance(e, CardShown) and e.seat == self.me)

    @property
    def task(self) -> str:
        if self.moves and self.level.then:  # that is all that is said after the first move
            return self.standing
        return f"{self.level.aim} {self.standing}".strip() if self.turns else self.level.task

    @property
    def standing(self) -> str:
        """How far along the level is, once a turn has been played."""
        level, sentences = self.level, []
        if level.route and not level.route.met(self):
            sentences.append(tr("Flag {n} is next.", n=level.route.reached(self) + 1))
        if level.tells_turns:
            sentences.append(
                tr_n("{n} turn is left.", "{n} turns are left.", level.turns - self.turns)
            )
        return " ".join(sentences) if self.turns else ""

    @property
    def over(self) -> bool:
        return bool(self.fall) or self.turns >= self.level.turns or self.state.loser is not None

    @property
    def key(self) -> Hashable:
        """All that the rest of the level depends on."""
        return self.state, self.turns, self.level.route and self.level.route.reached(self)

    def outcome(self) -> bool | None:
        """Won, lost, or None while the level goes on."""
        if (fall := self.fall) and fall.seat == self.me and not self.level.by_chance:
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
        return list(self._replies())

    def _replies(self) -> Iterator[Reply]:
        """One by one: five full hands make 248,832, and a search seldom needs many of them."""
        if self.state.faller is not None:
            return iter([()])
        by_seat = [
            [()]
            if seat == self.me
            else [self.script(seat)]
            if player.plays
            else self._free_cards(seat)
            for seat, player in enumerate(self.level.cast)
        ]
        return product(*by_seat)

    def replies_to(self, choice: Choice) -> Iterator[Reply]:
        """Where rivals pick at random, one example that bears out the verdict; or else all."""
        level = self.level
        if not level.by_chance or isinstance(choice, Square):
            return self._replies()
        event = level.question.event if level.question else I_FALL
        wanted = bool(level.question) or self.risks[choice] > min(self.risks.values())
        cases = self.happens(event, choice)
        return iter([self.replies()[cases.index(wanted) if wanted in cases else 0]])

    def happens(self, event: str, mine: Cards) -> tuple[bool, ...]:
        """For each reply to these cards of mine in the first turn, whether the event happens."""
        matters = self.belief and (self.belief.walks or isinstance(event, Square))
        return _happens(self.level, self.belief if matters else None, event, mine)

    def chance(self, event: str, mine: Cards = ()) -> Chance:
        """In the first turn. My cards are those of my script, unless they are given."""
        cases = self.happens(event, mine or Playthrough(self.level).script(self.me))
        return Chance(sum(cases), len(cases))

    @property
    def risks(self) -> dict[Cards, Chance]:
        """The chance that I fall, for each of my choices in the first turn."""
        return _risks(self.level, self.belief)

    def misread(self) -> list["Playthrough"]:
        """The level's start, as each misreading has it."""
        return [Playthrough(self.level, belief=belief) for belief in MISREADINGS.values()]

    def script(self, seat: int) -> Cards:
        """The cards that the level has this seat play this turn."""
        done = sum(isinstance(event, CardShown) and event.seat == seat for event in self.events)
        owed, player = self.state.order.count(seat), self.level.cast[seat]
        return player.plays[done : done + owed]

    def after(self, choice: Choice, reply: Reply) -> "Playthrough":
        if isinstance(choice, Square):
            return self._take(choice)
        played = self._walked(choice, reply)
        after = played.state
        mine_to_lose = after.faller == self.me and not self.level.question
        if after.faller is None or mine_to_lose or "bites" not in self.level.counters:
            return played
        return played._take(after.piranhas[0])

    def _walked(self, choice: Cards, reply: Reply) -> "Playthrough":
        spend()
        state = self.state
        by_seat = [iter(choice if seat == self.me else cards) for seat, cards in enumerate(reply)]
        cards = tuple(next(by_seat[seat]) for seat in state.order)
        after, events = (
            self.belief.play(state, cards)
            if self.belief
            else rulebook.play(state, cards, self.names)
        )
        return self._with(Turn(self.names, state, after, events, cards=cards))

    def played_out(self) -> "Playthrough":
        """The rest of a level in which I follow a script."""
        played = self
        while not played.over:
            mine = played.script(self.me)
            played = played.after(mine, next(played.replies_to(mine)))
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
            taught.append(event)
        return taught

    def _free_cards(self, seat: int) -> list[Cards]:
        state = self.state
        return list(permutations(state.hands[seat], state.order.count(seat)))

    def _take(self, square: Square) -> "Playthrough":
        after, events = rulebook.take(self.state, square, self.names)
        return self._with(Turn(self.names, self.state, after, events, taken=square))

    def _with(self, move: Turn) -> "Playthrough":
        return Playthrough(self.level, (*self.moves, move), self.belief)


def written(moves: Iterable[Choice]) -> str:
    """ "E3, U1 R2": a piranha taken, and then two cards in one turn."""
    return ", ".join(move if isinstance(move, Square) else " ".join(move) for move in moves)


def read_moves(answer: str, level: Level) -> list[Choice]:
    """Only a level's first move can be a piranha, whose square may look like a card."""
    moves = answer.split(", ") if answer else []
    taken: list[Choice] = [Square(moves.pop(0))] if moves and level.start.faller is not None else []
    return taken + [tuple(map(Card, move.split())) for move in moves]


@lru_cache(1024)
def _happens(level: Level, belief: Misreading | None, event: str, mine: Cards) -> tuple[bool, ...]:
    return slowly(_each_deal, level, belief, event, mine)


def _each_deal(
    level: Level, belief: Misreading | None, event: str, mine: Cards
) -> tuple[bool, ...]:
    start = Playthrough(level, belief=belief)
    ends = (start._walked(mine, reply) for reply in start.replies())
    if event == ANYBODY_FALLS:
        return tuple(end.fall is not None for end in ends)
    if event == I_FALL:
        return tuple((fall := end.fall) is not None and fall.seat == level.me for end in ends)
    return tuple(end.state.pedro == event for end in ends)


@lru_cache(32)
def _risks(level: Level, belief: Misreading | None) -> dict[Cards, Chance]:
    return slowly(_each_risk, level, belief)


def _each_risk(level: Level, belief: Misreading | None) -> dict[Cards, Chance]:
    start = Playthrough(level, belief=belief)
    return {mine: start.chance(I_FALL, mine) for mine in start._free_cards(level.me)}
