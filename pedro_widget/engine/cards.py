"""The twelve cards, and the ways people write them."""

import re
import unicodedata
from types import MappingProxyType

from ..base.errors import PedroError, quoted
from ..text import Message, tr
from .constant import Constant

DIRECTIONS = MappingProxyType({"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)})

_ARROWS = {"up": "↑⬆⇧▲^", "right": "→➡⮕⇨▶►>", "down": "↓⬇⇩▼", "left": "←⬅⇦◀◄<"}
# These need no catalogue, so that a course file means the same on a page of any language. Only
# English has letters: D would be both down and droite, and H3, G1 and B2 are squares.
_WORDS = (
    (
        "u up n north mountain mountains",
        "r right e east sun",
        "d down s south village",
        "l left w west jungle",
    ),
    (
        "hoch oben rauf norden berg berge",
        "rechts ost osten sonne",
        "runter unten süd süden sueden dorf",
        "links westen dschungel",
    ),
    (
        "arriba norte montaña montañas",
        "derecha este sol",
        "abajo sur pueblo aldea",
        "izquierda oeste selva jungla",
    ),
    ("haut nord montagne montagnes", "droite est soleil", "bas sud", "gauche ouest"),
)
_NUMBERS = {1: "1 one eins uno una un une", 2: "2 two zwei dos deux", 3: "3 three drei tres trois"}
_TOWARDS = re.compile(r"\b(nach|hacia( la)?|a la|[aà]|en|vers l[ae]) (?=[^\W\d_]{3})")
_NAMES = {
    "up": Message("Up {steps}"),
    "right": Message("Right {steps}"),
    "down": Message("Down {steps}"),
    "left": Message("Left {steps}"),
}
_DIRECTION_OF = {
    name: direction
    for direction, *words in zip(DIRECTIONS, *_WORDS, strict=True)
    for name in [*_ARROWS[direction], *" ".join(words).split()]
}
_STEPS_OF = {word: steps for steps, words in _NUMBERS.items() for word in words.split()}


class Card(Constant):
    """A card such as "U3": a string that also knows its `direction` and `steps`."""

    __slots__ = ("direction", "steps")
    direction: str
    steps: int

    def __new__(cls, text: str) -> "Card":
        return cls.parse(text)

    @staticmethod
    def parse(text: object) -> "Card":
        """Read "U3", "up 3", "3-north", "↑↑↑", "mountains 3", "hoch 3" and the like."""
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


def card_name(card: Card) -> str:
    return tr(_NAMES[card.direction], steps=card.steps)


def _make(direction: str, steps: int) -> Card:
    return Card._made(f"{direction[0].upper()}{steps}", direction=direction, steps=steps)


def _read(text: str) -> Card | None:
    if len(text) > 100:
        return None
    match words := _words(text):
        case [name, steps] if name in _DIRECTION_OF and steps in _STEPS_OF:
            count = _STEPS_OF[steps]
        case [steps, name] if name in _DIRECTION_OF and steps in _STEPS_OF:
            count = _STEPS_OF[steps]
        case [name, *more] if name in _DIRECTION_OF and not name.isalpha() and set(more) <= {name}:
            count = 1 + len(more)
        case _:  # in any language, a card can be typed as the reader sees it named
            return next((card for card in DECK if words == _words(card_name(card))), None)
    return _CARDS.get(f"{_DIRECTION_OF[name][0].upper()}{count}")


def _words(text: str) -> list[str]:
    plain = _TOWARDS.sub("", unicodedata.normalize("NFKC", text).lower())
    # U+FE0F follows an arrow typed as an emoji; U+2010 to U+2015 are typeset hyphens.
    return re.findall(r"[^\W\d_]+|\d+|[^\s\-_\u2010-\u2015\ufe0e\ufe0f]", plain)


DECK = tuple(_make(direction, steps) for direction in DIRECTIONS for steps in (1, 2, 3))
_CARDS: dict[str, Card] = {card: card for card in DECK}
