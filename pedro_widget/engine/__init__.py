"""The rules of the game, in the standard library only."""

from .board import RIVER, Board
from .cards import DECK, DIRECTIONS, Card
from .rulebook import play, take
from .rules import PRESETS, Rules
from .squares import Square
from .state import State, View
from .walking import Walk

__all__ = [
    "DECK",
    "DIRECTIONS",
    "PRESETS",
    "RIVER",
    "Board",
    "Card",
    "Rules",
    "Square",
    "State",
    "View",
    "Walk",
    "play",
    "take",
]
