"""What a level tells the learner: who plays, where things are, and the cards that are known."""

import htpy as h

from ...course.level import Level
from ...course.picture import flags
from ...course.playthrough import Playthrough
from ...course.questions import Question
from ...engine import State
from ...game.narration import describe
from ...text import listed
from ..draft import Draft
from ..table.seats import Company, Slot, token

FACES = {"Monkey": "reckless", "Turtle": "careful"}


def company_of(level: Level) -> Company:
    counters = level.counters - {"sombrero"} if len(level.names) == 1 else level.counters
    return Company(level.names, [FACES.get(name) for name in level.names], counters, level.me)


def position(level: Level, state: State) -> str:
    where = "".join(f" The flag is on {flag.square}." for flag in flags(level))
    return describe(state, ()) + where  # the seats tell the counters that have been taught


def face_up(line: Playthrough) -> dict[int, Slot]:
    """The cards of this turn that the level's script gives away."""
    level = line.level
    known = {
        seat: iter(line.script(seat))
        for seat, player in enumerate(level.cast)
        if player.plays and (level.question or seat != level.me)
    }
    order = enumerate(line.state.order)
    return {place: Slot(next(known[seat]), "up") for place, seat in order if seat in known}


def given(ui: Draft, line: Playthrough, question: Question) -> h.Node:
    """What else a question depends on: the cards of later turns, and those kept in hand."""
    turns = [move.cards for move in line.played_out().moves if move.cards]
    rows = {f"Turn {number}": cards for number, cards in enumerate(turns[1:], 2)}
    if question.shows_hand:
        played = line.script(line.me)
        rows["Still in your hand"] = tuple(c for c in line.state.hands[line.me] if c not in played)
    for head, cards in rows.items():
        ui.notes.append(f"{head}: {listed(card.label for card in cards) or 'none'}.")
    return [h.div(".pp-held")[h.b[head], map(token, cards)] for head, cards in rows.items()]
