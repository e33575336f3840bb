"""The exercises of the chance unit, in the order that they are asked."""

from collections.abc import Sequence

from .exercise import Exercise

EXERCISES: Sequence[Exercise] = ()
