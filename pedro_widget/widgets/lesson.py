"""A level or a chapter as a widget."""

from collections.abc import Callable, Mapping, Sequence

from ..art import pieces
from ..art.palette import WATER
from ..art.places import PLACES
from ..art.shapes import Group, box
from ..text import tr, tr_n
from .base import Reported
from .receipt import Receipt
from .stage import Stage
from .still import Still


class Lesson(Stage):
    """What `lesson` returns. Observe `solved` and `stars`."""

    solved = Reported("It turns true when the learner wins.", False)
    stars = Reported("The learner earns them by winning.", 0)

    def follow(
        self,
        won: Mapping[str, int],
        steps: Sequence[str],
        story: Callable[[], Mapping[str, object]] = dict,
    ) -> None:
        """`won` fills with stars as levels are won. All `steps` must be. `story` tells how."""
        self._won, self._steps, self._story = won, steps, story
        self.receipt = self._receipt

    def _receipt(self) -> Receipt:
        stars = {step: self._won.get(step, 0) for step in self._steps}
        won = sum(map(bool, stars.values()))
        sentences = [
            tr_n(
                "Solved: {won} of {n} level.", "Solved: {won} of {n} levels.", len(stars), won=won
            ),
            tr_n("{n} star.", "{n} stars.", sum(stars.values())),
        ]
        facts = {"kind": "lesson", "solved": won == len(stars), "stars": stars, **self._story()}
        return Receipt(" ".join(sentences) if won else "", facts)

    def _publish(self) -> None:
        with self.hold_trait_notifications():
            self.set_trait("stars", sum(self._won.get(step, 0) for step in self._steps))
            self.set_trait("solved", all(step in self._won for step in self._steps))

    def __repr__(self) -> str:
        return f"<Lesson: solved={self.solved}, stars={self.stars}>"


class Contents(Stage):
    def __init__(self) -> None:
        super().__init__()
        self._script = "contents.js"

    def _still(self) -> Still:
        """A saved notebook may be handed on, so this shows nobody's progress."""
        from ..art.raster import png

        islets = [Group(PLACES[name], 20 + 230 * n, 15) for n, name in enumerate([*PLACES][:3])]
        swimmers = [Group(pieces.PIRANHA, x, 115, 0.4) for x in (215, 445)]
        pedro = Group(pieces.pedro(), 42, 92, 0.6)
        picture = png((box(0, 0, 660, 150, 0, WATER), *islets, *swimmers, pedro), 660, 150)
        return Still("image/png", picture, tr("Run this cell to see how far you are."))

    def __repr__(self) -> str:
        return "<Contents>"
