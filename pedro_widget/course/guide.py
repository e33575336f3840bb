"""What the guided first game says, the first time that each thing happens."""

from ..engine import State
from ..engine.events import Bite, CardShown, Event, Fall, HandsRefilled, Pay, StoneLaid
from ..text import Message

TIPS = {
    "start": Message("A real game has no flag: just don’t drop Pedro! Pick a card, then play it."),
    "reveal": Message(
        "Everybody chose in secret. Now the cards turn over, starting at the sombrero."
    ),
    "stone": Message(
        "Open water costs a stone, paid by whoever played the card. The stone stays for good."
    ),
    "later": Message("The sombrero moved on, so others go first. “What if…?” tries their cards."),
    "poor": Message("You are running out of stones. The island and laid stones are still free."),
    "fall": Message(
        "A fall! Whoever played this card is to blame. Pedro stays on the last safe square."
    ),
    "idle": Message("After a fall no more cards walk, but they still count as played."),
    "bite": Message("Whoever made Pedro fall takes a piranha. A second piranha loses the game."),
    "pay": Message("Spare stones go back, and kept cards earn new ones. So keep your 1s!"),
    "refill": Message(
        "All hands are empty, so everybody takes 12 cards back. No stones are paid for that."
    ),
    "danger": Message("You have one piranha. If you drop Pedro again, you lose!"),
}


def topics(moment: Event | None, state: State, me: int) -> list[str]:
    """The tips that fit an event; or, with None, the choice of a card."""
    match moment:
        case CardShown(walks=walks):
            return ["reveal" if walks else "idle"]
        case StoneLaid():
            return ["stone"]
        case Fall():
            return ["fall"]
        case Bite():
            return ["bite"]
        case Pay():
            return ["pay"]
        case HandsRefilled():
            return ["refill"]
        case None if state.faller is None and state.loser is None:
            fits = {
                "start": True,
                "later": state.sombrero != me,
                "poor": state.stocks[me] <= 1,
                "danger": state.bites[me] == 1,
            }
            return [topic for topic, fit in fits.items() if fit]
    return []
