"""What the guided first game says, once each. It leaves out what the quick path has taught."""

from ...engine import State
from ...engine.events import CardShown, Event, StoneLaid
from ...text import Message

TIPS = {
    "start": Message("The real game! Keep me dry."),
    "later": Message("Others go first now. “What if…?” tries their cards."),
    "poor": Message("Short of stones? Stay on dry ground."),
    "danger": Message("One more piranha, and you lose!"),
    "stone": Message("Your stone is free for your rivals too."),
    "idle": Message("After a fall, no more cards walk."),
}


def topics(moment: Event | None, state: State, me: int) -> list[str]:
    """The tips that fit an event; or, with None, the choice of a card."""
    match moment:
        case CardShown(walks=False):
            return ["idle"]
        case StoneLaid(seat) if seat == me:
            return ["stone"]
        case None if state.faller is None and state.loser is None:
            fits = {
                "start": True,
                "danger": state.bites[me] == 1,
                "poor": state.stocks[me] <= 1,
                "later": state.sombrero != me,
            }
            return [topic for topic, fit in fits.items() if fit]
    return []
