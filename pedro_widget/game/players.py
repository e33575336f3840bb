"""The players of a position, written one to a line: `Monkey: 2 stones, sombrero, plays U3 L1`."""

import re
from dataclasses import dataclass, replace

from ..engine import DECK, Card, PedroError
from ..engine.errors import quoted
from .names import read_name

_CLAUSES = "'3 stones', '1 bite', 'holds U1 R2', 'plays U1 R2', 'sombrero' or 'fell'"


@dataclass(frozen=True)
class Player:
    name: str
    stones: int | None = None  # None for the rules' starting stones
    bites: int = 0
    holds: tuple[Card, ...] = DECK
    plays: tuple[Card, ...] = ()  # a script; without one, a rival plays whatever hurts most
    sombrero: bool = False
    fell: bool = False  # and must take a piranha first


def read_players(text: str) -> list[Player]:
    return [_player(line) for line in re.split(r"[\n;]", text) if line.strip()]


def read_cards(text: str) -> tuple[Card, ...]:
    """Cards in a row, each with its number last: "U1 R2" or "up 1 right 2"."""
    return tuple(Card.parse(card) for card in re.findall(r"\S\D*\d*", text))


def _player(line: str) -> Player:
    name, _, clauses = line.partition(":")
    player = Player(read_name(name))
    for clause in filter(str.strip, clauses.split(",")):
        match clause.lower().split():
            case [number, "stone" | "stones"] if re.fullmatch("[0-9]{1,3}", number):
                player = replace(player, stones=int(number))
            case [number, "bite" | "bites"] if re.fullmatch("[0-9]{1,3}", number):
                player = replace(player, bites=int(number))
            case ["holds", *cards] if cards:
                held = read_cards(" ".join(cards))
                if len(set(held)) < len(held):
                    raise PedroError(f"{player.name} holds a card twice. A hand has one of each.")
                player = replace(player, holds=tuple(card for card in DECK if card in held))
            case ["plays", *cards] if cards:
                player = replace(player, plays=read_cards(" ".join(cards)))
            case ["sombrero"]:
                player = replace(player, sombrero=True)
            case ["fell"]:
                player = replace(player, fell=True)
            case _:
                raise PedroError(
                    f"The line for {player.name} says {quoted(clause.strip())}. "
                    f"Write {_CLAUSES}, with commas between them."
                )
    return player
