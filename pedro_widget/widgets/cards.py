"""A hand of cards as a widget."""

from collections.abc import Callable, Iterable
from functools import partial
from math import ceil
from typing import Any

from ipywidgets import Button, ValueWidget
from traitlets import Bool, Unicode, observe

from ..art.emblems import card_face
from ..art.shapes import Group
from ..engine import DECK, Card, View
from ..game.narration import card_name
from ..page.hand import CardNote, Hand
from ..text import labels, listed, tr
from ..text.language import language
from . import values
from .base import Checked, Kit, PedroWidget, in_its_language, sketch
from .still import Still


class CardPicker(PedroWidget, ValueWidget):  # type: ignore[misc]
    """Cards to choose one of, as ipywidgets buttons: `CardPicker(game.state.hands[0])`."""

    hand = Checked(lambda _, value: values.hand(value), DECK)
    value = Checked(lambda picker, value: values.held_card(value, picker.hand))
    notes = Checked(lambda _, value: values.notes(value), {})
    disabled = Bool(False)
    description = Unicode()  # the hand's accessible name, which `interact` fills in

    _html = Unicode().tag(sync=True)

    def __init__(self, hand: Iterable[str] | View = DECK, **traits: Any) -> None:
        self._shown = Hand(())
        self.on_pick: Callable[[Card], object] = lambda card: setattr(self, "value", card)
        super().__init__("cards.js", self._make_buttons, hand=hand, **traits)
        self._redraw()

    def show(self, hand: Hand) -> None:
        """Show any hand. A table calls this, and takes over `on_pick`."""
        self._shown = hand
        for code, button in self._parts.items():  # none until the first traits are set
            button.description = card_name(Card.parse(code))
        self._set_all({"_lang": language(), "_html": str(hand.html())})

    def _make_buttons(self) -> dict[str, Any]:
        kit = Kit.shared()
        buttons: dict[str, Button] = {}
        for card in DECK:
            buttons[card] = Button(
                description=card_name(card), layout=kit.layout, style=kit.button_style
            )
            buttons[card].on_click(partial(self._clicked, card))
        return buttons

    def _clicked(self, card: Card, _button: Button) -> None:
        try:
            if self._shown.enabled and card in self._shown.held:
                self.on_pick(card)
        finally:
            self.send({"answered": card})  # the browser holds the card up until then

    @observe("hand", "value", "notes", "disabled", "description", "lang")
    @in_its_language
    def _redraw(self, _change: object = None) -> None:
        if self.value not in (None, *self.hand):
            self.value = None
        self.show(
            Hand(
                self.hand,
                dealt=self.hand,
                chosen={self.value: ""} if self.value else {},
                notes={card: CardNote(text) for card, text in labels(self.notes).items()},
                enabled=not self.disabled,
                label=self.description or tr("Cards"),
                kind="alone",
            )
        )

    def _still(self) -> Still:
        cards = tuple(
            Group(card_face(card), n % 6 * 78, n // 6 * 106) for n, card in enumerate(self.hand)
        )
        picture = cards, 78 * min(len(cards), 6), 106 * ceil(len(cards) / 6)
        return sketch(picture, listed(map(card_name, self.hand)))

    def __repr__(self) -> str:
        return f"<CardPicker: {self.value or 'no card'} of {' '.join(self.hand)}>"
