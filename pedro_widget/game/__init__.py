"""A game with names and a history: narration, undo, records and display in a notebook."""

from .game import Game
from .turn import Turn

__all__ = ["Game", "Turn"]
