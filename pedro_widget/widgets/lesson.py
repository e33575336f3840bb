"""A level or a chapter as a widget."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from ..art import pieces
from ..art.palette import WATER
from ..art.places import PLACES
from ..art.shapes import Drawing, Group, box
from ..learning.assignments.notebook_log import NotebookLog
from ..learning.progress.log import EXERCISE, Log, stars_for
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
        self, log: Log, keys: Mapping[str, str], steps: Sequence[str], to_do: Sequence[str]
    ) -> None:
        """`keys` names, by step, all that can be played here. The lesson itself is `steps`."""
        self._log, self._progress_keys, self._steps, self._to_do = log, keys, steps, to_do
        self._known = {one.id for one in log.history() if one.right}
        if isinstance(log, NotebookLog):
            self.receipt = partial(self._receipt, log)

    def _stars_at(self, step: str, but: Collection[str] = ()) -> int:
        goes = self._log.standing(self._progress_keys[step]).goes()
        won = (go for go in goes if go.solved and go.tries[-1].id not in but)
        return max((stars_for(go.slips) for go in won), default=0)

    def _receipt(self, log: NotebookLog) -> Receipt:
        stars = {step: self._stars_at(step) for step in self._steps}
        won = sum(map(bool, stars.values()))
        sentences = [
            tr_n(
                "Solved: {won} of {n} level.", "Solved: {won} of {n} levels.", len(stars), won=won
            ),
            tr_n("{n} star.", "{n} stars.", sum(stars.values())),
        ]
        facts = {"kind": "lesson", "solved": won == len(stars), "stars": stars}
        if own := self._progress_keys.get("own"):
            facts["name"] = own.removeprefix(f"{EXERCISE}own:")
        facts |= log.result(self._progress_keys.values())
        return Receipt(" ".join(sentences) if won else "", facts)

    def _publish(self) -> None:
        stars = [self._stars_at(step, but=self._known) for step in self._to_do]
        with self.hold_trait_notifications():
            self.set_trait("stars", sum(stars))
            self.set_trait("solved", all(stars))

    def __repr__(self) -> str:
        return f"<Lesson: solved={self.solved}, stars={self.stars}>"


class Contents(Stage):
    def __init__(self) -> None:
        super().__init__()
        self._script = "contents.js"

    def _still(self) -> Still:
        """A saved notebook may be handed on, so this shows nobody's progress."""
        islets = [Group(PLACES[name], 20 + 230 * n, 15) for n, name in enumerate([*PLACES][:3])]
        swimmers = [Group(pieces.PIRANHA, x, 115, 0.4) for x in (215, 445)]
        pedro = Group(pieces.pedro(), 42, 92, 0.6)
        scene: Drawing = (box(0, 0, 660, 150, 0, WATER), *islets, *swimmers, pedro)
        return Still.of((scene, 660, 150), tr("Run this cell to see how far you are."))

    def __repr__(self) -> str:
        return "<Contents>"
