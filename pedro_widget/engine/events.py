"""What happens in a move, in order. Stories, animations and grading all read these."""

from dataclasses import dataclass, field

from .cards import Card
from .rules import Lot
from .squares import Square
from .walking import Cause


@dataclass(frozen=True, slots=True)
class CardShown:
    seat: int
    card: Card
    walks: bool  # False after a fall: the card still counts as played


@dataclass(frozen=True, slots=True)
class StoneLaid:
    seat: int
    square: Square


@dataclass(frozen=True, slots=True)
class Step:
    seat: int
    square: Square


@dataclass(frozen=True, slots=True)
class Fall:
    seat: int
    card: Card
    cause: Cause
    square: Square  # the last safe one, where Pedro stays
    into: Square | None  # None over the edge


@dataclass(frozen=True, slots=True)
class Bite:
    seat: int
    square: Square | None  # None when no piranha was left to take
    bites: int


@dataclass(frozen=True, slots=True)
class Pay:
    seat: int
    hand: tuple[Card, ...]
    earned: int
    paid: int  # 0 when the supply could not pay everybody
    kept: int  # leftover stones, where the rules let them stay
    lots: tuple[Lot, ...] = field(default=(), repr=False, compare=False)  # one for each earned


@dataclass(frozen=True, slots=True)
class HandsRefilled:
    pass


@dataclass(frozen=True, slots=True)
class SombreroPassed:
    seat: int


@dataclass(frozen=True, slots=True)
class GameOver:
    loser: int


Event = CardShown | StoneLaid | Step | Fall | Bite | Pay | HandsRefilled | SombreroPassed | GameOver
