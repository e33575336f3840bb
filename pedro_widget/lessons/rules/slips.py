"""Ways to go wrong, each with the answer that it would give, worked out from what really happens.

Where two give the same answer, the first is named. None of these words tells the right answer.
"""

from collections.abc import Iterator
from typing import Any

from ...engine import DECK, DIRECTIONS, Card, Square
from ...engine.events import Pay
from ...game.names import about
from ...game.narration import card_name
from ...learning.levels.misreadings import MISREADINGS
from ...learning.levels.predictions import GOES_ON, NOBODY
from ...text import Message, tr
from .cases import Dealt, Ending

Slips = Iterator[tuple[Any, str]]


def misread(case: Dealt) -> Iterator[tuple[Ending, str]]:
    for misreading in MISREADINGS.values():
        yield case.ending(misreading), misreading.feedback
    if case.cards and case.state.players > 2:
        yield (
            case.backwards().end,
            tr("Did you go round the table the wrong way? After each seat comes the next one."),
        )


def misstepped(case: Dealt) -> Iterator[tuple[Ending, str]]:
    """The wrong walks that may move a fall, or hide it."""
    stocks = case.state.stocks
    yield (
        case.but(stocks=(9,) * len(stocks)).end,
        tr("Did you count the stones? Open water needs one from whoever played the card."),
    )
    yield (
        case.but(stocks=tuple(max(0, stock - 1) for stock in stocks)).end,
        tr("Did you hold a stone back? A player may lay the very last one."),
    )
    for at, card in enumerate(case.cards):
        for change in (-1, 1):
            if 1 <= card.steps + change <= 3:
                other = Card(f"{card.direction} {card.steps + change}")
                cards = (*case.cards[:at], other, *case.cards[at + 1 :])
                yield case.playing(*cards).end, _miscounted(card, change)


def _miscounted(card: Card, change: int) -> str:
    if change > 0:
        return tr("Did you take one step too many with {card}?", card=card_name(card))
    return tr(
        "Did you stop one step short with {card}? The square that Pedro starts on is not a step.",
        card=card_name(card),
    )


def _turned_round(card: Card) -> str:
    return tr("Did you walk {card} the opposite way? Follow its arrow.", card=card_name(card))


def _forgot(card: Card) -> str:
    return tr("Did you forget {card}?", card=card_name(card))


def card(case: Dealt) -> Slips:
    (right,) = case.cards
    dx, dy = DIRECTIONS[right.direction]
    for other in DECK:
        if other.direction == right.direction and other.steps == right.steps + 1:
            yield other, tr("Did you count the square that Pedro stands on? That is not a step.")
        elif other.direction == right.direction:
            yield other, tr("That is the right way, but not the right number of steps.")
        elif DIRECTIONS[other.direction] == (-dx, -dy):
            yield other, tr("That is the opposite way. Follow the arrow on the card.")


def square(case: Dealt) -> Slips:
    start, end, fall = case.state.pedro, case.end.state.pedro, case.end.fall

    def moved(origin: Square, card: Card, steps: int) -> Square | None:
        dx, dy = DIRECTIONS[card.direction]
        spot = (origin.x + dx * steps, origin.y + dy * steps)
        return next((at for at in case.state.board.squares if (at.x, at.y) == spot), None)

    if case.state.players == 2:
        yield (
            case.unbroken().end.state.pedro,
            tr("Did you walk the sombrero’s two cards one after the other? One comes between."),
        )
    if fall:
        yield fall.into, tr("That is where he falls in. He does not stay there.")
        yield (
            moved(case.legs[-1].start, fall.card, fall.card.steps),
            tr("That card never gets to its end. Check each step on the way."),
        )
    yield start, tr("That is where he stands now. Where is he once the cards have walked?")
    for leg in case.legs[:-1]:
        yield (
            leg.end,
            tr("He is there after {card}, but that is not all.", card=card_name(leg.card)),
        )
    for leg in case.legs:
        yield moved(end, leg.card, -len(leg.path)), _forgot(leg.card)
        yield moved(end, leg.card, -1), _miscounted(leg.card, -1)
        yield moved(end, leg.card, 1), _miscounted(leg.card, 1)
    for leg in case.legs:
        yield moved(end, leg.card, -2 * len(leg.path)), _turned_round(leg.card)
        for step in leg.path:
            yield step, tr("Pedro steps on that square, but he does not stop there.")


def cost(case: Dealt) -> Slips:
    """Wrong counts of the stones that the learner lays."""
    mine = [leg for leg in case.legs if leg.seat == case.me]
    spent = sum(len(leg.laid) for leg in mine)
    steps = [step for leg in mine for step in leg.path]
    island = sum(step in case.state.board.island for step in steps)
    if (fall := case.end.fall) and fall.seat == case.me:
        yield spent + 1, tr("Did you lay a stone where Pedro falls? No stone is spent there.")
        yield 0, tr("Did you take your stones back? Those laid before a fall stay in the river.")
    yield len(steps), tr("Did you pay for every step? Only open water needs a stone.")
    yield spent + island, tr("Did you pay for the island? It is free.")
    yield (
        sum(len(leg.laid) for leg in case.legs),
        tr("Did you pay for the others too? Each player pays only for their own card."),
    )
    for leg in mine if len(mine) > 1 else ():
        yield spent - len(leg.laid), _forgot(leg.card)
    yield 0, tr("Did you walk on the water for free? Each square of open water needs a stone.")
    yield len(mine), tr("Did you pay one stone for a whole card? Look at each step.")


def stones(case: Dealt) -> Slips:
    stock, left = case.state.stocks[case.me], case.end.state.stocks[case.me]
    if not case.end.fall and len(case.state.hands[case.me]) == 1:
        for refill in (case.state.rules.starting_stones, case.state.rules.pay(DECK)):
            yield refill, tr("Did you expect new stones? Empty hands bring only the cards back.")
    yield from ((stock - spent, why) for spent, why in cost(case))
    yield stock - left, tr("That is how many you lay. How many are left?")


def river(case: Dealt) -> Slips:
    old, now = len(case.state.stones), len(case.end.state.stones)
    yield now - old, tr("Did you count only the new stones? The old ones are still there.")
    yield from ((old + spent, why) for spent, why in cost(case))


def faller(case: Dealt) -> Slips:
    walked = {leg.seat: leg for leg in case.legs}
    for seat, card in zip(case.seats, case.cards, strict=True):
        why = (
            tr("{card} is safe, from where Pedro is by then.", card=card_name(card))
            if seat in walked
            else tr("{card} never gets to walk: Pedro falls before that.", card=card_name(card))
        )
        yield case.names[seat], why
    yield NOBODY, tr("Did you miss the fall? Start each card from where the last one ended.")


def sombrero(case: Dealt) -> Slips:
    def seat(number: int) -> str:
        return case.names[number % len(case.names)]

    holder, fall = case.state.sombrero, case.end.fall
    yield seat(holder), tr("Did you leave the sombrero where it was? It moves on.")
    if fall:
        why = tr("Did you start from the player who fell? Start from the one who wears it.")
        yield from ((seat(fall.seat + n), why) for n in (0, 1))
        yield (
            seat(holder + 2),
            tr("Did you pass it for the turn and again for the fall? Only once."),
        )
    yield seat(holder + 2), tr("Did you skip a seat? Everybody gets a turn to go first.")


def hand(case: Dealt) -> Slips:
    held = len(case.state.hands[case.me])
    yield held, tr("Did you count the card that you played? It leaves your hand.")
    yield 0, tr("Are all the hands empty? Then the game could not go on, so something happens.")
    yield len(DECK), tr("Did you take your cards back already? Some are still to be played.")
    yield len(DECK) - 1, tr("Did you take only one card out of a full hand? Look at yours.")


def taken_back(case: Dealt) -> Slips:
    held = len(case.state.hands[case.me])
    yield len(DECK) - held, tr("Did you forget the card on the table? It comes back too.")
    yield len(DECK), tr("That is how many you will hold. Some of them never left your hand.")
    yield 0, tr("Did you wait for the hands to be empty? A fall brings the cards back too.")
    yield 1, tr("Did you take back only this turn’s card? The earlier ones come back too.")
    yield held - 1, tr("That is how many you still hold. How many are missing from a full hand?")


def pay(case: Dealt) -> Slips:
    mine = next(e for e in case.end.events if isinstance(e, Pay) and e.seat == case.me)
    rules, stock = case.state.rules, case.state.stocks[case.me]
    ones, twos, threes = (sum(card.steps == n for card in mine.hand) for n in (1, 2, 3))
    total = mine.paid + mine.kept
    if mine.paid < mine.earned:
        yield mine.earned, tr("You have earned that, but can the supply pay everybody in full?")
        for part in range(1, mine.earned):
            yield part, tr("Did you share out what is left? Nobody is ever paid a part.")
    if rules.keep_leftovers:
        yield mine.paid, tr("Did you hand in your old stones? By the simple rules you keep them.")
        yield total + twos // 2, tr("Did you pay for 2-step cards? The simple rules do not.")
        yield ones + twos // 2, tr("That is the pay by the standard rules, not the simple ones.")
    else:
        yield ones + twos, tr("Did you pay a stone for each 2-step card? It takes two of them.")
        yield ones + (twos + 1) // 2, tr("Did you pay for a 2-step card that has no partner?")
        yield twos // 2, tr("Did you forget the 1-step cards?")
    yield total + threes, tr("Did you pay for the 3-step cards? They earn nothing.")
    yield (
        mine.kept + len(mine.hand),
        tr("Did you pay for every card? Not all of them earn a stone."),
    )
    yield 0, tr("Did you think that you get nothing? Everybody is paid, if the supply is enough.")
    yield stock, tr("That is what you have now. The pay-out is still to come.")
    yield rules.starting_stones, tr("Did you start again with four? That is only for a new game.")
    yield rules.pay(DECK), tr("Did you pay for all twelve cards? They come back after the pay-out.")


def winner(case: Dealt) -> Slips:
    assert case.end.fall
    seat, state = case.end.fall.seat, case.end.state
    if state.loser is None:
        for name in case.names:
            yield name, tr("Did you end the game at the second bite? A duel lasts longer.")
        return
    if not case.state.piranhas:
        yield GOES_ON, tr("Did you let the bite off? It counts even with no piranha to take.")
    yield GOES_ON, tr("Did you count the new bite? How many end a game at this table?")
    lost = about(
        case.names[seat],
        Message("It is your card that makes Pedro fall. Nobody wins by being bitten."),
        Message("It is {name}’s card that makes Pedro fall. Nobody wins by being bitten."),
    )
    for n, name in enumerate(case.names):
        yield name, lost if n == seat else tr("Did you look for one winner? There is one loser.")
        yield ";".join(other for other in case.names if other != name), lost
