"""What comes of a try at any question."""

from typing import Any, Literal, NamedTuple

from .exercise import Words, said
from .staging import Staging

# Only "wrong" is a miss. "unclear" could not be read, or was rounded too far.
Status = Literal["right", "wrong", "unclear", "blank"]


class Verdict(NamedTuple):
    status: Status
    diagnosis: Words = ""  # why it is not right
    given: str = ""  # the answer, in short
    staging: Staging | None = None  # what to show, if more than the question did
    lines: tuple[str, ...] = ()  # of the pupil's own code
    printed: str = ""  # by the pupil's function
    answer: Any = None  # as it was read
    misreading: str | None = None  # a key of MISREADINGS
    heading: Words = ""  # put off, like the diagnosis, since the language may change

    @property
    def won(self) -> bool:
        return self.status == "right"

    @property
    def decided(self) -> bool:
        return self.status in ("right", "wrong")

    @property
    def headline(self) -> str:
        return said(self.heading)

    @property
    def reason(self) -> str:
        return said(self.diagnosis)
