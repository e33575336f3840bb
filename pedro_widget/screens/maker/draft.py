"""One level in the making."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ...learning.courses.exercises import CourseExercise, Written, position_of
from ...learning.levels.level import Level
from ...page.page import Action
from ...text import Message
from .folder import DraftCourse, level_text
from .history import History
from .typed import placed, reworded

# Every goal can be met from here, so no first choice ends in a refusal.
STARTER = Level(
    Message("Can you help me?"),
    title=Message("My level"),
    board="""\
. . . . . . .
. . . . . . .
# P # . x . .
# # . . . . .
. . . . . . .
""",
    players="You: 3 stones, holds U1 R2 D1",
    goal="reach D2",
)


class Draft:
    """It is the starter until its first change. Every change is kept at once."""

    def __init__(self, folder: DraftCourse, name: str) -> None:
        self.folder, self.name, self.history = folder, name, History(folder.storage)

    @property
    def written(self) -> Written:
        return self.folder.level(self.name) or STARTER

    @property
    def level(self) -> Level:
        """Of an exercise, its board and players, which the same tools change."""
        return position_of(self.written) or STARTER

    def write(self, level: Level, burst: str = "") -> None:
        now = self.written
        self.become(placed(now, level) if isinstance(now, CourseExercise) else level, burst)

    def reword(self, key: str, text: str) -> None:
        now, typed = self.written, dict[str, Any]({key: text})
        new = replace(now, **typed) if isinstance(now, Level) else reworded(now, key, text)
        self.become(new, burst=key)

    def become(self, written: Written, burst: str = "") -> None:
        key = self.folder.key_of(self.name)
        if not self.folder.storage.read(key):  # so that Undo comes back to it
            self.folder.storage.write(key, level_text(STARTER))
        self.history.write(key, level_text(written), burst)

    def keep(self) -> None:
        self.become(self.written)

    def edit(self, change: Callable[..., Level | None], *given: Any, **named: Any) -> Action:
        """An action that changes the level as it is by then, since another tab may have too."""
        return partial(self._apply, change, given, named)

    def _apply(self, change: Callable[..., Level | None], given: Any, named: Any) -> None:
        if level := change(self.level, *given, **named):
            self.write(level)
