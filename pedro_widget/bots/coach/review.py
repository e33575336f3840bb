"""Looking back: the risk that a seat ran in each turn, and whether it had to."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ...engine.events import Fall
from ...game import Turn
from ...game.narration import named
from ...text import percent, tr

if TYPE_CHECKING:
    from ..analysis.plans import Plan

CLEARLY = 0.15  # a card is clearly better if its risk is lower by this much


class TurnNote(NamedTuple):
    move: int  # its place in the game's history
    played: "Plan"
    safest: "Plan"
    fell: bool

    @property
    def avoidable(self) -> bool:
        return self.played.risk - self.safest.risk >= CLEARLY

    @property
    def verdict(self) -> str:
        if self.avoidable:
            return tr("A bad choice.") if self.fell else tr("A lucky escape.")
        if self.fell:
            return tr("No way out.") if self.safest.risk == 1 else tr("Bad luck.")
        return tr("A sound choice.")

    @property
    def reason(self) -> str:
        ran = {"cards": named(self.played.cards), "risk": percent(self.played.risk)}
        if self.avoidable:
            safest = {"safest": named(self.safest.cards), "least": percent(self.safest.risk)}
            return tr("{cards} had a risk of {risk}; {safest} had {least}.", **ran, **safest)
        if self.played.risk:
            return tr("{cards} had a risk of {risk}, and nothing was clearly safer.", **ran)
        return tr("{cards} had a risk of {risk}.", **ran)


def review(history: Sequence[Turn], seat: int) -> list[TurnNote]:
    """A note for each turn. Risks are against random cards, as `odds` gives them."""
    return [note(history, number, seat) for number, move in enumerate(history) if move.cards]


def note(history: Sequence[Turn], number: int, seat: int) -> TurnNote:
    """The note for one move of the history, in which cards were played."""
    from ..analysis.plans import plans, worry  # late, since the screens import this, and no NumPy

    move = history[number]
    mine = tuple(c for owner, c in zip(move.before.order, move.cards, strict=True) if owner == seat)
    choices = plans(move.before.view(seat))
    return TurnNote(
        number,
        next(plan for plan in choices if plan.cards == mine),
        min(choices, key=lambda plan: (plan.risk, worry(plan))),
        any(isinstance(event, Fall) and event.seat == seat for event in move.events),
    )
