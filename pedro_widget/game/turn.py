"""One move of a game's history."""

from dataclasses import dataclass

from ..engine import Card, Square, State
from ..engine.events import Event
from ..text import Message
from .names import about
from .narration import narrate


@dataclass(frozen=True, repr=False)
class Turn:
    """Cards that were played, or a piranha that was taken. Shown, it tells its story."""

    names: tuple[str, ...]
    before: State
    after: State
    events: tuple[Event, ...]
    cards: tuple[Card, ...] = ()
    taken: Square | None = None

    def __repr__(self) -> str:
        lines = list(narrate(self.events, self.names))
        if self.after.faller is not None:
            lines.append(
                about(
                    self.names[self.after.faller],
                    Message("You must take a piranha."),
                    Message("{name} must take a piranha."),
                )
            )
        return "\n".join(lines)
