"""The end of a game: a party for a winner, and for the loser the turn that decided it."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

import htpy as h

from ..art.html import icon
from ..art.marks import Route
from ..engine import Card
from ..engine.events import Fall, Step, StoneLaid
from ..engine.walking import Walk, walk
from ..game import Turn
from ..text import tr, tr_n
from . import words
from .layout import Display
from .playback import splash
from .seats import Lineup, stones
from .slots import turned_over


def ending(history: Sequence[Turn], lineup: Lineup, offers: h.Node) -> Display:
    state, me = history[-1].after, lineup.me
    prompt, seats = words.ended(state, lineup.names, me), range(state.players)
    badges: dict[int, h.Node] = {
        seat: h.b(".pp-lost-it")[tr("Lost")]
        if seat == state.loser
        else h.b[icon("star"), tr("Won")]
        for seat in seats
    }
    turn = next((move for move in reversed(history) if move.cards), None)
    if me is not None and me == state.loser and turn:
        before = turn.before
        board = {
            name: getattr(before, name) for name in ("pedro", "stones", "piranhas", "sombrero")
        }
        return Display(
            prompt._replace(more=words.decided(_safe_cards(turn, me))),
            offers,
            turned_over(turn.events),
            me,
            [Route(leg, supposed=leg.seat != me) for leg in _walk(turn, turn.cards).legs],
            state._replace(**board),
            over=h.i(data_cue="lose"),
            badges=badges,
        )
    winners = [seat for seat in seats if seat != state.loser and me in (seat, None)]
    party = h.div(".pp-party")[
        confetti(),
        h.div(".pp-podium")[[lineup.avatar(seat, "triumphant") for seat in winners]],
        _tally(history),
    ]
    over = bool(winners) and party
    return Display(prompt, offers, {}, marks=splash(history), over=over, badges=badges)


def confetti() -> h.Element:
    return h.div(".pp-confetti", data_cue="win")[[h.i(style=f"--n:{n}") for n in range(24)]]


def _tally(history: Sequence[Turn]) -> h.Element:
    events = Counter(type(event) for move in history for event in move.events)
    tally = {
        "back": tr_n("{n} turn", "{n} turns", sum(bool(move.cards) for move in history)),
        "pedro": tr_n("{n} step", "{n} steps", events[Step]),
        "stone": stones(events[StoneLaid]),
        "splash": tr_n("{n} fall", "{n} falls", events[Fall]),
    }
    return h.ul(".pp-panel.pp-tally")[[h.li[icon(art), text] for art, text in tally.items()]]


def _walk(turn: Turn, cards: Sequence[Card]) -> Walk:
    return walk(turn.before, zip(turn.before.order, cards, strict=True))


def _safe_cards(turn: Turn, seat: int) -> Sequence[Card]:
    """A choice with which the seat would not have fallen, against what the others did play."""
    order = turn.before.order
    for choice in permutations(turn.before.hands[seat], order.count(seat)):
        own = iter(choice)
        cards = [next(own) if by == seat else c for by, c in zip(order, turn.cards, strict=True)]
        last = _walk(turn, cards).legs[-1]
        if not (last.fall and last.seat == seat):
            return choice
    return ()
