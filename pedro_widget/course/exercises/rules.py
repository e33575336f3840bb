"""The exercises of the rules unit, in the order that they are asked."""

from collections.abc import Sequence

from .exercise import Exercise

EXERCISES: Sequence[Exercise] = ()
