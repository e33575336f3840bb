"""The exercises of the bots unit, in the order that they are asked. A file for each notebook."""

from collections.abc import Sequence

from ...learning.questions.exercise import Exercise
from . import evidence as proof
from . import fair_fight, safe_cards, stones

EXERCISES: Sequence[Exercise] = (
    *safe_cards.EXERCISES,
    *stones.EXERCISES,
    *fair_fight.EXERCISES,
    *proof.EXERCISES,
)
