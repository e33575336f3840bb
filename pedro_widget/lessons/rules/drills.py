"""What the five notebooks ask, in order."""

from collections.abc import Sequence
from random import Random

from ...engine import Card, Rules
from ...engine.events import Pay
from ...game.narration import card_name
from ...learning.levels.misreadings import MISREADINGS
from ...text import Message, listed, tr
from . import asks
from .cases import Deal, Dealt
from .drill import Drill

_ISLAND = """
    . . # # # . .
    . # # # # # .
    # # # # # # #
    # # # P # # #
    # # # # # # #
    . # # # # # .
    . . # # # . .
"""
_BEACH = """
    . # # # # # .
    # # # # # # #
    # # P # # # #
    # # # # # # #
    . # # # # # .
"""
_FORD = """
    . . . . . . .
    . . . o . . .
    . . o P # . o
    . . . # . . .
    . . . o . . .
"""
_BAY = """
    . . . . . . .
    . # o . . . .
    # P . o . . .
    . # . . # . .
    . . . . . . .
"""
_DANGERS = """
    . . . . . . .
    . . . # . x .
    # x # P . . .
    . . . . . . .
    . . . x . . .
"""
_NARROWS = """
    . . . . . . .
    . . . o . x .
    . x # P . o .
    . . . . . . .
    . . . x . . .
"""
_DEEP = """
    . . . . x . .
    # o o . . . .
    P # o . . . x
    # . . x . . .
    . . . . . . .
"""
_LAGOON = """
    . . . . x . .
    . # # # . . .
    . # P # # x .
    . x # # . . .
    . . . . . . .
"""
_BARE = _LAGOON.replace("x", ".")
_STRIP = "x . # P # . x"  # where only the hand matters

_SEATS = ("stones", "sombrero")
_ROUND = (*_SEATS, "bites", "pay")
_STEP_BY_STEP = Message("Put a finger on Pedro, and move it one square for each step.")
_OPEN_WATER = Message("At each step, ask: is this square island, a stone or open water?")
_FIND_THE_HAT = Message("Find the sombrero. Which card walks first?")
_SORT_THE_HAND = Message("Sort your cards into 1s, 2s and 3s.")
_WHERE = Message("Where does Pedro stand once these cards have been played? Tap that square.")
_LEFT = Message("How many stones do you have left once these cards have been played?")
_WHO_FALLS = Message("These cards are turned over. Who makes Pedro fall?")
_WHO_WINS = Message("These cards are turned over. Who has won the game after this turn?")


def _dry(case: Dealt) -> bool:
    return not case.end.fall


def _falls(case: Dealt) -> bool:
    return bool(case.end.fall)


def _lost(case: Dealt) -> bool:
    return case.end.state.loser is not None


def _laid(case: Dealt) -> int:
    return sum(len(leg.laid) for leg in case.legs)


def _last_card_falls_midway(case: Dealt) -> bool:
    last = case.legs[-1]
    return len(case.legs) == len(case.cards) and bool(last.fall and last.laid)


def _one_is_safe(case: Dealt) -> bool:
    return len(asks.safe_cards(case)) == 1


def _one_secret_card(case: Dealt) -> bool:
    """So that there is one secret card to think about, which cannot fall by itself."""
    if case.seats[1] != case.me:
        return False
    first = case.state.view(case.seats[0])
    return not any(first.walk(card).fall for card in first.hand) and _one_is_safe(case)


def _twos(hand: Sequence[Card]) -> int:
    return sum(card.steps == 2 for card in hand)


def _supply(case: Dealt) -> int:
    return case.state.supply or 0


def _earnings(case: Dealt) -> list[int]:
    return [event.earned for event in case.end.events if isinstance(event, Pay)]


def _with_low_supply(rng: Random) -> Dealt:
    case = Deal(_STRIP, 3, cards=0, stocks=[0], hand=[4, 5, 6], settles=True)(rng)
    supply = max(0, sum(_earnings(case)) - rng.choice([0, 1, 2]))
    return case.but(rules=Rules(supply=supply))


def _in_midstream(rng: Random, stocks: Sequence[int] = (1, 2, 3)) -> Dealt:
    """Away from the palm tree, so that going back to it is another answer."""
    case = Deal(_DEEP, cards=2, stocks=stocks)(rng)
    return case.but(pedro=rng.choice(case.state.stones))


_CARDS = [
    Drill(
        "which-card",
        asks.CARD,
        lambda case: tr("Which card takes Pedro to {square}?", square=case.end.state.pedro),
        Deal(_ISLAND, cards=1),
        first=lambda case: case.cards[0].steps == 2,
        counters=(),
        hints=[
            Message("The letter is the column, and the number is the row. Find that square first."),
            Message("Which way is it from Pedro, and how many steps?"),
        ],
        rule=Message(
            "A card moves Pedro in a straight line: up, right, down or left, by 1, 2 or 3 steps."
        ),
    ),
    Drill(
        "card-cost",
        asks.COST,
        Message("How many stones does this card cost you?"),
        Deal(_FORD, cards=1, stocks=[4]),
        wanted=lambda case: _dry(case) and case.cards[0].steps > 1,
        first=lambda case: case.cards[0].steps == 3 and _laid(case),
        hints=[_STEP_BY_STEP, _OPEN_WATER],
        rule=Message(
            "Before Pedro steps on open water, you must lay a stone there. "
            "The island is free, and so is a stone that is already in the river."
        ),
    ),
    Drill(
        "stones-left",
        asks.STONES,
        _LEFT,
        Deal(_BAY, cards=2, stocks=[4, 5]),
        wanted=lambda case: _dry(case) and set(case.legs[0].laid) & set(case.legs[1].path),
        catches=["pay-again"],
        hints=[_OPEN_WATER, Message("What lies in the river once the first card has walked?")],
        rule=Message("A stone stays where it was laid, for the whole game. The way back is free."),
    ),
    Drill(
        "two-cards",
        asks.SQUARE,
        _WHERE,
        Deal(_BEACH, cards=2),
        wanted=lambda case: (
            _dry(case)
            and not _laid(case)
            and sum(card.steps for card in case.cards) > 2
            and case.end.state.pedro.x != case.state.pedro.x
            and case.end.state.pedro.y != case.state.pedro.y
        ),
        counters=(),
        hints=[_STEP_BY_STEP, Message("Keep your finger where the first card ends.")],
        rule=Message("Each card starts from the square where the one before it left Pedro."),
    ),
    Drill(
        "three-cards",
        asks.STONES,
        _LEFT,
        Deal(_BAY, cards=3, stocks=[5, 6]),
        wanted=lambda case: _dry(case) and sum(bool(leg.laid) for leg in case.legs) > 1,
        catches=["pay-again"],
        hints=[_STEP_BY_STEP, Message("Count the cost of each card, and then add them up.")],
        rule=Message("Count only the squares of open water, and take them from your stock."),
    ),
]

_FALLS = [
    Drill(
        "how-he-falls",
        asks.CAUSE,
        Message("You play this card. Does Pedro fall, and how?"),
        Deal(_DANGERS, cards=1, stocks=[1, 2]),
        wanted=lambda case: _falls(case) and case.cards[0].steps > 1,
        first=lambda case: (
            case.ending(MISREADINGS["jump-piranha"]).fall is None and case.cards[0].steps == 3
        ),
        hints=[_STEP_BY_STEP, Message("Stop at the first step that goes wrong.")],
        rule=Message(
            "Pedro falls in three ways: over the edge, into a piranha, or into open water when you "
            "have no stone. He steps on every square, so he cannot jump a piranha."
        ),
    ),
    Drill(
        "one-safe-card",
        asks.SAFE,
        Message("Only one of your cards keeps Pedro dry. Which one?"),
        Deal(_NARROWS, cards=1, stocks=[1], hand=[5]),
        wanted=lambda case: _one_is_safe(case) and asks.safe_cards(case)[0].steps > 1,
        shows_hand=True,
        hints=[Message("Look at your stock first."), Message("Try each card, one step at a time.")],
        rule=Message(
            "You may spend your very last stone. Pedro falls only when he needs one more."
        ),
    ),
    Drill(
        "where-he-stays",
        asks.SQUARE,
        _WHERE,
        _in_midstream,
        wanted=_last_card_falls_midway,
        catches=["back-to-palm", "back-to-start"],
        hints=[_STEP_BY_STEP, Message("Which step goes wrong? Where was he just before it?")],
        rule=Message(
            "After a fall Pedro stays on the last safe square, even in the middle of a card. "
            "The game goes on from there."
        ),
    ),
    Drill(
        "cost-of-falling",
        asks.COST,
        Message("These cards end in a fall. How many stones do you lay on the way?"),
        lambda rng: _in_midstream(rng, [5]),
        wanted=lambda case: _last_card_falls_midway(case) and case.legs[-1].fall == "piranha",
        hints=[_OPEN_WATER, Message("Does Pedro ever stand on the piranha’s square?")],
        rule=Message(
            "You pay for every step before the fall, but no stone is spent on a piranha’s square."
        ),
    ),
    Drill(
        "river-afterwards",
        asks.RIVER,
        Message("These cards end in a fall. How many stones lie in the river afterwards?"),
        _in_midstream,
        wanted=_last_card_falls_midway,
        catches=["stones-cleared"],
        hints=[
            Message("Count the stones that are there now, with the one under Pedro."),
            Message("Which stones are laid before the step that goes wrong?"),
        ],
        rule=Message("A fall washes nothing away. Old stones and new ones all stay in the river."),
    ),
    Drill(
        "long-walk",
        asks.SQUARE,
        _WHERE,
        Deal(_DEEP, cards=3, stocks=[2, 3]),
        wanted=lambda case: _last_card_falls_midway(case) and case.legs[-1].fall == "water",
        catches=["back-to-palm", "back-to-start"],
        hints=[Message("Count your stones down as you go."), _STEP_BY_STEP],
        rule=Message("When your stock runs out, Pedro stays on the last square that was dry."),
    ),
]

_SOMBRERO = [
    Drill(
        "who-falls",
        asks.FALLER,
        _WHO_FALLS,
        Deal(_LAGOON, 3),
        wanted=lambda case: _falls(case) and len(case.legs) > 1,
        catches=["seat-order"],
        counters=_SEATS,
        hints=[_FIND_THE_HAT, Message("After the last seat comes the first seat again.")],
        rule=Message(
            "The sombrero’s card walks first, and then the others, seat by seat. "
            "After a fall, the cards that are left do not walk."
        ),
    ),
    Drill(
        "whose-stones",
        asks.STONES,
        _LEFT,
        Deal(_BAY, 3, stocks=[2, 3, 4, 5]),
        wanted=lambda case: (
            _dry(case)
            and any(
                set(leg.laid) & set(case.legs[case.seats.index(case.me)].path)
                for leg in case.legs
                if leg.seat != case.me
            )
        ),
        counters=_SEATS,
        hints=[_FIND_THE_HAT, Message("Which stones are already there when your card walks?")],
        rule=Message(
            "Each player pays for their own card, from their own stock. "
            "Once a stone is laid, it is free for everybody."
        ),
    ),
    Drill(
        "safe-whatever",
        asks.SAFE,
        lambda case: tr(
            "The secret card before yours is {cards}. Which of your cards is always safe?",
            cards=listed(map(card_name, case.state.hands[case.state.sombrero]), "or"),
        ),
        Deal(_LAGOON, 3, hand=[3]),
        wanted=_one_secret_card,
        counters=_SEATS,
        shows_hand=True,
        hints=[
            Message("Find the three squares where Pedro may be when your card walks."),
            Message("Try one of your cards from each of them. One splash rules it out."),
        ],
        rule=Message(
            "Everybody chooses in secret, so Pedro may have moved before your card walks. "
            "That is the heart of the game."
        ),
    ),
    Drill(
        "next-sombrero",
        asks.SOMBRERO,
        Message("Nobody falls in this turn. Who wears the sombrero in the next one?"),
        Deal(_BEACH, 4),
        wanted=_dry,
        counters=["sombrero"],
        hints=[Message("Who wears it now?"), Message("It moves the same way round as the cards.")],
        rule=Message(
            "After every turn the sombrero passes to the next seat: at a real table, to the left."
        ),
    ),
    Drill(
        "cards-in-hand",
        asks.HAND,
        Message(
            "You chose your card from this hand, and the others’ hands were as big. Nobody falls. "
            "How many cards do you hold when the next turn begins?"
        ),
        Deal(_BEACH, 3, hand=[1, 1, 3, 4, 6]),
        wanted=_dry,
        first=lambda case: len(case.state.hands[0]) == 1,
        counters=["sombrero"],
        shows_hand=True,
        hints=[
            Message("Where does the card on the table go?"),
            Message("Look at your hand in turns 3, 4 and 5 on the slider."),
        ],
        rule=Message(
            "A played card stays out. Only when all hands are empty does everybody take their "
            "twelve cards back."
        ),
    ),
    Drill(
        "empty-handed",
        asks.STONES,
        Message(
            "These are everybody’s last cards. How many stones do you have when the next turn "
            "begins?"
        ),
        Deal(_BEACH, 3, stocks=[1, 2, 3], hand=[1]),
        wanted=lambda case: _dry(case) and not _laid(case),
        counters=_SEATS,
        hints=[
            Message("Does your card cost anything?"),
            Message("Read what happens in turn 4 on the slider. Is anybody paid?"),
        ],
        rule=Message("Empty hands bring the cards back, but no new stones."),
    ),
    Drill(
        "whole-turn",
        asks.SQUARE,
        _WHERE,
        Deal(_LAGOON, 3, stocks=[0, 1, 2]),
        wanted=lambda case: _falls(case) and len(case.legs) == 2 and case.legs[-1].path,
        catches=["seat-order", "back-to-palm"],
        counters=_SEATS,
        hints=[_FIND_THE_HAT, Message("Check each player’s own stock. Does every card walk?")],
        rule=Message("The cards walk from the sombrero onwards, and a fall ends the walk at once."),
    ),
]

_PAY = [
    Drill(
        "hand-pay",
        asks.PAY,
        Message("Pedro has fallen, and you still hold these cards. How many stones are you paid?"),
        Deal(_STRIP, 3, cards=0, stocks=[0], hand=[6, 7, 8], settles=True),
        wanted=lambda case: _twos(case.state.hands[0]) == 3,
        catches=["twos-pay-nothing"],
        counters=(),
        shows_hand=True,
        hints=[_SORT_THE_HAND, Message("Put one 2 in the pay machine, then two, then three.")],
        rule=Message(
            "Each 1-step card in your hand pays one stone, and so does each pair of 2-step cards. "
            "3-step cards pay nothing, so six stones is the most."
        ),
    ),
    Drill(
        "pay-after-fall",
        asks.PAY,
        Message(
            "You chose your card from this hand, and the turn ends in a fall. "
            "How many stones do you have after the pay-out?"
        ),
        Deal(_LAGOON, 3, hand=[5, 6, 7], settles=True),
        wanted=lambda case: _falls(case) and all(leg.seat != case.me for leg in case.legs),
        catches=["idle-cards-kept", "leftovers-kept", "twos-pay-nothing"],
        counters=_ROUND,
        shows_hand=True,
        hints=[Message("Is the card on the table still in your hand?"), _SORT_THE_HAND],
        rule=Message(
            "First all stocks go back to the supply, and then everybody is paid. "
            "A card on the table counts as played, even if it never got to walk."
        ),
    ),
    Drill(
        "which-piranha",
        asks.PIRANHAS,
        Message("Your card has made Pedro fall. Tap every piranha that you could choose to take."),
        lambda rng: Deal(rng.choice([_LAGOON, _DANGERS, _DEEP]), 3, cards=0)(rng),
        counters=["bites"],
        hints=[Message("Does it matter how near a piranha is?")],
        rule=Message(
            "Whoever makes Pedro fall takes any one piranha, near or far. "
            "Its square is open water from then on."
        ),
    ),
    Drill(
        "low-supply",
        asks.PAY,
        lambda case: tr(
            "Pedro has fallen, and you hold these cards. Stones in the supply: {supply}. "
            "Earned by the other two together: {others}. How many do you get?",
            supply=_supply(case),
            others=sum(_earnings(case)[1:]),
        ),
        _with_low_supply,
        wanted=lambda case: (
            2 <= _earnings(case)[0] < _supply(case)
            and all(_twos(hand) < 2 for hand in case.state.hands)
        ),
        first=lambda case: sum(_earnings(case)) > _supply(case),
        counters=(),
        shows_hand=True,
        hints=[
            Message("Work out what you have earned, and add what the others have."),
            Message("Is there enough for all of that?"),
        ],
        rule=Message("If the supply cannot pay everybody in full, nobody is paid at all."),
    ),
    Drill(
        "sombrero-after-fall",
        asks.SOMBRERO,
        Message("This turn ends in a fall. Who wears the sombrero when the next round begins?"),
        Deal(_LAGOON, 4, settles=True),
        wanted=lambda case: _falls(case) and len(case.legs) == 3,
        counters=_ROUND,
        hints=[Message("Who wears it now?"), Message("Does it matter who made Pedro fall?")],
        rule=Message(
            "After a fall the sombrero passes one seat from whoever wore it, as after any turn."
        ),
    ),
    Drill(
        "cards-after-fall",
        asks.TAKEN_BACK,
        Message(
            "You chose your card from this hand, and the turn ends in a fall. "
            "How many cards do you take back for the next round?"
        ),
        Deal(_LAGOON, 3, hand=[4, 5, 6, 8, 9], settles=True),
        wanted=_falls,
        counters=_ROUND,
        shows_hand=True,
        hints=[
            Message("How many cards do you hold, without the one on the table?"),
            Message("How many does everybody hold when a round begins?"),
        ],
        rule=Message("After the pay-out everybody has all twelve cards again."),
    ),
]

_GAME = [
    Drill(
        "who-wins",
        asks.WINNER,
        _WHO_WINS,
        Deal(_LAGOON, 3, bites=[0, 1, 1], settles=True),
        wanted=lambda case: _lost(case) and sum(case.state.bites) == 2,
        counters=_ROUND,
        hints=[Message("Who makes Pedro fall?"), Message("How many bites does that player have?")],
        rule=Message("Whoever gets a second bite loses the game, and all the others win together."),
    ),
    Drill(
        "duel-walk",
        asks.SQUARE,
        _WHERE,
        Deal(_LAGOON, 2, stocks=[6]),
        wanted=lambda case: (
            len(case.legs) == 2
            and case.end.state.pedro not in (case.state.pedro, case.unbroken().end.state.pedro)
        ),
        counters=_SEATS,
        hints=[_FIND_THE_HAT, Message("Do the sombrero’s two cards walk one after the other?")],
        rule=Message(
            "With two players, the sombrero chooses two different cards. They walk first and "
            "third, with the other player’s card between them."
        ),
    ),
    Drill(
        "duel-winner",
        asks.WINNER,
        _WHO_WINS,
        Deal(_LAGOON, 2, bites=[1, 2], settles=True),
        wanted=_falls,
        first=lambda case: not _lost(case),
        counters=_ROUND,
        hints=[
            Message("Who makes Pedro fall?"),
            Message("Set the lesson’s first slider to two players."),
        ],
        rule=Message("With two players, it is the third bite that loses the game."),
    ),
    Drill(
        "simple-pay",
        asks.PAY,
        Message(
            "This table plays by the simple rules. Pedro has fallen, and you hold these cards. "
            "How many stones do you have after the pay-out?"
        ),
        Deal(_STRIP, 3, cards=0, stocks=[2, 3], hand=[5, 6], rules="simple", settles=True),
        wanted=lambda case: _twos(case.state.hands[0]) > 1,
        shows_hand=True,
        hints=[Message("What happens to your old stones?"), Message("Which cards pay here?")],
        rule=Message(
            "By the simple rules you keep your old stones, 2-step cards pay nothing, and a duel "
            "has one card each. The online rules only make the supply endless. "
            "Agree on the rules before you play!"
        ),
    ),
    Drill(
        "no-piranhas",
        asks.WINNER,
        _WHO_WINS,
        Deal(_BARE, 3, stocks=[0, 1], bites=[1], settles=True),
        wanted=_lost,
        counters=_ROUND,
        hints=[
            Message("Who makes Pedro fall?"),
            Message("If such a fall were free, could this game ever end?"),
        ],
        rule=Message("With no piranha left to take, a fall still counts as a bite."),
    ),
]

DRILLS = [*_CARDS, *_FALLS, *_SOMBRERO, *_PAY, *_GAME]
