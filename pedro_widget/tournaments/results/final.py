"""The final: one of the games between the two best, as steps that a browser plays."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import htpy as h

from ...art.expressions import Mood
from ...art.html import icon, portrait, token
from ...art.motion import beats
from ...art.palette import SEATS
from ...art.scene import Scene
from ...art.shots import Shot
from ...art.timeline import Timeline, timeline
from ...engine import State
from ...engine.events import Bite, CardShown, Event, Fall, SombreroPassed, Step, StoneLaid
from ...game import Game, Turn
from ...game.narration import card_name, narrate

CONSIDERED = 40  # games; each has to be replayed


class Look(NamedTuple):
    face: str
    colour: int


class Final(NamedTuple):
    number: int
    game: Game


class _Step(NamedTuple):
    shots: list[Shot]  # the last is the board at rest
    words: list[str]
    state: State
    shown: Sequence[Event] = ()  # of this turn, so far


def choose_final(
    ranked: Sequence[str], games_of: Callable[..., list[int]], game: Callable[[int], Game]
) -> Final | None:
    """A game that was played to its end and that the winner did not lose; of those, the closest."""

    def merit(final: Final) -> tuple[bool, bool, bool, int, int]:
        state, seat = final.game.state, final.game.names.index(ranked[0])
        over, moves = state.loser is not None, len(final.game.history)
        beat_second = state.loser is not None and final.game.names[state.loser] == ranked[1]
        return over, state.loser != seat, beat_second, state.bites[seat], -moves if over else moves

    # At large tables the two may never have met, and a bot that always fails plays no move.
    for rival in ranked[1:]:
        finals = [Final(n, game(n)) for n in games_of(ranked[0], rival)[:CONSIDERED]]
        if watchable := [final for final in finals if final.game.history]:
            return max(watchable, key=merit)
    return None


def script(game: Game, looks: Mapping[str, Look]) -> Timeline:
    """As in art/timeline.py, with a beat for each step, and its `words` and `seats` as HTML."""
    steps = [_Step([Shot(Scene.of(game.opening), 0)], ["Who will fall in?"], game.opening)]
    steps += [step for turn in game.history for step in _steps(turn)]
    if game.state.loser is None:
        ending = "The game stopped here, by a forfeit or at the limit of turns."
        steps.append(_Step([Shot(Scene.of(game.state), 0)], [ending], game.state))
    seated = _unlike([looks[name] for name in game.names])
    whole, seats = timeline([step.shots for step in steps]), dict[str, int]()
    for beat, step in zip(whole["beats"], steps, strict=True):
        beat["shots"][-1]["ms"] = 600 + 8 * len("".join(step.words))  # time to read them
        beat["words"] = str(h.fragment[[h.p[line] for line in step.words]])
        drawn = (str(_seat(step, n, name, seated[n])) for n, name in enumerate(game.names))
        beat["seats"] = [seats.setdefault(html, len(seats)) for html in drawn]
    return whole | {"seats": [*seats]}


def _steps(turn: Turn) -> Iterator[_Step]:
    """One for each card and each bite, and one for what follows off the board."""
    on_board = [e for e in turn.events if isinstance(e, CardShown | StoneLaid | Step | Fall | Bite)]
    played = [*beats(turn.before, on_board)]
    starts = [n for n, event in enumerate(on_board) if isinstance(event, CardShown | Bite)]
    for start, end in zip(starts, [*starts[1:], len(played)], strict=True):
        last, words = played[end - 1], [*narrate(on_board[start:end], turn.names)]
        shots = [shot for beat in played[start:end] for shot in beat.shots]
        yield _Step([*shots, Shot(last.scene, 0)], words, last.state, on_board[:end])
    if rest := [e for e in turn.events if e not in on_board and not isinstance(e, SombreroPassed)]:
        yield _Step([Shot(Scene.of(turn.after), 0)], [*narrate(rest, turn.names)], turn.after)


def _unlike(looks: Sequence[Look]) -> list[Look]:
    """Each keeps the colour that it has in the standings, unless a neighbour wears that too."""
    worn = [look.colour for look in looks]
    free = (colour for colour in range(len(SEATS)) if colour not in worn)
    return [
        look._replace(colour=next(free)) if look.colour in worn[:seat] else look
        for seat, look in enumerate(looks)
    ]


def _seat(step: _Step, seat: int, name: str, look: Look) -> h.Element:
    state = step.state
    cards = [e.card for e in step.shown if isinstance(e, CardShown) and e.seat == seat]
    stock, bites = state.stocks[seat], state.bites[seat]
    places = min(state.bites_to_lose, 5)
    return h.li(class_=f"pp-seat-{look.colour}")[
        h.div(".cards")[[token(card, card_name(card)) for card in cards]],
        h.div(".head")[
            portrait(*look, _mood(step, seat)),
            state.sombrero == seat and icon("sombrero"),
        ],
        h.bdi[name],
        h.div(".counters", role="img", aria_label=f"Stones: {stock}. Bites: {bites}.")[
            h.b[stock],
            icon("stone"),
            [icon("piranha", "" if n < bites else "ghost") for n in range(places)],
        ],
    ]


def _mood(step: _Step, seat: int) -> Mood:
    if step.state.loser is not None:
        return "bitten" if step.state.loser == seat else "triumphant"
    for event in step.shown:
        if isinstance(event, Fall):
            return "worried" if event.seat == seat else "smug"
        if isinstance(event, Bite):
            return "bitten" if event.seat == seat else "smug"
    return "calm"
