"""The points on which editions of the game differ."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from ..base.errors import PedroError, quoted, unknown, whole_number
from .cards import Card

MIN_PLAYERS, MAX_PLAYERS = 2, 6
MAX_SUPPLY = 1_000_000

Lot = tuple[Card, ...]  # cards that earn one stone together


@dataclass(frozen=True, kw_only=True)
class Rules:
    """House rules. The defaults are those of the boxed game."""

    twos_pay: bool = True
    keep_leftovers: bool = False
    double_card_duel: bool = True
    supply: int | None = 100
    starting_stones: int = 4
    bites_to_lose: int | None = None

    def __post_init__(self) -> None:
        for name in ("twos_pay", "keep_leftovers", "double_card_duel"):
            if not isinstance(value := getattr(self, name), bool):
                raise PedroError(f"{name} must be True or False, not {quoted(value)}.")
        whole_number("starting_stones", self.starting_stones, 0, 1_000)
        if self.supply is not None:
            whole_number("supply", self.supply, 0, MAX_SUPPLY)
        if self.bites_to_lose is not None:
            whole_number("bites_to_lose", self.bites_to_lose, 1, 1_000)

    def pay(self, hand: Iterable[str]) -> int:
        """The stones that these cards earn when they are still in hand after a fall."""
        steps = [(card if isinstance(card, Card) else Card.parse(card)).steps for card in hand]
        return steps.count(1) + (steps.count(2) // 2 if self.twos_pay else 0)

    def lots(self, hand: Sequence[Card]) -> tuple[Lot, ...]:
        """The cards behind each stone of `pay`. The rest of the hand earns nothing."""
        twos = [card for card in hand if card.steps == 2 and self.twos_pay]
        pairs = zip(twos[::2], twos[1::2], strict=False)
        return (*((card,) for card in hand if card.steps == 1), *pairs)


PRESETS = MappingProxyType(
    {
        "standard": Rules(),
        "online": Rules(supply=None),
        "simple": Rules(twos_pay=False, keep_leftovers=True, double_card_duel=False),
    }
)


def read_rules(rules: Rules | str) -> Rules:
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str) and (preset := PRESETS.get(rules.strip().lower())):
        return preset
    raise unknown("rules preset", rules, PRESETS)
