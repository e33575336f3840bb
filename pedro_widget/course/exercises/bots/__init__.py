"""The exercises of the bots unit, in the order that they are asked. A file for each notebook."""

from collections.abc import Sequence

from ..exercise import Exercise
from . import fair_fight, proof, safe_cards, stones

EXERCISES: Sequence[Exercise] = (
    *safe_cards.EXERCISES,
    *stones.EXERCISES,
    *fair_fight.EXERCISES,
    *proof.EXERCISES,
)
