"""The coach's note on one turn. Every screen that judges a move says it in these words."""

from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Literal

from ...engine import Card
from ...engine.events import Fall
from ...game import Turn
from ...game.names import about, shown_name
from ...game.narration import card_name, named
from ...text import Message, percent, tr

if TYPE_CHECKING:
    from ..analysis.study import Prospect

TRAPPERS = ("trapper", "reader")  # the rivals who aim at the next seat

_SPLASHES = {
    "edge": Message("{card} took Pedro over the edge."),
    "piranha": Message("{card} took Pedro to a piranha."),
    "water": Message("There were too few stones for {card}."),
}


class Judgement(Enum):
    """What there is to say of a choice: its verdict, and the headline."""

    GUESSED = "read", Message("{name} guessed that choice.")
    TRAPPED = "read", Message("{name} had set a trap.")
    HABIT = "read", Message("{name} kept to a habit.")
    BLUNDER = "mistake", Message("That was sure to fall.")
    RISKY = "mistake", Message("That was too risky.")
    ESCAPE = "mistake", Message("A lucky escape.")
    MISSED_TRAP = "mistake", Message("There was a trap to set.")
    COSTLY = "mistake", Message("That cost too many stones.")
    UNPAID = "mistake", Message("That used up cards that pay.")
    WEAK = "mistake", Message("There was a better choice.")
    UNLUCKY = "unlucky", Message("Bad luck.")
    CORNERED = "forced", Message("No good way out.")
    LAST_CARD = "forced", Message("Only one card was left.")
    TRAP = "good", Message("A trap that worked!")
    DODGE = "good", Message("A good dodge!")
    BLUFF = "good", Message("A good bluff!")
    SACRIFICE = "good", Message("A fall, but no mistake.")
    TEXTBOOK = "good", Message("Good, but not against this rival.")
    SOUND = "good", Message("A sound choice.")


@dataclass(frozen=True, repr=False)
class TurnNote:
    move: int  # its index in the history
    turn: Turn
    seat: int
    judgement: Judgement
    played: "Prospect"
    best: "Prospect"  # what Hint gives
    lost: float  # of the chance of not losing, by the choice
    luck: float  # what the others' cards then added to that chance
    rival: int  # the seat that the words name
    # After a fall, the best choice that would not have fallen. After a dodge, the one that would.
    instead: tuple[Card, ...] = ()

    def __repr__(self) -> str:
        return f"<Move {self.move}, {self.verdict}: {self.headline} {self.reason}>"

    @property
    def verdict(self) -> Literal["good", "mistake", "read", "unlucky", "forced"]:
        return self.judgement.value[0]

    @property
    def avoidable(self) -> bool:
        return self.verdict in ("mistake", "read")

    @property
    def improvable(self) -> bool:
        """Another choice was clearly better, at least against these rivals."""
        return self.avoidable or self.judgement is Judgement.TEXTBOOK

    @property
    def fall(self) -> Fall | None:
        return fall_of(self.turn, self.seat)

    @property
    def chance(self) -> float:
        """Of not losing the game, once the turn is over."""
        return self.played.value + self.luck

    @property
    def headline(self) -> str:
        return tr(self.judgement.value[1], name=self._rival_name)

    @property
    def reason(self) -> str:
        if self.fall and self.instead and (self.instead == self.best.cards or not self.avoidable):
            safe = tr("{cards} would have been safe.", cards=named(self.instead))
            return f"{self._cause} {safe}"
        if self.avoidable and self.fall:
            bet = Message("{cards} would have fallen too, but was the better bet.")
            return f"{self._cause} {tr(bet, cards=named(self.best.cards))}"
        return self._cause

    @property
    def _rival_name(self) -> str:
        return shown_name(self.turn.names[self.rival])

    @property
    def _cause(self) -> str:
        name, best = self._rival_name, self.best
        cards, risk = named(self.played.cards), percent(self.played.risk)
        match self.judgement:
            case Judgement.GUESSED if self.fall and self.fall.cause == "water":
                line = Message("{cards} looked safe, so {name} made it cost too many stones.")
                return tr(line, cards=cards, name=name)
            case Judgement.GUESSED:
                return tr("{cards} looked safe, so {name} set a trap.", cards=cards, name=name)
            case Judgement.HABIT:
                return tr(
                    "Against that habit, {cards} had a risk of {risk}.", cards=cards, risk=risk
                )
            case Judgement.ESCAPE:
                safest = {"cards": cards, "safest": named(best.cards), "least": percent(best.risk)}
                return tr(
                    "{cards} had a risk of {risk}; {safest} had {least}.", risk=risk, **safest
                )
            case Judgement.MISSED_TRAP:
                return about(
                    self.turn.names[self.rival],
                    Message("After {cards}, you would probably have fallen."),
                    Message("After {cards}, {name} would probably have fallen."),
                    cards=named(best.cards),
                )
            case Judgement.COSTLY:
                return tr("{cards} would have cost fewer.", cards=named(best.cards))
            case Judgement.UNPAID:
                return tr("{cards} would have kept more for the pay-out.", cards=named(best.cards))
            case Judgement.WEAK | Judgement.TEXTBOOK if not self.fall:
                return tr("{cards} gave a better chance of winning.", cards=named(best.cards))
            case Judgement.UNLUCKY if self.played.risk:
                return tr(
                    "{cards} had a risk of {risk}, but it was a fair choice.",
                    cards=cards,
                    risk=risk,
                )
            case Judgement.TRAP:
                return about(
                    self.turn.names[self.rival],
                    Message("{cards} was the trap, and you fell in."),
                    Message("{cards} was the trap, and {name} fell in."),
                    cards=cards,
                )
            case Judgement.DODGE:
                return tr(
                    "{cards} looked safe, but {name} had set a trap for it.",
                    cards=named(self.instead),
                    name=name,
                )
            case Judgement.BLUFF:
                return tr("{cards} looked risky, so it was hard to guess.", cards=cards)
        if fall := self.fall:
            return tr(_SPLASHES[fall.cause], card=card_name(fall.card))
        return tr("{cards} had a risk of {risk}.", cards=cards, risk=risk)


def fall_of(turn: Turn, seat: int) -> Fall | None:
    return next((e for e in turn.events if isinstance(e, Fall) and e.seat == seat), None)
