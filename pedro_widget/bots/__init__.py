"""The bots. A bot is a function `bot(view, rng)` that returns one card."""

from .scripts import careful, reckless

__all__ = ["careful", "reckless"]
