"""The exercises of the chance unit, in the order that they are asked. A file for each notebook."""

from collections.abc import Sequence

from ...learning.questions.exercise import Exercise
from .counting import COUNTING
from .fairness import FAIRNESS
from .knowing import KNOWING
from .simulating import SIMULATING

EXERCISES: Sequence[Exercise] = (*COUNTING, *SIMULATING, *KNOWING, *FAIRNESS)
