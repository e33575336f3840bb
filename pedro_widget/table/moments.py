"""A move as a play: what the board, the seats and the hand do at each moment of it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import htpy as h

from ..art.expressions import Mood
from ..art.focus import focus, reveal
from ..art.marks import Mark
from ..art.motion import Beat
from ..art.river import SQUARE, centre
from ..art.scene import Scene
from ..art.shots import Shot
from ..art.timeline import worth_playing
from ..engine import Square, State
from ..engine.events import Bite, CardShown, Fall, Pay, Step, StoneLaid
from ..game import Turn
from ..game.narration import sentence, unpaid
from ..text import tr
from . import words
from .layout import Prompt
from .payout import badges, counted
from .seats import Goings, Lineup
from .slots import Slot

MS_PER_CARD = 1180  # A turn without a fall is quickened to this, if it has many steps.
_DOWN_MS, _STONE_MS, _SWIM_MS, _END_MS = 420, 260, 1000, 200

Place = str | Sequence[float]  # a CSS selector, or a point on the board and a width


class Moment(NamedTuple):
    shots: Sequence[Shot]
    state: State
    goings: Goings
    prompt: Prompt
    hand: h.Node = None  # in place of the player's own
    cues: Mapping[str, Any] = {}  # see playback.py


def moments(
    move: Turn, marks: Sequence[Mark], lineup: Lineup, smirks: Mapping[int, Mood]
) -> list[Moment]:
    """`smirks` are the faces that a fall brings, until the pay-out."""
    beats = worth_playing(move.before, move.events, marks)
    opening = Scene.of(move.before, marks)
    play = [*_cards_down(move, opening, lineup), *_walked(move, opening, beats, lineup)]
    if not beats:
        return []
    fall = next((n for n, one in enumerate(play) if isinstance(one.goings.event, Fall)), 0)
    play[fall:] = [one._replace(goings=one.goings._replace(moods=smirks)) for one in play[fall:]]
    last = play[-1]
    play[-1] = last._replace(shots=[*last.shots, Shot(beats[-1].scene, _END_MS)])
    if pays := [event for event in move.events if isinstance(event, Pay)]:
        play += _paid(pays, beats[-1], lineup)
    calm = move.cards and not any(isinstance(event, Fall) for event in move.events)
    return _within(play, MS_PER_CARD * max(len(move.cards), 2)) if calm else play


def _within(play: list[Moment], most_ms: int) -> list[Moment]:
    share = min(most_ms / sum(shot.ms for moment in play for shot in moment.shots), 1)
    return [
        moment._replace(shots=[shot._replace(ms=int(shot.ms * share)) for shot in moment.shots])
        for moment in play
    ]


def _cards_down(move: Turn, scene: Scene, lineup: Lineup) -> Iterator[Moment]:
    if move.cards and not lineup.options.one_tap:  # or else they all lie open
        slots = {place: Slot(look="sliding") for place in range(len(move.cards))}
        shots, prompt = [Shot(scene, _DOWN_MS, "slide")], words.waiting((), ())
        yield Moment(shots, move.before, Goings(slots), prompt, cues={"focus": focus(scene)})


def _walked(move: Turn, scene: Scene, beats: Sequence[Beat], lineup: Lineup) -> Iterator[Moment]:
    open_ = lineup.options.one_tap
    slots = {n: Slot(card, "up") if open_ else Slot() for n, card in enumerate(move.cards)}
    prompt, place, state = Prompt(""), -1, move.before
    for beat in beats:
        said, shots = sentence(event := beat.event, move.names), beat.shots
        cues: dict[str, Any] = {}
        match event:
            case CardShown(_, card, walks):
                slots = {
                    n: Slot(s.card, "up") if s.look == "walking" else s for n, s in slots.items()
                }
                slots[place := place + 1] = Slot(card, "walking" if walks else "idle")
                prompt = Prompt(said) if walks else prompt._replace(more=said)
                box, cues["focus"] = reveal(beat.scene, card)
                cues["prop"] = {"html": str(_large(event, lineup)), "box": [*map(round, box)]}
            case StoneLaid(seat, square):
                prompt = prompt._replace(more=said)
                shots = [Shot(scene, _STONE_MS, "stone"), Shot(beat.scene, 0)]
                cues["flights"] = [_flight("stone", _at(seat, "stock"), _on(square, 1.15))]
            case Bite(seat, Square() as square):
                prompt, shots = Prompt(said), [Shot(beat.scene, _SWIM_MS // 2, "bite")]
                swim = _flight("piranha", _on(square, 1.5), _at(seat, "avatar"))
                cues = {"prop": None}
                on_its_way = cues | {"flights": [swim], "focus": focus(beat.scene, square)}
                shot = Shot(beat.scene, _SWIM_MS, "swim")
                yield Moment([shot], state, Goings(slots, seat), prompt, cues=on_its_way)
            case Step():
                pass
            case _:
                prompt = Prompt(said, tone="bad" if isinstance(event, Fall) else "")
                cues["prop"] = None
        scene, state = beat.scene, beat.state
        goings = Goings(slots, getattr(event, "seat", None), event)
        yield Moment(shots or [Shot(scene, _SWIM_MS)], state, goings, prompt, cues=cues)


def _paid(pays: Sequence[Pay], last: Beat, lineup: Lineup) -> Iterator[Moment]:
    """Old stones go, and new ones are counted out: the player's last, and slowest."""
    state, scene = last.state, last.scene
    in_turn = sorted(pays, key=lambda pay: pay.seat == lineup.me)
    if spare := [pay.seat for pay in pays if state.stocks[pay.seat] > pay.kept]:
        flights = [_flight("stone", _at(seat, "stock"), ".pp-prompt > .pp-icon") for seat in spare]
        state = state._replace(stocks=tuple(pay.kept for pay in sorted(pays, key=_seat)))
        prompt = Prompt(tr("Spare stones go back."))
        shots = [Shot(scene, 600, "slide")]
        yield Moment(shots, state, Goings({}, None, in_turn[0]), prompt, cues={"flights": flights})
    done: list[Pay] = []
    for pay in in_turn:
        ms = 340 if pay.seat == lineup.me else 130
        prompt = words.paid(state.rules, unpaid(pays))
        goings = Goings({}, pay.seat, pay, badges=badges(done, lineup))
        for n in range(pay.paid):
            flight = _flight("stone", f'[data-lot="{n}"]', _at(pay.seat, "stock"))
            hand, cues = counted(pay, lineup, n + 1), {"flights": [flight]}
            yield Moment([Shot(scene, ms, "stone")], state, goings, prompt, hand, cues)
            stocks = [stock + (seat == pay.seat) for seat, stock in enumerate(state.stocks)]
            state = state._replace(stocks=tuple(stocks))
        done.append(pay)
        goings = Goings({}, pay.seat, pay, badges=badges(done, lineup))
        yield Moment([Shot(scene, 380)], state, goings, prompt, counted(pay, lineup, pay.earned))


def _large(shown: CardShown, lineup: Lineup) -> h.Element:
    looks = ["pp-reveal", lineup.colour(shown.seat), not shown.walks and "pp-idle"]
    return h.div(class_=looks)[
        h.span(".pp-token.pp-art-back"),
        h.span(f".pp-token.pp-art-face-{shown.card}"),
        len(lineup.names) > 1 and lineup.avatar(shown.seat),
    ]


def _flight(art: str, start: Place, end: Place) -> dict[str, Place]:
    return {"look": f"pp-art-{art}", "from": start, "to": end}


def _at(seat: int, what: str) -> str:
    return f'[data-seat="{seat}"] .pp-{what}'


def _on(square: Square, squares_wide: float) -> Place:
    return *centre(square), round(squares_wide * SQUARE)


def _seat(pay: Pay) -> int:
    return pay.seat
