"""Looking back: what a seat's choice gave away in each turn, and what was luck."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ...base.slow import spend
from ...engine import Card
from ...engine.events import Fall
from ...game import Turn
from ...game.names import shown_name
from ...game.narration import named
from ...text import percent, tr

if TYPE_CHECKING:
    from ..analysis.study import Prospect, Rivals

CLEARLY = 0.6  # a choice is clearly better by this share of a fall,
RISKIER = 0.15  # or if it is better at all, and its risk is lower by this much
LIKELY = 0.5


class TurnNote(NamedTuple):
    played: "Prospect"
    best: "Prospect"
    fell: bool
    rival: str  # the next seat's name
    reader: str = ""  # the name of a trapper whose cards were aimed at this choice

    @property
    def avoidable(self) -> bool:
        return self.rash or self.best.value - self.played.value >= CLEARLY

    @property
    def rash(self) -> bool:
        return self.played.risk - self.best.risk >= RISKIER

    @property
    def verdict(self) -> str:
        if self.rash and self.fell and self.reader:
            return tr("{name} guessed your choice.", name=shown_name(self.reader))
        if self.rash:
            return tr("A bad choice.") if self.fell else tr("A lucky escape.")
        if self.avoidable:
            return tr("There was a better choice.")
        if self.fell:
            return tr("No good way out.") if self.played.risk >= LIKELY else tr("Bad luck.")
        return tr("A sound choice.")

    @property
    def reason(self) -> str:
        played, best = self.played, self.best
        ran = {"cards": named(played.cards), "risk": percent(played.risk)}
        if self.rash:
            safest = {"safest": named(best.cards), "least": percent(best.risk)}
            return tr("{cards} had a risk of {risk}; {safest} had {least}.", **ran, **safest)
        if self.avoidable and best.trap > LIKELY >= played.trap:
            trap = {"cards": named(best.cards), "name": shown_name(self.rival)}
            return tr("After {cards}, {name} would probably have fallen.", **trap)
        if self.avoidable:
            return tr("{cards} would have left you better placed.", cards=named(best.cards))
        if played.risk:
            return tr("{cards} had a risk of {risk}, and nothing was clearly better.", **ran)
        return tr("{cards} had a risk of {risk}.", **ran)


def review(history: Sequence[Turn], seat: int, rivals: "Rivals") -> list[TurnNote]:
    """A note for each move in which cards were played."""
    notes = []
    for number, move in enumerate(history):
        spend(done=number / len(history))
        notes += [_note(move, seat, rivals)] if move.cards else []
    return notes


def _note(move: Turn, seat: int, rivals: "Rivals") -> TurnNote:
    # Late, since the screens import this module, and no NumPy.
    from ..analysis.plans import plans
    from ..analysis.study import study

    view = move.before.view(seat)
    found = study(view, rivals)
    # Whoever played what its habit never would was not that bot, in this turn.
    strays = [other for other, mix in found.expected.items() if not mix.get(_cards_of(move, other))]
    if strays:
        rivals = [None if other in strays else name for other, name in enumerate(rivals)]
        found = study(view, rivals)
    mine = _cards_of(move, seat)
    played = next(one for one in found.prospects if one.cards == mine)
    fell = any(isinstance(event, Fall) and event.seat == seat for event in move.events)
    before, reader = (seat - 1) % view.players, ""
    if fell and rivals[before] == "trapper" and view.order.index(before) < _last_place(move, seat):
        # A trap is set for the choices that look safe.
        risks = {plan.cards: plan.risk for plan in plans(view)}
        if risks[mine] - min(risks.values()) < RISKIER and played.risk - risks[mine] >= LIKELY:
            reader = move.names[before]
    return TurnNote(played, found.best, fell, move.names[(seat + 1) % view.players], reader)


def _cards_of(move: Turn, seat: int) -> tuple[Card, ...]:
    laid = zip(move.before.order, move.cards, strict=True)
    return tuple(card for owner, card in laid if owner == seat)


def _last_place(move: Turn, seat: int) -> int:
    return max(place for place, owner in enumerate(move.before.order) if owner == seat)
