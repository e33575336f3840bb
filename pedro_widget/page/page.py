"""One drawing of a screen: its HTML, its board and hand as data, and the actions that it offers."""

from base64 import b64decode
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import NamedTuple, TypeVar

import htpy as h

from ..art.scene import Scene
from ..art.shapes import Drawing
from ..engine import Card, Square
from .hand import Hand

Action = Callable[[], object]
Fields = Mapping[str, str]

T = TypeVar("T")


class Form(NamedTuple):
    """An action that reads what was typed or chosen around its control."""

    action: Callable[[Fields], object]


@dataclass
class Page:
    """Only what the latest page offers can be done, so a stale or forged click does nothing.

    An action has an id, which is the same in every language. Its label is only ever shown.
    """

    paused: bool = False  # a sheet or a notice is up, so timers wait
    actions: dict[str, Form] = field(default_factory=dict)
    body: h.Renderable | str = ""
    scene: Scene | None = None
    pickable: Collection[Square] = ()
    zooms: bool = False  # a small screen shows only where the action is
    hand: Hand | None = None
    speech: list[str] = field(default_factory=list)  # each line that is new is read out
    picture: Callable[[], tuple[Drawing, int, int]] | None = None  # if the scene alone will not do

    @cached_property
    def html(self) -> str:
        """Written out late, so that the board can be on its way to the browser first."""
        return str(self.body)

    def offer(self, name: str, action: Action | Form) -> str:
        self.actions[name] = action if isinstance(action, Form) else Form(lambda _: action())
        return name

    def button(
        self,
        name: str,
        label: str,
        action: Action | Form | None,
        kind: str = "",
        *,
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
            data_act=None if action is None else self.offer(name, action),
            disabled=action is None,
            aria_label=None if inside is None else label,
            aria_pressed=None if pressed is None else str(pressed).lower(),
            data_focus=focus,
        )[label if inside is None else inside]

    def file_button(
        self, name: str, label: str, read: Callable[[str, bytes], object], kind: str = ""
    ) -> h.Element:
        """`read` gets the file's name and bytes. For many files, or large ones, see upload.py."""

        def chosen(fields: Fields) -> None:
            read(fields.get("file_name", ""), b64decode(fields.get("file", "")))

        act = self.offer(name, Form(chosen))
        chooser = h.input(".pp-unseen", type="file", data_act=act)
        return h.label(class_=["pp-button", kind and f"pp-{kind}"])[label, chooser]

    def switch(
        self,
        name: str,
        label: str,
        options: Mapping[T, str],
        chosen: T | None,
        choose: Callable[[T], Action | Form],
        kind: str = "",
    ) -> h.Element:
        """A row of buttons, of which one is pressed. `choose` gives each option's action."""
        return h.div(class_=["pp-switch", kind and f"pp-{kind}"], role="group", aria_label=label)[
            [
                self.button(f"{name}:{key}", text, choose(key), pressed=key == chosen)
                for key, text in options.items()
            ]
        ]

    def select(
        self,
        name: str,
        label: str,
        options: Mapping[T, str],
        chosen: T,
        choose: Callable[[T], object],
    ) -> h.Element:
        by_value = {str(option): option for option in options}
        act = self.offer(name, Form(lambda fields: choose(by_value[fields["value"]])))
        return h.select(aria_label=label, data_act=act)[choices(options, chosen)]

    def board(
        self,
        scene: Scene,
        words: str,
        pickable: Collection[Square] = (),
        on_pick: Callable[[Square], object] | None = None,
    ) -> h.Element:
        """The place for the board. `words` are for whoever cannot see it."""
        self.scene, self.pickable = scene, pickable
        for square in pickable if on_pick else ():
            assert on_pick
            self.offer(f"square:{square}", partial(on_pick, square))
        return h.div(".pp-board", role="img", aria_label=words, data_slot="board")

    def cards(self, hand: Hand, on_pick: Callable[[Card], object] | None = None) -> h.Element:
        """The place for the hand."""
        self.hand = hand
        for card in hand.held if on_pick else ():
            assert on_pick
            self.offer(f"card:{card}", partial(on_pick, card))
        return h.div(data_slot="hand", data_focus=hand.enabled)

    def soon(self, name: str, action: Action) -> h.Node:
        """Run an action once the browser has shown this page, and played what it was sent."""
        return not self.paused and h.span(hidden=True, data_soon=self.offer(name, action))


def choices(options: Mapping[T, str], chosen: T) -> list[h.Element]:
    return [h.option(value=str(key), selected=key == chosen)[text] for key, text in options.items()]


def actions(*buttons: h.Node) -> h.Element:
    return h.div(".pp-actions")[buttons]
