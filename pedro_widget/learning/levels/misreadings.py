"""The usual misreadings of the rules, each as a wrong rulebook that bends the true one.

A wrong answer is diagnosed by asking which of these would have made it right.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ...engine import Card, State, rulebook
from ...engine.events import CardShown, Event, Step
from ...engine.rulebook import Outcome
from ...engine.squares import in_reading_order
from ...text import Message, shown, tr

Play = Callable[[State, Sequence[Card]], Outcome[State]]


@dataclass(frozen=True)
class Misreading:
    in_csv: str  # never translated
    for_teacher: Message
    for_learner: Message
    truth: Message
    lesson: str  # the level that teaches the truth
    play: Play = rulebook.play
    rule: tuple[str, bool] | None = None  # the field of Rules that it gets wrong
    walks: bool = False  # it changes the walk itself, and not only what follows a fall

    def __reduce__(self) -> tuple[object, ...]:
        return _by_key, (next(key for key, one in MISREADINGS.items() if one == self),)

    def believed(self, state: State) -> State:
        if self.rule is None:
            return state
        return state._replace(rules=replace(state.rules, **{self.rule[0]: self.rule[1]}))

    @property
    def feedback(self) -> str:
        sentences = [shown(self.for_learner), shown(self.truth)]
        if self.rule:
            sentences.append(tr("(Some people do play that way: the “simple” rules.)"))
        return " ".join(sentences)


def _by_key(key: str) -> Misreading:
    return MISREADINGS[key]


def _after_a_fall(bend: Callable[[State, State, Sequence[Event]], State]) -> Play:
    def play(before: State, cards: Sequence[Card]) -> Outcome[State]:
        after, events = rulebook.play(before, cards)
        return (after if after.faller is None else bend(before, after, events)), events

    return play


def _to_the_palm(before: State, after: State, events: Sequence[Event]) -> State:
    return after._replace(pedro=after.board.palm)


def _to_the_cards_start(before: State, after: State, events: Sequence[Event]) -> State:
    start = square = before.pedro
    for event in events:
        if isinstance(event, Step):
            square = event.square
        elif isinstance(event, CardShown) and event.walks:
            start = square
    return after._replace(pedro=start)


def _clear_the_river(before: State, after: State, events: Sequence[Event]) -> State:
    return after._replace(stones=())


def _keep_idle_cards(before: State, after: State, events: Sequence[Event]) -> State:
    hands = list(after.hands)
    for event in events:
        if isinstance(event, CardShown) and not event.walks:
            hands[event.seat] += (event.card,)
    return after._replace(hands=tuple(hands))


def _jump_piranhas(state: State, cards: Sequence[Card]) -> Outcome[State]:
    landings, square = set(), state.pedro
    for card in cards:
        if (end := state.board.ray(square, card)[-1]) is None:
            break
        landings.add(square := end)
    jumped = set(state.piranhas) - landings
    after, events = rulebook.play(state._replace(stones=(*state.stones, *jumped)), cards)
    return after._replace(stones=in_reading_order(set(after.stones) - jumped)), events


def _pay_again(state: State, cards: Sequence[Card]) -> Outcome[State]:
    after, events = rulebook.play(state._replace(stones=()), cards)
    return after._replace(stones=in_reading_order({*state.stones, *after.stones})), events


def _in_seat_order(state: State, cards: Sequence[Card]) -> Outcome[State]:
    if len(cards) > state.players:
        return rulebook.play(state, cards)
    by_seat = [card for _, card in sorted(zip(state.order, cards, strict=True))]
    after, events = rulebook.play(state._replace(sombrero=0), by_seat)
    return after._replace(sombrero=(after.sombrero + state.sombrero) % state.players), events


MISREADINGS = {
    "back-to-palm": Misreading(
        "Pedro goes back to the palm tree after a fall",
        Message("Thought that Pedro goes back to the palm tree after a fall."),
        Message("Did you think that Pedro goes back to the palm tree after a fall?"),
        Message("He stays on the last safe square."),
        "pedro-stays",
        _after_a_fall(_to_the_palm),
    ),
    "back-to-start": Misreading(
        "Pedro goes back to where the card started",
        Message("Thought that Pedro goes back to where the card started."),
        Message("Did you think that Pedro goes back to where the card started?"),
        Message("The steps before the fall count: he stays on the last safe square."),
        "pedro-stays",
        _after_a_fall(_to_the_cards_start),
    ),
    "twos-pay-nothing": Misreading(
        "2-step cards pay nothing",
        Message("Thought that 2-step cards pay nothing."),
        Message("Did you think that 2-step cards pay nothing?"),
        Message("Each pair of them pays one stone."),
        "pairs-pay",
        rule=("twos_pay", False),
    ),
    "leftovers-kept": Misreading(
        "you keep your old stones",
        Message("Thought that you keep your old stones."),
        Message("Did you think that you keep your old stones?"),
        Message("They all go back before the pay-out."),
        "old-stones-go",
        rule=("keep_leftovers", True),
    ),
    "stones-cleared": Misreading(
        "the river is cleared after a fall",
        Message("Thought that the river is cleared after a fall."),
        Message("Did you think that the river is cleared after a fall?"),
        Message("A laid stone stays for the whole game."),
        "stones-stay",
        _after_a_fall(_clear_the_river),
    ),
    "idle-cards-kept": Misreading(
        "a card that did not walk is still in your hand",
        Message("Thought that a card that did not walk is still in your hand."),
        Message("Did you think that a card that did not walk is still in your hand?"),
        Message("It counts as played, so it pays nothing."),
        "played-is-played",
        _after_a_fall(_keep_idle_cards),
    ),
    "jump-piranha": Misreading(
        "Pedro can jump over a piranha",
        Message("Thought that Pedro can jump over a piranha."),
        Message("Did you think that Pedro can jump over a piranha?"),
        Message("He steps on every square on the way."),
        "no-jumping",
        _jump_piranhas,
        walks=True,
    ),
    "pay-again": Misreading(
        "a stone in the river must be paid for again",
        Message("Thought that a stone in the river must be paid for again."),
        Message("Did you think that a stone in the river must be paid for again?"),
        Message("Once a stone lies there, it is free for everybody."),
        "free-stones",
        _pay_again,
        walks=True,
    ),
    "seat-order": Misreading(
        "the cards walk in seat order",
        Message("Thought that the cards walk in seat order."),
        Message("Did you think that the cards walk in seat order?"),
        Message("The sombrero walks first, and then the seats after it."),
        "sombrero-first",
        _in_seat_order,
        walks=True,
    ),
}
