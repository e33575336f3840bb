"""How things stand in a level: all that its goals and questions look at."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple, Protocol

from ...engine import Card, Square, State
from ...engine.events import Event, Fall
from ...text import tr

# What a chance can be of. Any other event is a square, on which Pedro ends the turn.
I_FALL, ANYBODY_FALLS = "you", "anybody"
MAX_DEALS = 2_000  # three players with full hands make 1,728
_OPTIONS = 6


class Chance(NamedTuple):
    """Never reduced, so that it shows what was counted."""

    hits: int
    of: int

    @staticmethod
    def parse(id_: str) -> "Chance":
        return Chance(*map(int, id_.split("/")))

    @property
    def id(self) -> str:
        return f"{self.hits}/{self.of}"

    @property
    def label(self) -> str:
        return tr("{hits} in {of}", hits=self.hits, of=self.of)


def to_choose_from(truth: Chance, *misread: Chance) -> list[Chance]:
    """The truth, what misreadings give, and others by lot, so that no place gives it away."""
    others = Random(truth.id).sample(range(truth.of + 1), min(_OPTIONS, truth.of + 1))
    hits = dict.fromkeys([truth.hits, *(chance.hits for chance in misread), *others])
    return [Chance(n, truth.of) for n in sorted([*hits][:_OPTIONS])]


class Situation(Protocol):
    @property
    def names(self) -> Sequence[str]: ...

    @property
    def me(self) -> int: ...

    @property
    def state(self) -> State: ...

    @property
    def events(self) -> Sequence[Event]: ...

    @property
    def fall(self) -> Fall | None: ...

    @property
    def over(self) -> bool: ...

    @property
    def stops(self) -> Sequence[Square]: ...

    @property
    def my_cards(self) -> tuple[Card, ...]: ...

    @property
    def risks(self) -> Mapping[tuple[Card, ...], Chance]: ...

    def chance(self, event: str) -> Chance: ...

    def misread(self) -> Sequence["Situation"]: ...

    def played_out(self) -> "Situation": ...
