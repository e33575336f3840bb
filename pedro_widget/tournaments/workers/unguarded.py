"""A bot that is asked in this very process, with no guard."""

import random
import sys
from collections.abc import Mapping
from random import Random

from ...bots.asking import Bot, card_from, piranha_from
from ...engine import Card, Square, State
from .jobs import Moves


class Unguarded:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self._rngs: dict[int, Random] = {}
        self._chosen: dict[int, tuple[Card, ...]] = {}

    def sit(self, _state: State, seeds: Mapping[int, int]) -> None:
        self._rngs = {seat: Random(seed) for seat, seed in seeds.items()}

    def ask(self, state: State, seat: int, _moves: Moves, _answers: int) -> None:
        self._state, self._chosen[seat] = state, getattr(state, "chosen", ())  # a probe has a view

    def answer(self, seat: int) -> Card | Square:
        view, rng = self._state.view(seat, self._chosen[seat]), self._rngs[seat]
        if view.faller is not None:
            return piranha_from(self.bot, view, rng)
        self._chosen[seat] = (card := card_from(self.bot, view, rng),)
        return card


def seed_modules(seed: int) -> None:
    """Pupils use the `random` module and NumPy's as much as their own rng."""
    random.seed(seed + 1)  # or it would repeat that rng
    seed_numpy(seed)


def seed_numpy(seed: int) -> None:
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(seed % 2**32)
