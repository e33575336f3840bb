"""A move played out on the table, one beat for each event."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count

import htpy as h

from ...art import motion
from ...art.marks import Mark, Splash
from ...art.scene import Scene
from ...engine import State
from ...engine.events import Bite, CardShown, Event, Fall, HandsRefilled, Pay, Step, StoneLaid
from ...game.narration import narrate, sentence
from ..draft import Draft
from ..shell import SPEEDS, Shell
from .layout import Prompt, actions
from .seats import Slot

_HOLD_MS = {CardShown: 620, Fall: 900, Bite: 700, HandsRefilled: 1500}
_LAST_HOLD_MS = 450
_serial = count()


@dataclass(frozen=True)
class Beat:
    """The table just after one event, and the frames that lead there."""

    event: Event
    state: State
    scene: Scene
    frames: Sequence[Scene]
    slots: dict[int, Slot]
    seat: int | None
    prompt: Prompt
    hold_ms: int


def beats(
    state: State, events: Sequence[Event], names: Sequence[str], marks: Sequence[Mark] = ()
) -> Iterator[Beat]:
    """The beats up to any pay-out, which has a panel of its own."""
    turning = any(isinstance(event, CardShown) for event in events)
    slots = {place: Slot() for place in range(len(state.order) * turning)}
    prompt, place, marks = Prompt(""), -1, list(marks)
    for event in events:
        if isinstance(event, Pay):
            return
        frames = motion.frames(Scene.of(state, marks), event)
        state = motion.shown_after(state, event)
        match event:
            case CardShown(_, card, walks):
                slots = {
                    n: Slot(s.card, "up") if s.look == "walking" else s for n, s in slots.items()
                }
                slots[place := place + 1] = Slot(card, "walking" if walks else "idle")
                said = sentence(event, names)
                prompt = Prompt(said) if walks else prompt._replace(more=said)
            case StoneLaid():
                prompt = prompt._replace(more=sentence(event, names))
            case Fall():
                marks.append(Splash.of(event))
                prompt = Prompt(sentence(event, names), tone="bad")
            case Bite() | HandsRefilled():
                prompt = Prompt(sentence(event, names))
            case Step():
                pass
            case _:
                continue
        seat, hold = getattr(event, "seat", None), _HOLD_MS.get(type(event), 0)
        yield Beat(event, state, Scene.of(state, marks), frames, slots, seat, prompt, hold)


class Playback:
    def __init__(
        self,
        shell: Shell,
        before: State,
        events: Sequence[Event],
        names: Sequence[str],
        marks: Sequence[Mark] = (),
    ) -> None:
        self._shell, self._id, self._at = shell, next(_serial), 0
        self._beats = list(beats(before, events, names, marks))
        self._story = " ".join(narrate(events, names))

    @property
    def done(self) -> bool:
        return self._at >= len(self._beats)

    @property
    def beat(self) -> Beat:
        """The beat on show; the last one stays when it is done."""
        return self._beats[min(self._at, len(self._beats) - 1)]

    def controls(self, ui: Draft, with_speed: bool = True) -> h.Node:
        """Play the current beat, and offer the speed and a way to skip."""
        beat, pace = self.beat, SPEEDS[self._shell.speed]
        ui.say = ui.say or self._story  # told whole, so that skipping loses nothing
        ui.frames = () if self._shell.calm else beat.frames
        ui.frame_ms = round(motion.FRAME_MS * pace)
        hold = beat.hold_ms + _LAST_HOLD_MS * (beat is self._beats[-1])
        wait = len(beat.frames) * ui.frame_ms + hold * pace
        return actions(
            with_speed and speed_switch(ui, self._shell),
            ui.button("Skip", partial(self._jump, len(self._beats)), focus=True),
            ui.after(wait, f"{self._id}.{self._at}", partial(self._jump, self._at + 1)),
        )

    def _jump(self, at: int) -> None:
        self._at = at


def speed_switch(ui: Draft, shell: Shell) -> h.Element:
    return h.div(".pp-switch", role="group", aria_label="Speed")[
        [
            ui.button(speed, partial(shell.store, "speed", speed), pressed=speed == shell.speed)
            for speed in SPEEDS
        ]
    ]
