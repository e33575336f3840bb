"""The rules in brief: on one printed page, and as the card that a player looks up."""

import htpy as h
from markupsafe import Markup

from ..art.html import icon
from ..engine import DECK, Rules, State
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..game import Game
from ..text import ordinal, tr, tr_n
from .page import board, document, small_card


def rules_page() -> str:
    state = Game(3).state
    return document(
        tr("The rules"),
        h.p(".aside")[tr("A game by Jens-Peter Schliemann."), h.br, tr("This card is unofficial.")],
        [
            h.section(".setup")[
                h.div[h.h2[tr("Set-up")], _setup(state), h.p(".deck")[map(small_card, DECK)]],
                board(state),
            ],
            h.section[h.h2[tr("How to play")], rules_card(state)],
            h.section[h.h2[tr("Two players: the duel")], _duel(Game(2).state)],
        ],
    )


def rules_card(state: State) -> h.Element:
    return h.ul(".pp-rules")[
        _rule(
            "pedro",
            tr("<b>Keep Pedro dry.</b>"),
            tr("Everybody moves the same Pedro. Let somebody else drop him!"),
        ),
        _rule("sombrero", tr("<b>Everybody picks a card in secret.</b>"), _order(state)),
        _rule(
            "stone",
            tr("<b>Water costs one stone a step.</b> The island and laid stones are free."),
        ),
        _rule(
            "splash",
            tr("<b>There are three ways to fall.</b>"),
            tr("Over the edge, into a piranha, or into water when you have no stone left."),
        ),
        _rule("piranha", tr("<b>Make him fall, and you take a piranha.</b>"), _losing(state)),
        _rule("token-U1", tr("<b>After a fall, cards still in hand pay.</b>"), *_pay(state.rules)),
        _rule(
            "back",
            tr("<b>Played cards stay out</b> until a fall, or until all hands are empty."),
            tr("Pedro goes on from where he stands."),
        ),
    ]


def _setup(state: State) -> h.Element:
    return h.ul(".pp-rules")[
        _rule(
            "palm",
            tr("<b>Pedro starts at the palm.</b>"),
            tr_n(
                "Put {n} piranha in the river, as shown.",
                "Put {n} piranhas in the river, as shown.",
                len(state.piranhas),
            ),
        ),
        _rule(
            "sombrero",
            tr("<b>{fewest} to {most} can play.</b>", fewest=MIN_PLAYERS, most=MAX_PLAYERS),
            tr("One of them gets the sombrero."),
        ),
        _rule(
            "stone",
            tr_n(
                "<b>Everybody gets {n} stone</b> and these 12 cards.",
                "<b>Everybody gets {n} stones</b> and these 12 cards.",
                state.stocks[0],
            ),
            tr("A card moves Pedro 1, 2 or 3 steps along its arrow."),
        ),
    ]


def _duel(state: State) -> h.Element:
    """What changes when only two play."""
    return h.ul(".pp-rules")[
        _rule("sombrero", tr("<b>Three cards walk in each turn.</b>"), _order(state)),
        _rule("piranha", tr("<b>You last longer.</b>"), _losing(state)),
    ]


def _order(state: State) -> str:
    if state.order.count(state.sombrero) == 2:
        return tr("Whoever wears the sombrero picks two, which walk 1st and 3rd. Then it moves on.")
    return tr("They walk one after another, starting at the sombrero, which then moves on.")


def _losing(state: State) -> str:
    nth = ordinal(state.bites_to_lose)
    if state.players == 2:
        return tr("Your {nth} piranha loses the game, and the other player wins.", nth=nth)
    return tr("Your {nth} piranha loses the game, and all the others win.", nth=nth)


def _pay(rules: Rules) -> tuple[str, str]:
    return (
        tr("You keep your old stones.") if rules.keep_leftovers else tr("Old stones go back."),
        tr("You get one stone for each 1, one for each pair of 2s, and none for 3s.")
        if rules.twos_pay
        else tr("You get one stone for each 1, none for 2s, and none for 3s."),
    )


def _rule(art: str, *sentences: str) -> h.Element:
    """The sentences are HTML, so that the bold part can move with a language's word order."""
    return h.li[icon(art), h.p[Markup(" ".join(sentences))]]
