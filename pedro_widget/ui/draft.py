"""One drawing of a screen: its HTML, its board, and the actions that it offers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import htpy as h

from ..art.scene import Scene
from ..art.shapes import Drawing

Action = Callable[[], object]


@dataclass
class Draft:
    """Only what the latest draft offers can be done, so a stale or forged click does nothing."""

    paused: bool = False  # a sheet or a notice is up, so timers wait
    actions: dict[str, Action] = field(default_factory=dict)
    page: h.Renderable | str = ""
    scene: Scene | None = None
    frames: Sequence[Scene] = ()  # shown before the scene
    frame_ms: int = 0
    say: str = ""  # for the live region
    notes: list[str] = field(default_factory=list)  # said after it
    callout: h.Node = None  # goes below the table's controls
    still: Callable[[], tuple[Drawing, int, int]] | None = None  # if the board alone will not do

    @property
    def speech(self) -> str:
        """The live region says only those of these lines that the drawing before did not have."""
        return "\n".join(filter(None, [self.say, *self.notes]))

    @cached_property
    def html(self) -> str:
        """Written out late, so that the board can be on its way to the browser first."""
        return str(self.page)

    def offer(self, key: str, action: Action) -> str:
        self.actions[key] = action
        return key

    def button(
        self,
        label: str,
        action: Action | None,
        kind: str = "",
        *,
        key: str = "",
        inside: h.Node = None,
        pressed: bool | None = None,
        focus: bool = False,
    ) -> h.Element:
        """A button, disabled when it has no action.

        `inside` replaces the visible label, and `focus` makes it the place where lost focus goes.
        """
        return h.button(
            type="button",
            class_=["pp-button", *(f"pp-{word}" for word in kind.split())],
            data_act=action and self.offer(key or label, action),
            disabled=action is None,
            aria_label=None if inside is None else label,
            aria_pressed=None if pressed is None else str(pressed).lower(),
            data_focus=focus,
        )[label if inside is None else inside]

    def after(self, ms: float, key: str, action: Action) -> h.Node:
        """Run an action after a wait. A new key starts a new wait.

        The browser keeps the time, so an animation survives a reload and needs no event loop here.
        """
        if self.paused:
            return None
        return h.span(hidden=True, data_wait=round(ms), data_act=self.offer(f"after {key}", action))
