"""How things stand in a level: all that its goals and questions look at."""

from collections.abc import Sequence
from typing import Protocol

from ..engine import State
from ..engine.events import Event, Fall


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
