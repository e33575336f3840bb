"""Who of the cast speaks, and of what. Only played moves go in, so no secret can come out."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, takewhile
from random import Random
from typing import NamedTuple

from ..engine import DECK, DIRECTIONS, Square, State
from ..engine.events import Bite, Fall, Pay, StoneLaid
from ..engine.walking import Leg, walk
from ..game import Turn
from ..text import tr
from .outguessing import Outguess
from .voices import VOICES, Occasion

BIG_PAY = 4  # stones

# How often each is worth a word. Any other always is.
_CHANCES: dict[Occasion, float] = {"habit": 0.2, "ride": 0.3, "broke": 0.6, "close": 0.8}
_MEMORY = 12  # moves, for who laid which stone


class Remark(NamedTuple):
    seat: int
    text: str


class Cue(NamedTuple):
    seat: int
    occasion: Occasion


def remark(
    history: Sequence[Turn],
    faces: Sequence[str | None],
    me: int | None,
    outguess: Outguess | None = None,
) -> Remark | None:
    """About the latest move, if one of the cast has something to say. A reload changes nothing."""
    if outguess:
        rival = outguess.note.rival
        if lines := VOICES.get(faces[rival] or "", {}).get(outguess.kind):
            return Remark(rival, tr(lines[len(outguess.note.turn.before.history) % len(lines)]))
    if not (now := cue(history, faces, me)):
        return None
    face = faces[now.seat] or ""
    # When one voice has the same occasion again, it goes on to its next line.
    earlier = (
        (n, one) for n in range(len(history), -1, -1) if (one := cue(history[:n], faces, me))
    )
    run = [*takewhile(lambda e: (faces[e[1].seat], e[1].occasion) == (face, now.occasion), earlier)]
    lines = VOICES[face][now.occasion]
    first = _dice(history[: run[-1][0]], faces).randrange(len(lines))
    return Remark(now.seat, tr(lines[(first + len(run)) % len(lines)]))


def cue(history: Sequence[Turn], faces: Sequence[str | None], me: int | None) -> Cue | None:
    cast = {seat: face for seat, face in enumerate(faces) if face in VOICES}
    dice = _dice(history, faces)
    cues = list(_cues(history, cast, me)) if history else [Cue(seat, "greeting") for seat in cast]
    cues = [one for one in cues if dice.random() < _CHANCES.get(one.occasion, 1)]
    # Whoever was bitten usually has the most to say.
    weights = [4 if one.occasion == "bitten" else 1 for one in cues]
    return dice.choices(cues, weights)[0] if cues else None


def danger_ahead(state: State, square: Square, ways: Collection[str] = DIRECTIONS) -> bool:
    """Whether one step from a square, in one of these directions, is a piranha or the edge."""
    steps = (card for card in DECK if card.steps == 1 and card.direction in ways)
    return any(state.board.ray(square, card)[0] in (None, *state.piranhas) for card in steps)


def _dice(history: Sequence[Turn], faces: Sequence[str | None]) -> Random:
    cast = [face for face in faces if face in VOICES]
    return Random(f"{cast}/{len(history)}/{[(move.cards, move.taken) for move in history[-2:]]}")


def _cues(history: Sequence[Turn], cast: dict[int, str], me: int | None) -> Iterator[Cue]:
    move = history[-1]
    faller = next((event.seat for event in move.events if isinstance(event, Fall | Bite)), None)
    if (loser := move.after.loser) is not None:
        yield from [Cue(loser, "lost")] if loser in cast else (Cue(seat, "won") for seat in cast)
    elif faller is None:
        yield from _of_a_walk(history, cast, me)
    elif move.cards and faller not in cast:
        yield from (Cue(seat, "comfort") for seat in cast)
    elif move.after.faller is None:  # a bot takes its piranha at once, and speaks after that
        if faller in cast:
            yield from (Cue(seat, "bitten" if seat == faller else "tease") for seat in cast)
        pays = (event for event in move.events if isinstance(event, Pay) and event.seat in cast)
        yield from (Cue(pay.seat, "paid") for pay in pays if pay.paid >= BIG_PAY)


def _of_a_walk(history: Sequence[Turn], cast: dict[int, str], me: int | None) -> Iterator[Cue]:
    move = history[-1]
    legs = walk(move.before, zip(move.before.order, move.cards, strict=False)).legs
    events = (event for recent in history[-_MEMORY:] for event in recent.events)
    mine = {event.square for event in events if isinstance(event, StoneLaid) and event.seat == me}
    for seat, face in cast.items():
        own = [leg for leg in legs if leg.seat == seat]
        spent = sum(len(leg.laid) for leg in own)
        if any(danger_ahead(move.before, leg.end, [leg.card.direction]) for leg in own):
            yield Cue(seat, "close")
        if spent and not move.after.stocks[seat]:
            yield Cue(seat, "broke")
        if not spent and any(mine.intersection(leg.path) for leg in own):
            yield Cue(seat, "ride")
        if own and _shows_its_habit(face, own, legs):
            yield Cue(seat, "habit")


def _shows_its_habit(bot: str, own: Sequence[Leg], legs: Sequence[Leg]) -> bool:
    match bot:
        case "reckless":
            return any(len(leg.laid) >= 2 for leg in own)
        case "careful":
            return all(leg.card.steps == 1 for leg in own)
        case "miser":
            return not any(leg.laid for leg in own)
        case "trapper":
            return any(leg in own and after.laid for leg, after in pairwise(legs))
    return any(leg.card.steps > 1 for leg in own)
