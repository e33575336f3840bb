"""How things stand in a level: all that its goals and questions look at."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from ...engine import Card, Square, State
from ...engine.events import Event, Fall
from .chance import Chance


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
