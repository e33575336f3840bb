"""The exercises of the guessing unit, in the order that they are asked. A file a notebook."""

from collections.abc import Sequence

from ...learning.questions.exercise import Exercise
from .balancing import BALANCING
from .mixing import MIXING
from .replying import REPLYING

EXERCISES: Sequence[Exercise] = (*REPLYING, *MIXING, *BALANCING)
