"""The coach at the table: odds on the cards, a heat map on the board, and a hint."""

from functools import lru_cache, partial

import htpy as h

from ...art.marks import Heat
from ...bots.odds import OTHERS, odds, whereabouts
from ...coach.hint import hint
from ...engine import Card, View
from ..draft import Draft
from ..shell import Shell
from ..table.picker import Picker

LABELS = {"random": "at random", "sensible": "sensibly"}


class Coach:
    def __init__(self, shell: Shell, allowed: bool = True) -> None:
        self._shell, self._allowed = shell, allowed

    @property
    def others(self) -> str | None:
        """How the odds suppose that the others play. None while they are switched off."""
        return (
            chosen
            if (chosen := self._shell.stored.get("odds")) in OTHERS and self._allowed
            else None
        )

    def switch(self, ui: Draft) -> h.Node:
        flip = partial(self._shell.store, "odds", "" if self.others else "random")
        return ui.button("Odds", flip, "quiet", pressed=bool(self.others))

    def hint_button(self, ui: Draft, picker: Picker) -> h.Node:
        def advise() -> None:
            picker.advise(*hint(picker.state.view(picker.seat), picker.company.names))

        return self._allowed and ui.button("Hint", advise)

    def risks(self, picker: Picker) -> dict[Card, float]:
        if not self.others or picker.guesses:  # the odds know nothing of guesses
            return {}
        view = _view(picker)
        if view.chosen and picker.preview().legs[0].fall:
            return {view.chosen[0]: 1}  # no third card would walk, so each would look safe
        return _outlook(view, self.others)[0]

    def heat(self, picker: Picker) -> tuple[Heat, ...]:
        view = _view(picker)
        return (
            _outlook(view, self.others)[1]
            if self.others and view.place and not picker.guesses
            else ()
        )

    def legend(self, ui: Draft, picker: Picker) -> h.Node:
        if not self.others:
            return None
        shown = "Purple is where Pedro may be on your go" if self.heat(picker) else "Your risk"
        buttons = [
            ui.button(label, partial(self._shell.store, "odds", key), pressed=key == self.others)
            for key, label in LABELS.items()
        ]
        return h.div(".pp-odds")[
            h.p(".pp-legend")[f"{shown}, if the others play"],
            h.div(".pp-switch.pp-slim", role="group", aria_label="The others play")[buttons],
        ]


def _view(picker: Picker) -> View:
    """The view for the card being chosen: in a duel, the third once the first is picked."""
    return picker.state.view(picker.seat, picker.chosen[: len(picker.places) - 1])


@lru_cache(maxsize=4)
def _outlook(view: View, others: str) -> tuple[dict[Card, float], tuple[Heat, ...]]:
    squares = whereabouts(view, others=others).items()
    return odds(view, others=others), tuple(Heat(*square) for square in squares)
