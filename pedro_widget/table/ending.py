"""The end of a game: a party for a winner, and for the loser the turn that decided it."""

from collections import Counter
from collections.abc import Sequence

import htpy as h

from ..art.html import icon
from ..art.marks import Route
from ..bots.coach.story import Defeat
from ..engine.events import Fall, Step, StoneLaid
from ..engine.walking import walk
from ..game import Turn
from ..text import tr, tr_n
from . import words
from .layout import Display, Prompt
from .playback import splash
from .seats import Lineup, stones
from .slots import turned_over


def ending(
    history: Sequence[Turn], lineup: Lineup, offers: h.Node, defeat: Defeat | None
) -> Display:
    state, me = history[-1].after, lineup.me
    prompt, seats = words.ended(state, lineup.names, me), range(state.players)
    badges: dict[int, h.Node] = {
        seat: h.b(".pp-lost-it")[tr("Lost")]
        if seat == state.loser
        else h.b[icon("star"), tr("Won")]
        for seat in seats
    }
    turns = [move for move in history if move.cards]
    turn = defeat.note.turn if defeat else next(reversed(turns), None)
    if me is not None and me == state.loser and turn:
        return Display(
            _explained(defeat, history) if defeat else prompt,
            offers,
            turned_over(turn.events),
            me,
            routes(turn, me),
            turn.before._replace(bites=state.bites, loser=state.loser),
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


def routes(turn: Turn, seat: int) -> list[Route]:
    legs = walk(turn.before, zip(turn.before.order, turn.cards, strict=True)).legs
    return [Route(leg, supposed=leg.seat != seat) for leg in legs]


def _explained(defeat: Defeat, history: Sequence[Turn]) -> Prompt:
    note, line = defeat.note, " ".join([tr("You lost."), defeat.cause])
    if note is defeat.fatal:
        return Prompt(line, note.reason, "bad")
    back = sum(bool(move.cards) for move in history[note.move + 1 :])
    earlier = tr_n("The board shows {n} turn earlier.", "The board shows {n} turns earlier.", back)
    return Prompt(line, f"{earlier} {note.headline} {note.reason}", "bad")
