"""A level or a chapter as a widget."""

from collections.abc import Mapping, Sequence

from .base import Reported
from .stage import Stage


class Lesson(Stage):
    """What `lesson` returns. Observe `solved` and `stars`."""

    solved = Reported("It turns true when the learner wins.", False)
    stars = Reported("The learner earns them by winning.", 0)

    def follow(self, won: Mapping[str, int], steps: Sequence[str]) -> None:
        """`won` fills with stars as levels are won. All `steps` must be."""
        self._won, self._steps = won, steps

    def _publish(self) -> None:
        with self.hold_trait_notifications():
            self.set_trait("stars", sum(self._won.get(step, 0) for step in self._steps))
            self.set_trait("solved", all(step in self._won for step in self._steps))

    def __repr__(self) -> str:
        return f"<Lesson: solved={self.solved}, stars={self.stars}>"
