"""What marking an answer gives."""

from typing import Any, Literal, NamedTuple

from .staging import Staging

# Only "wrong" is a miss. "unclear" could not be read, or was rounded too far.
Status = Literal["right", "wrong", "unclear", "blank"]


class Marked(NamedTuple):
    status: Status
    reason: str = ""
    given: str = ""  # the answer, in short
    staging: Staging | None = None  # what to show, if more than the question did
    lines: tuple[str, ...] = ()  # of the pupil's own code
    printed: str = ""  # by the pupil's function
    answer: Any = None  # as it was read
