"""What a player may look up during a game: the rules, the log, and the cards left."""

from collections.abc import Sequence

import htpy as h

from ...engine import DECK, State
from ...engine.rules import MAX_PLAYERS
from ...game import Turn
from ...game.narration import count, narrate
from ...text import ordinal
from ..draft import icon
from .seats import Company, token

# The icon, the words in bold, and the rest.
Rule = tuple[str, str, str]

_DOUBLE = "Whoever wears the sombrero picks two, which walk 1st and 3rd. Then it moves on."


def rules_card(state: State) -> h.Element:
    rules = state.rules
    order = "They walk one after another, starting at the sombrero, which then moves on."
    if state.order.count(state.sombrero) == 2:
        order = _DOUBLE
    twos = "one for each pair of 2s" if rules.twos_pay else "none for 2s"
    old = "You keep your old stones" if rules.keep_leftovers else "Old stones go back"
    lines = [
        ("pedro", "Keep Pedro dry.", "Everybody moves the same Pedro. Let somebody else drop him!"),
        ("sombrero", "Everybody picks a card in secret.", order),
        ("stone", "Water costs one stone a step.", "The island and laid stones are free."),
        (
            "splash",
            "There are three ways to fall.",
            "Over the edge, into a piranha, or into water when you have no stone left.",
        ),
        ("piranha", "Make him fall, and you take a piranha.", _losing(state)),
        (
            "token-U1",
            "After a fall, cards still in hand pay.",
            f"{old}. You get one stone for each 1, {twos}, and none for 3s.",
        ),
        (
            "back",
            "Played cards stay out",
            "until a fall, or until all hands are empty. Pedro goes on from where he stands.",
        ),
    ]
    return _rules(lines)


def setup_rules(state: State) -> h.Element:
    piranhas, stock = count(len(state.piranhas), "piranha"), count(state.stocks[0], "stone")
    return _rules(
        [
            ("palm", "Pedro starts at the palm.", f"Put {piranhas} in the river, as shown."),
            ("sombrero", f"2 to {MAX_PLAYERS} can play.", "One of them gets the sombrero."),
            (
                "stone",
                f"Everybody gets {stock}",
                f"and these {len(DECK)} cards. A card moves Pedro 1, 2 or 3 steps along its arrow.",
            ),
        ]
    )


def duel_rules(state: State) -> h.Element:
    """What changes when only two play."""
    return _rules(
        [
            ("sombrero", "Three cards walk in each turn.", _DOUBLE),
            ("piranha", "You last longer.", _losing(state)),
        ]
    )


def _losing(state: State) -> str:
    winners = "the other player wins" if state.players == 2 else "all the others win"
    return f"Your {ordinal(state.bites_to_lose)} piranha loses the game, and {winners}."


def _rules(lines: Sequence[Rule]) -> h.Element:
    return h.ul(".pp-rules")[
        [h.li[icon(art), h.p[h.b[head], " ", rest]] for art, head, rest in lines]
    ]


def turn_log(history: Sequence[Turn]) -> h.Node:
    turns: list[list[str]] = []
    for move in history:
        if move.cards:
            turns.append([])
        turns[-1] += narrate(move.events, move.names)
    entries = [
        h.li[h.h3[f"Turn {number}"], [h.p[line] for line in lines]]
        for number, lines in enumerate(turns, 1)
    ]
    return h.ol(".pp-log")[entries[::-1]] if entries else h.p["No card has been played yet."]


def cards_left(state: State, company: Company) -> h.Node:
    supply = "unlimited" if state.supply is None else count(state.supply, "stone")
    return [
        [
            h.div(".pp-left")[
                company.avatar(seat),
                h.p[h.b[h.bdi[name]], f": would be paid {count(state.rules.pay(hand), 'stone')}"],
                h.div[[token(c) if c in hand else h.span(".pp-token.pp-gap") for c in DECK]],
            ]
            for seat, (name, hand) in enumerate(zip(company.names, state.hands, strict=True))
        ],
        h.p(".pp-legend")[f"The supply: {supply}."],
    ]
