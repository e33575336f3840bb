"""Moves as a timeline, with the table's HTML for each beat. The browser plays it by itself."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

import htpy as h

from ..art.marks import Mark, Splash
from ..art.motion import Beat
from ..art.timeline import Timeline, timeline, worth_playing
from ..engine import State
from ..engine.events import CardShown, Fall, Step, StoneLaid
from ..game import Turn
from ..game.game import last_fall
from ..game.narration import sentence
from ..game.storage import Storage
from ..text import Message, tr
from .layout import Prompt, tip
from .options import Options
from .page import Page, actions
from .seats import Slot

# Browsers keep the ids, which is why they are capitalised.
_PACES = {"Slow": 1.7, "Normal": 1.0, "Fast": 0.45}
_SPEEDS = {"Slow": Message("Slow"), "Normal": Message("Normal"), "Fast": Message("Fast")}

_SEAMS = '(?=<li |<span class="pp-slots")'

Side = Callable[[State, Mapping[int, Slot], int | None], Mapping[str, h.Node]]


def splash(history: Sequence[Turn]) -> list[Mark]:
    return [Splash.of(fall)] if (fall := last_fall(history)) else []


def playback(history: Sequence[Turn], first: int, options: Options, side: Side) -> Timeline | None:
    """The moves from `first` on. `side` draws the parts beside the board, for one beat."""
    beats: list[Beat] = []
    pages: list[Mapping[str, h.Node]] = []
    for number, move in enumerate(history[first:], first):
        marks = [*options.marks, *(splash(history[:number]) if move.taken else ())]
        beats += (played := worth_playing(move.before, move.events, marks))
        for beat, prompt, slots in _told(move, played):
            seat = getattr(beat.event, "seat", None)
            pages.append({"prompt": prompt.html(), **side(beat.state, slots, seat)})
    if not beats:
        return None
    whole, before, pieces = timeline(beats), dict[str, str](), dict[str, int]()

    def numbered(html: str) -> list[int]:
        """A beat changes one seat or two, so each piece of HTML is sent once."""
        return [pieces.setdefault(one, len(pieces)) for one in re.split(_SEAMS, html)]

    for entry, beat, page in zip(whole["beats"], beats, pages, strict=True):
        if advice := options.tip(beat.event):
            entry |= {"waits": True, "say": f"{advice} {tr('Press “Go on”.')}"}
        go_on = _own_button("resume", tr("Go on"), "primary beckon")
        nodes = {**page, "tip": advice and tip(advice, go_on)}
        parts = {name: str(h.fragment[node]) for name, node in nodes.items()}
        if changed := {name: html for name, html in parts.items() if html != before.get(name)}:
            entry["parts"], before = {name: numbered(html) for name, html in changed.items()}, parts
    return whole | {"html": list(pieces)}


def _told(move: Turn, beats: Sequence[Beat]) -> Iterator[tuple[Beat, Prompt, dict[int, Slot]]]:
    slots = {place: Slot() for place in range(len(move.cards))}
    prompt, place = Prompt(""), -1
    for beat in beats:
        said = sentence(event := beat.event, move.names)
        match event:
            case CardShown(_, card, walks):
                slots = {
                    n: Slot(s.card, "up") if s.look == "walking" else s for n, s in slots.items()
                }
                slots[place := place + 1] = Slot(card, "walking" if walks else "idle")
                prompt = Prompt(said) if walks else prompt._replace(more=said)
            case StoneLaid():
                prompt = prompt._replace(more=said)
            case Step():
                pass
            case _:
                prompt = Prompt(said, tone="bad" if isinstance(event, Fall) else "")
        yield beat, prompt, slots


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
        "speed",
    )


def controls(ui: Page, storage: Storage | None) -> h.Element:
    """Shown only while a move plays."""
    speeds = speed_switch(ui, storage) if storage else None
    return h.div(data_playing=True)[actions(speeds, _own_button("skip", tr("Skip")))]


def _own_button(name: str, label: str, kind: str = "") -> h.Element:
    """One that the browser answers by itself."""
    return Page().button(name, label, lambda: None, kind, focus=True)


def _speed(storage: Storage) -> str:
    return chosen if (chosen := storage.read("speed")) in _PACES else "Normal"
