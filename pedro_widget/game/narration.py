"""Events as plain sentences. They are in the past tense, which suits "Ana" and "You" alike."""

from collections.abc import Iterator, Sequence

from ..engine import Card, State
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
from ..text import listed, ordinal


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def named(cards: Sequence[Card]) -> str:
    return " then ".join(card.label for card in cards)


def narrate(events: Sequence[Event], names: Sequence[str]) -> Iterator[str]:
    """One line for each card, and one for each thing that followed."""
    for at, event in enumerate(events):
        match event:
            case CardShown(seat, card, walks=True):
                yield f"{names[seat]} played {card.label}. {_walk(events[at + 1 :])}".strip()
            case Pay(seat=0) if unpaid(events):
                yield "The supply could not pay everybody in full, so nobody was paid."
            case Pay() if unpaid(events):
                pass
            case Step() | StoneLaid():
                pass
            case _:
                yield sentence(event, names)


def unpaid(events: Sequence[Event]) -> bool:
    return any(isinstance(event, Pay) and event.paid < event.earned for event in events)


def sentence(event: Event, names: Sequence[str]) -> str:
    match event:
        case CardShown(seat, card, walks=True):
            return f"{names[seat]} played {card.label}."
        case CardShown(seat, card):
            return f"{names[seat]} played {card.label}. It did not walk, but it counts as played."
        case StoneLaid(seat, square):
            return f"{names[seat]} laid a stone on {square}."
        case Step(_, square):
            return f"Pedro stepped to {square}."
        case Fall():
            return _fall(event, names[event.seat])
        case Bite(seat, None, bites):
            return f"No piranha was left, but {names[seat]} still got a {ordinal(bites)} bite."
        case Bite(seat, square, bites):
            return f"{names[seat]} took the piranha on {square}: a {ordinal(bites)} bite."
        case Pay():
            return _pay(event, names[event.seat])
        case HandsRefilled():
            return "Everybody took all 12 cards back."
        case SombreroPassed(seat):
            return f"{names[seat]} got the sombrero."
        case GameOver(loser):
            winners = [name for seat, name in enumerate(names) if seat != loser]
            return f"{names[loser]} lost. {listed(winners)} won!" if winners else "Game over."


def describe(state: State, names: Sequence[str]) -> str:
    """The whole position in words, for whoever cannot see the board."""
    board = state.board
    lines = [
        f"Pedro is on {state.pedro}, on a board of {board.width} columns and {board.height} rows.",
        f"Island: {listed(board.island)}.",
        f"Stones: {listed(state.stones) or 'none'}.",
        f"Piranhas: {listed(state.piranhas) or 'none'}.",
    ]
    lines += [
        f"{name}: {count(stock, 'stone')}, {count(bites, 'bite')}."
        for name, stock, bites in zip(names, state.stocks, state.bites, strict=False)
    ]
    return " ".join(lines)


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
    cost = f"which cost {count(stones, 'stone')}" if stones else "for free"
    return f"Pedro walked to {end}, {cost}."


def _fall(fall: Fall, name: str) -> str:
    match fall.cause:
        case "edge":
            return f"Splash! {name} sent Pedro over the edge of the board."
        case "piranha":
            return f"Splash! {name} sent Pedro into the piranha on {fall.into}."
        case "water":
            return f"Splash! {name} had no stone for {fall.into}, so Pedro fell in the water."


def _pay(pay: Pay, name: str) -> str:
    ones = sum(card.steps == 1 for card in pay.hand)
    reasons = [_spelled(ones, "1-step card")] if ones else []
    if pairs := pay.earned - ones:
        reasons.append(f"{_spelled(pairs, 'pair')} of 2-step cards")
    why = f" for {listed(reasons)}" if pay.paid else ""
    kept = f", and kept {pay.kept}" if pay.kept else ""
    return f"{name} got {count(pay.paid, 'stone')}{why}{kept}."


def _spelled(number: int, noun: str) -> str:
    """As `count`, for where two figures would meet: "four 1-step cards"."""
    return count(number, noun).replace(str(number), ("one", "two", "three", "four")[number - 1], 1)
