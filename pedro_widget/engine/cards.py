"""The twelve cards, and the ways people write them."""

import re
import unicodedata

from ..text import tr
from .errors import PedroError, quoted

DIRECTIONS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}

_ARROWS = {"up": "↑⬆⇧▲^", "right": "→➡⮕⇨▶►>", "down": "↓⬇⇩▼", "left": "←⬅⇦◀◄<"}
_WORDS = {
    "up": "u up n north mountain mountains",
    "right": "r right e east sun",
    "down": "d down s south village",
    "left": "l left w west jungle",
}
_DIRECTION_OF = {
    name: direction
    for direction in DIRECTIONS
    for name in [*_ARROWS[direction], *_WORDS[direction].split()]
}
_STEPS_OF = {"1": 1, "2": 2, "3": 3, "one": 1, "two": 2, "three": 3}


class Card(str):
    """A card such as "U3": a string that also knows its `direction` and `steps`."""

    direction: str
    steps: int

    def __new__(cls, text: str) -> "Card":
        return cls.parse(text)

    @staticmethod
    def parse(text: object) -> "Card":
        """Read "U3", "up 3", "3-north", "↑↑↑", "mountains 3" and the like."""
        if isinstance(text, str) and (card := _CARDS.get(text) or _read(text)):
            return card
        raise PedroError(
            tr(
                "{text} is not a card. A card is a direction (up, right, down or left) "
                "and 1, 2 or 3 steps, such as 'U3' or 'left 2'.",
                text=quoted(text),
            )
        )

    @property
    def label(self) -> str:
        return f"{self.direction.title()} {self.steps}"

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)


def _make(direction: str, steps: int) -> Card:
    card = str.__new__(Card, f"{direction[0].upper()}{steps}")
    card.direction, card.steps = direction, steps
    return card


def _read(text: str) -> Card | None:
    if len(text) > 100:
        return None
    plain = unicodedata.normalize("NFKC", text).lower()
    # U+FE0F follows an arrow typed as an emoji; U+2010 to U+2015 are typeset hyphens.
    match re.findall(r"[a-z]+|\d+|[^\s\-_\u2010-\u2015\ufe0e\ufe0f]", plain):
        case [name, steps] if name in _DIRECTION_OF and steps in _STEPS_OF:
            count = _STEPS_OF[steps]
        case [steps, name] if name in _DIRECTION_OF and steps in _STEPS_OF:
            count = _STEPS_OF[steps]
        case [name, *more] if name in _DIRECTION_OF and not name.isalpha() and set(more) <= {name}:
            count = 1 + len(more)
        case _:
            return None
    return _CARDS.get(f"{_DIRECTION_OF[name][0].upper()}{count}")


DECK = tuple(_make(direction, steps) for direction in DIRECTIONS for steps in (1, 2, 3))
_CARDS: dict[str, Card] = {card: card for card in DECK}
