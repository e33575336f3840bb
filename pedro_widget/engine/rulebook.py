"""The two moves of the game: pure functions from a state to the next, and its events.

Names appear only in refusals.
"""

from collections.abc import Sequence

from ..base.errors import PedroError, whole_number
from ..text import Message, listed, tr, tr_n
from .bare_state import BareState, S, remembering
from .cards import DECK, Card
from .events import (
    Bite,
    CardShown,
    Event,
    Fall,
    GameOver,
    HandsRefilled,
    Pay,
    SombreroPassed,
    Step,
    StoneLaid,
)
from .names import SEAT_NAMES, refused
from .squares import Square, in_reading_order
from .walking import Leg, walk

Outcome = tuple[S, tuple[Event, ...]]

_OWED = {
    1: (
        Message("You must play one card this turn, not {given}."),
        Message("{name} must play one card this turn, not {given}."),
    ),
    2: (
        Message("You must play two different cards this turn, not {given}."),
        Message("{name} must play two different cards this turn, not {given}."),
    ),
}


def play(state: S, cards: Sequence[Card], names: Sequence[str] = SEAT_NAMES) -> Outcome[S]:
    """One turn, with the cards in walking order."""
    after, events = _turn(state, cards, names)
    return remembering(after, state, tuple(cards), events), events


def _turn(state: S, cards: Sequence[Card], names: Sequence[str]) -> Outcome[S]:
    expect_cards(state, names)
    order = state.order
    if len(cards) != len(order):
        raise PedroError(
            tr_n(
                "This turn needs {n} card, not {given}: from {names}.",
                "This turn needs {n} cards, not {given}: from {names}, in that order.",
                len(order),
                given=len(cards),
                names=listed(names[seat] for seat in order),
            )
        )
    hands = _hands_without(state, order, cards, names)
    walked = walk(state, zip(order, cards, strict=True))
    events: list[Event] = []
    stocks, laid = list(state.stocks), list[Square]()
    for leg in walked.legs:
        events += _events_of(leg, state)
        stocks[leg.seat] -= len(leg.laid)
        laid += leg.laid
    state = state._replace(pedro=walked.pedro, hands=hands, stocks=tuple(stocks))
    if laid:
        state = state._replace(stones=in_reading_order([*state.stones, *laid]))

    if not walked.fall:
        if not any(hands):
            state = _refill(state, events)
        return _pass_sombrero(state, events), tuple(events)
    events += [CardShown(order[n], cards[n], False) for n in range(len(walked.legs), len(order))]
    faller = walked.legs[-1].seat
    state = state._replace(faller=faller) if state.piranhas else _bite(state, faller, None, events)
    return state, tuple(events)


def take(state: S, square: Square, names: Sequence[str] = SEAT_NAMES) -> Outcome[S]:
    """The faller takes a piranha, which ends the round or the game."""
    _expect_unfinished(state, names)
    if state.faller is None:
        raise PedroError(
            tr("Nobody has fallen, so there is no piranha to take. Play cards instead.")
        )
    if square not in state.piranhas:
        others = listed(state.piranhas, "or")
        raise PedroError(
            tr("There is no piranha on {square}. Take {squares}.", square=square, squares=others)
        )
    events: list[Event] = []
    return _bite(state, state.faller, square, events), tuple(events)


def expect_cards(state: BareState, names: Sequence[str] = SEAT_NAMES) -> None:
    """Refuse, unless it is time to choose cards."""
    _expect_unfinished(state, names)
    if state.faller is not None:
        raise refused(
            names[state.faller],
            Message("You must take a piranha before any more cards are played: take {squares}."),
            Message("{name} must take a piranha before any more cards are played: take {squares}."),
            squares=listed(state.piranhas, "or"),
        )


def expect_choice(
    state: BareState, seat: int, cards: Sequence[Card], names: Sequence[str] = SEAT_NAMES
) -> None:
    """Refuse, unless this seat may lay these cards now."""
    expect_cards(state, names)
    owed = state.order.count(whole_number("seat", seat, 0, state.players - 1))
    if len(cards) != owed:
        raise refused(names[seat], *_OWED[owed], given=len(cards))
    _hands_without(state, [seat] * owed, cards, names)


def _expect_unfinished(state: BareState, names: Sequence[str]) -> None:
    if state.loser is not None:
        raise refused(
            names[state.loser],
            Message("The game is over: you lost. Undo, or start a new game."),
            Message("The game is over: {name} lost. Undo, or start a new game."),
        )


def _hands_without(
    state: BareState, seats: Sequence[int], cards: Sequence[Card], names: Sequence[str]
) -> tuple[tuple[Card, ...], ...]:
    hands = list(state.hands)
    for seat, card in zip(seats, cards, strict=True):
        hand = hands[seat]
        if card not in hand:
            if card in state.hands[seat]:
                raise refused(
                    names[seat],
                    Message("You cannot play {card} twice. Choose two different cards."),
                    Message("{name} cannot play {card} twice. Choose two different cards."),
                    card=card,
                )
            raise refused(
                names[seat],
                Message("{card} is not in your hand: it was already played. Choose {cards}."),
                Message(
                    "{card} is not in the hand of {name}: it was already played. Choose {cards}."
                ),
                card=card,
                cards=listed(hand, "or"),
            )
        at = hand.index(card)
        hands[seat] = hand[:at] + hand[at + 1 :]
    return tuple(hands)


def _events_of(leg: Leg, state: BareState) -> list[Event]:
    events: list[Event] = [CardShown(leg.seat, leg.card, True)]
    for square in leg.path:
        if square in leg.laid:
            events.append(StoneLaid(leg.seat, square))
        events.append(Step(leg.seat, square))
    if leg.fall:
        into = state.board.ray(leg.start, leg.card)[len(leg.path)]
        events.append(Fall(leg.seat, leg.card, leg.fall, leg.end, into))
    return events


def _bite(state: S, seat: int, square: Square | None, events: list[Event]) -> S:
    bites = tuple(count + (n == seat) for n, count in enumerate(state.bites))
    piranhas = tuple(piranha for piranha in state.piranhas if piranha != square)
    state = state._replace(bites=bites, piranhas=piranhas, faller=None)
    events.append(Bite(seat, square, bites[seat]))
    if bites[seat] >= state.bites_to_lose:
        events.append(GameOver(seat))
        return state._replace(loser=seat)
    return _pass_sombrero(_refill(_pay_out(state, events), events), events)


def _pay_out(state: S, events: list[Event]) -> S:
    if not state.rules.keep_leftovers:
        state = state._replace(stocks=(0,) * state.players)
    earnings = [state.rules.lots(hand) for hand in state.hands]
    affordable = state.supply is None or sum(map(len, earnings)) <= state.supply
    pays = [
        Pay(
            seat,
            state.hands[seat],
            len(lots),
            len(lots) if affordable else 0,
            state.stocks[seat],
            lots,
        )
        for seat, lots in enumerate(earnings)
    ]
    events += pays
    return state._replace(stocks=tuple(pay.kept + pay.paid for pay in pays))


def _refill(state: S, events: list[Event]) -> S:
    events.append(HandsRefilled())
    return state._replace(hands=(DECK,) * state.players)


def _pass_sombrero(state: S, events: list[Event]) -> S:
    holder = (state.sombrero + 1) % state.players
    events.append(SombreroPassed(holder))
    return state._replace(sombrero=holder)
