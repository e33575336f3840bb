"""The ways in which one table differs from another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..art.marks import Mark
from ..engine.events import Event

COUNTERS = frozenset({"stones", "bites", "sombrero", "pay"})


@dataclass(frozen=True, kw_only=True)
class Options:
    frame: str = "table"  # or "exercise", where the question stands over the board
    seats_by_board: bool = False  # the column beside it is needed for something tall
    look: str = ""  # classes for the style sheet
    counters: frozenset[str] = COUNTERS  # those whose rules are known
    marks: Sequence[Mark] = ()  # always on the board
    open_hands: Sequence[int] = ()  # in a lesson, the seats whose hands lie open; else all do
    previews: bool = True  # a picked card shows what it would do, and others' can be guessed
    one_tap: bool = False  # picking a single card plays it
    hands_over: bool = True  # people who share the device hide their cards from each other
    coached: bool = False  # odds and hints are on offer
    on_hint: Callable[[], object] = lambda: None
    lesson: bool = False  # only the cards dealt, no stop for the pay-out, no choice of speed
    narrated: bool = True  # while a move plays, the prompt tells it; or else stays as it was
    remarks: bool = True  # the cast has its say
    tip: Callable[[Event], str] = lambda _: ""  # a move waits at each tip until it has been read
