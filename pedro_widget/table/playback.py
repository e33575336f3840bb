"""Moves as a timeline, with the table's HTML for each beat. The browser plays it by itself.

Beside its shots, a beat may have:

- `parts`: for each part of the page that changes, the numbers of its pieces in `html`;
- `focus`, as in art/focus.py, and `prop`: HTML that stands in a `box` on the board until the next;
- `flights`: art that flies `from` one place `to` another while the beat lasts;
- `waits`, for "Go on", and `say`, for a screen reader.
"""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

import htpy as h
from markupsafe import Markup

from ..art.marks import Mark, Splash
from ..art.timeline import Timeline, timeline
from ..base.storage import Storage
from ..engine import State
from ..game import Turn
from ..game.game import last_fall
from ..page.page import Page, actions
from ..text import Message, tr
from .layout import tip
from .moments import Moment, moments
from .outguessing import smirks
from .seats import Lineup

# Browsers keep the ids, which is why they are capitalised.
_PACES = {"Slow": 1.7, "Normal": 1.0, "Fast": 0.45}
_SPEEDS = {"Slow": Message("Slow"), "Normal": Message("Normal"), "Fast": Message("Fast")}

_SEAMS = '(?=<li |<bdi |<span class="pp-(?:slots|counters|lot|card|remaining|suit))'


def splash(history: Sequence[Turn]) -> list[Mark]:
    return [Splash.of(fall)] if (fall := last_fall(history)) else []


def playback(
    history: Sequence[Turn], first: int, lineup: Lineup, hand: Callable[[State], h.Node]
) -> Timeline | None:
    """The moves from `first` on. `hand` draws the player's cards, which cannot be pressed."""
    options, play = lineup.options, list[Moment]()
    for number, move in enumerate(history[first:], first):
        marks = [*options.marks, *(splash(history[:number]) if move.taken else ())]
        play += moments(move, marks, lineup, smirks(history[: number + 1], lineup.faces))
    if not play:
        return None
    whole, before, pieces = timeline([m.shots for m in play]), dict[str, str](), dict[str, int]()

    hands = {moment.state.hands: moment.state for moment in play}
    held = {cards: Markup(h.fragment[hand(state)]) for cards, state in hands.items()}

    def numbered(html: str) -> list[int]:
        """A beat changes one seat or two, so each piece of HTML is sent once."""
        return [pieces.setdefault(one, len(pieces)) for one in re.split(_SEAMS, html)]

    for beat, moment, following in zip_longest(whole["beats"], play, play[1:]):
        beat |= moment.cues
        event = moment.goings.event
        done = not (following and following.goings.event is event)
        if advice := options.tip(event) if event and done else "":
            beat |= {"waits": True, "say": f"{advice} {tr('Press “Go on”.')}"}
        nodes: dict[str, h.Node] = {
            **({"prompt": moment.prompt.html()} if options.narrated else {}),
            "seats": lineup.seats(Page(), moment.state, moment.goings),
            "controls": moment.hand or held[moment.state.hands],
            "tip": advice and tip(advice, _own_button("resume", tr("Go on"), "primary beckon")),
        }
        parts = {name: str(h.fragment[node]) for name, node in nodes.items()}
        if changed := {name: html for name, html in parts.items() if html != before.get(name)}:
            beat["parts"], before = {name: numbered(html) for name, html in changed.items()}, parts
    return whole | {"html": list(pieces)}


def pace(storage: Storage) -> float:
    return _PACES[_speed(storage)]


def speed_switch(ui: Page, storage: Storage) -> h.Element:
    labels = {speed: tr(label) for speed, label in _SPEEDS.items()}
    return ui.switch(
        "speed",
        tr("Speed"),
        labels,
        _speed(storage),
        lambda speed: partial(storage.write, "speed", speed),
    )


def controls() -> h.Element:
    """Shown only while a move plays."""
    return h.div(data_playing=True)[actions(_own_button("skip", tr("Skip")))]


def _own_button(name: str, label: str, kind: str = "") -> h.Element:
    """One that the browser answers by itself."""
    return Page().button(name, label, lambda: None, kind, focus=True)


def _speed(storage: Storage) -> str:
    return chosen if (chosen := storage.read("speed")) in _PACES else "Normal"
