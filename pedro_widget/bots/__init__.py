"""The bots. A bot is a function `bot(view, rng)` that returns one card."""

from .rivals import careful, miser, reader, reckless, shark, trapper

__all__ = ["careful", "miser", "reader", "reckless", "shark", "trapper"]


def __dir__() -> list[str]:
    return __all__
