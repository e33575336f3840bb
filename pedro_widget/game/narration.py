"""Events and positions as plain sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce

from ..engine import DECK, Card, Square, State
from ..engine.cards import card_name as card_name
from ..engine.events import (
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
from ..engine.rules import Lot
from ..text import Message, listed, ordinal, tr, tr_in, tr_n
from .names import YOU, about, shown_name, shown_names

_FALLS = {
    "edge": (
        Message("Splash! You sent Pedro over the edge of the board."),
        Message("Splash! {name} sent Pedro over the edge of the board."),
    ),
    "piranha": (
        Message("Splash! You sent Pedro into the piranha on {square}."),
        Message("Splash! {name} sent Pedro into the piranha on {square}."),
    ),
    "water": (
        Message("Splash! You had no stone for {square}, so Pedro fell in the water."),
        Message("Splash! {name} had no stone for {square}, so Pedro fell in the water."),
    ),
}
# By whether any stones were paid, and whether any were kept.
_PAYS = {
    (False, False): (Message("You got {stones}."), Message("{name} got {stones}.")),
    (False, True): (
        Message("You got {stones}, and kept {kept}."),
        Message("{name} got {stones}, and kept {kept}."),
    ),
    (True, False): (
        Message("You got {stones} for {cards}."),
        Message("{name} got {stones} for {cards}."),
    ),
    (True, True): (
        Message("You got {stones} for {cards}, and kept {kept}."),
        Message("{name} got {stones} for {cards}, and kept {kept}."),
    ),
}
# For where two figures would meet: "four 1-step cards".
_SPELLED = {2: Message("two"), 3: Message("three"), 4: Message("four")}


def named(cards: Sequence[Card]) -> str:
    """Cards in the order played: "Up 3 then Left 1"."""
    first, *later = [card_name(card) for card in cards] or [""]
    return reduce(lambda a, b: tr("{first} then {second}", first=a, second=b), later, first)


def narrate(events: Sequence[Event], names: Sequence[str]) -> Iterator[str]:
    """One line for each card, and one for each thing that followed."""
    for at, event in enumerate(events):
        match event:
            case CardShown(walks=True):
                yield f"{sentence(event, names)} {_walk(events[at + 1 :])}".strip()
            case Pay(seat=0) if unpaid(events):
                yield tr("The supply could not pay everybody in full, so nobody was paid.")
            case Pay() if unpaid(events):
                pass
            case SombreroPassed() if len(names) == 1:
                pass
            case Step() | StoneLaid():
                pass
            case _:
                yield sentence(event, names)


def unpaid(events: Sequence[Event]) -> bool:
    return any(isinstance(event, Pay) and event.paid < event.earned for event in events)


def sentence(event: Event, names: Sequence[str]) -> str:
    match event:
        case CardShown(seat, card, walks):
            played = about(
                names[seat],
                Message("You played {card}."),
                Message("{name} played {card}."),
                card=card_name(card),
            )
            return (
                played
                if walks
                else " ".join([played, tr("It did not walk, but it counts as played.")])
            )
        case StoneLaid(seat, square):
            return about(
                names[seat],
                Message("You laid a stone on {square}."),
                Message("{name} laid a stone on {square}."),
                square=square,
            )
        case Step(_, square):
            return tr("Pedro stepped to {square}.", square=square)
        case Fall(seat, cause=cause, into=square):
            return about(names[seat], *_FALLS[cause], square=square)
        case Bite(seat, None, bites):
            return about(
                names[seat],
                Message("No piranha was left, but you still got a {nth} bite."),
                Message("No piranha was left, but {name} still got a {nth} bite."),
                nth=ordinal(bites),
            )
        case Bite(seat, square, bites):
            return about(
                names[seat],
                Message("You took the piranha on {square}: a {nth} bite."),
                Message("{name} took the piranha on {square}: a {nth} bite."),
                square=square,
                nth=ordinal(bites),
            )
        case Pay(seat, paid=paid, kept=kept, lots=lots):
            pair = _PAYS[paid > 0, kept > 0]
            return about(names[seat], *pair, stones=_stones(paid), cards=_lots(lots), kept=kept)
        case HandsRefilled():
            return tr_n(
                "Everybody took {n} card back.", "Everybody took all {n} cards back.", len(DECK)
            )
        case SombreroPassed(seat):
            return about(
                names[seat], Message("You got the sombrero."), Message("{name} got the sombrero.")
            )
        case GameOver(loser):
            winners = [name for seat, name in enumerate(names) if seat != loser]
            lost = about(names[loser], Message("You lost."), Message("{name} lost."))
            return f"{lost} {won(winners)}" if winners else tr("Game over.")


def won(winners: Sequence[str]) -> str:
    names = shown_names(winners)
    if YOU not in winners:
        return tr_n("{names} won!", "{names} won!", len(winners), names=names)
    if len(winners) == 1:
        return tr("You won!")
    return tr_in("the reader is one of them", "{names} won!", names=names)


def describe(state: State, names: Sequence[str]) -> str:
    """The whole position in words, for whoever cannot see the board."""
    board = state.board
    lines = [
        tr(
            "Pedro is on {square}, on a board of {columns} and {rows}.",
            square=state.pedro,
            columns=tr_n("{n} column", "{n} columns", board.width),
            rows=tr_n("{n} row", "{n} rows", board.height),
        ),
        tr("Island: {squares}.", squares=listed(board.island)),
        _where(state.stones, Message("Stones: {squares}."), Message("Stones: none.")),
        _where(state.piranhas, Message("Piranhas: {squares}."), Message("Piranhas: none.")),
    ]
    lines += [
        tr(
            "{name}: {stones}, {bites}.",
            name=shown_name(name),
            stones=_stones(stock),
            bites=tr_n("{n} bite", "{n} bites", bites),
        )
        for name, stock, bites in zip(names, state.stocks, state.bites, strict=False)
    ]
    return " ".join(lines)


def _where(squares: Sequence[Square], some: Message, none: Message) -> str:
    return tr(some, squares=listed(squares)) if squares else tr(none)


def _walk(events: Sequence[Event]) -> str:
    end, stones = None, 0
    for event in events:
        if isinstance(event, Step):
            end = event.square
        elif isinstance(event, StoneLaid):
            stones += 1
        else:
            break
    if end is None:
        return ""
    if not stones:
        return tr("Pedro walked to {square}, for free.", square=end)
    return tr_n(
        "Pedro walked to {square}, which cost {n} stone.",
        "Pedro walked to {square}, which cost {n} stones.",
        stones,
        square=end,
    )


def _stones(number: int) -> str:
    return tr_n("{n} stone", "{n} stones", number)


def _lots(lots: Sequence[Lot]) -> str:
    kinds = Counter((len(lot), lot[0].steps) for lot in lots)
    return listed(_alike(number, *kind) for kind, number in kinds.items())


def _alike(lots: int, size: int, steps: int) -> str:
    places = {"number": tr(_SPELLED[lots]) if lots in _SPELLED else lots, "steps": steps}
    if size == 1:
        return tr_n("one {steps}-step card", "{number} {steps}-step cards", lots, **places)
    return tr_n(
        "one pair of {steps}-step cards", "{number} pairs of {steps}-step cards", lots, **places
    )
