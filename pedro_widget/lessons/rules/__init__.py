"""The exercises of the rules unit. Their positions are dealt at random, so a miss gets a new one.

`lessons` says what each asks, `cases` deals, and `asks` and `slips` answer and diagnose.
"""

from .drills import DRILLS

EXERCISES = [drill.exercise() for drill in DRILLS]
