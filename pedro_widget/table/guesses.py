"""Owl shows its notes: after a turn what it had guessed, and at the end what gave you away."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import htpy as h

from ..art.html import face
from ..base.slow import slowly
from ..engine import Card, State
from ..engine.bare_state import PastTurn
from ..game.names import shown_name
from ..game.narration import named
from ..page.page import Page
from ..text import Message, tr, tr_n
from .layout import Display
from .seats import Lineup, token

if TYPE_CHECKING:
    from ..bots.coach.tells import Tell

OWL = "reader"
History = tuple[PastTurn[State], ...]

HABITS = {
    "safe": Message("You pick your safest card"),
    "cheap": Message("You pick the card that looks cheapest"),
    "up": Message("You like going up"),
    "right": Message("You like going right"),
    "down": Message("You like going down"),
    "left": Message("You like going left"),
    "short": Message("You pick your shortest card"),
    "two": Message("You like your 2s"),
    "long": Message("You pick your longest card"),
    "first": Message("You pick the first card in your hand"),
    "last": Message("You pick the last card in your hand"),
    "home": Message("You head for the palm"),
    "shy": Message("You run from the piranhas"),
    "bold": Message("You head for the piranhas"),
    "again": Message("You go the same way as last turn"),
    "back": Message("You go the opposite way to last turn"),
    "copy": Message("You copy a rival's last direction"),
    "undo": Message("You reverse a rival's last direction"),
}


def with_owls_notes(
    ui: Page, display: Display, state: State, lineup: Lineup, people: Sequence[int], fresh: bool
) -> Display:
    """A guess is shown while its turn is `fresh`, and never over a piranha that may be taken."""
    if OWL not in lineup.faces or lineup.options.lesson or not (history := state.history):
        return display
    if state.loser is not None:
        seat = state.loser if lineup.me is None else lineup.me
        if seat not in people:
            return display
        ui.speech.append(_quoted(said := told(_tell(history, seat), lost=seat == state.loser)))
        whose = lineup.me is None and [lineup.who(seat), ": "]
        note = h.div(".pp-tell")[face(OWL), h.p[whose, said], _guessed(ui, history, seat, lineup)]
        return display._replace(controls=[note, display.controls])
    if not fresh or state.faller is not None or not people:
        return display
    clear_of_pedro = "pp-at-the-top" if state.pedro.y > state.board.height // 2 else None
    notes = h.div(class_=["pp-owls-guess", clear_of_pedro])[
        face(OWL), [_guessed(ui, history, seat, lineup) for seat in people]
    ]
    return display._replace(over=[display.over, notes])


def told(tell: "Tell", lost: bool) -> str:
    if tell.habit:
        counted = {"habit": tr(HABITS[tell.habit]), "times": tell.times, "chances": tell.chances}
        return tr("What gave you away? {habit}: {times} times out of {chances}.", **counted)
    count = tr_n(
        "I guessed {right} of your {n} card.",
        "I guessed {right} of your {n} cards.",
        tell.cards,
        right=tell.guessed,
    )
    # A loser may have a habit that Owl does not know, so the praise would teach the wrong thing.
    praise = not (tell.readable or lost)
    verdict = tr("You were hard to read!") if praise else tr("I spotted no single habit.")
    return f"{verdict} {count}"


def _guessed(ui: Page, history: History, seat: int, lineup: Lineup) -> h.Element:
    guess, played = _guess(history, seat), history[-1].cards_of(seat)
    hits = [one == other for one, other in zip(guess, played, strict=True)]
    verdict = tr("Got you!") if all(hits) else tr("Half right.") if any(hits) else tr("I missed!")
    said = f"{tr('I had guessed {cards}.', cards=named(guess))} {verdict}"
    whose = "" if lineup.me is not None else f"{shown_name(lineup.names[seat])}: "
    ui.speech.append(_quoted(whose + said))
    return h.span(
        class_=["pp-guessed", all(hits) and "pp-hit"], role="img", aria_label=whose + said
    )[h.span[whose or tr("My guess:")], map(token, guess), h.b[verdict]]


def _quoted(words: str) -> str:
    return tr("{name}: “{words}”", name=tr("Owl"), words=words)


@lru_cache(128)
def _guess(history: History, seat: int) -> tuple[Card, ...]:
    from ..bots.analysis.reading import guess

    return slowly(guess, history[-1].before, seat)


@lru_cache(32)
def _tell(history: History, seat: int) -> "Tell":
    from ..bots.coach.tells import tell

    return slowly(tell, history, seat)
