"""The players of a position, written one to a line: `Monkey: 2 stones, sombrero, plays U3 L1`."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from ..base.errors import PedroError, quoted
from ..engine import DECK, Card
from ..text import listed, tr
from .names import read_name

Warn = Callable[[str], object]  # hears of text that is legal, but probably not what was meant

_CLAUSES = ("3 stones", "1 bite", "holds U1 R2", "plays U1 R2", "sombrero", "fell")
_OPENING = re.compile(r"\b(?:holds?|plays?|sombrero|fell|[0-9]+ ?(?:stone|bite)s?)\b", re.I)
_CARD = re.compile(r"\S\D*\d*")


@dataclass(frozen=True)
class Player:
    name: str
    stones: int | None = None  # None for the rules' starting stones
    bites: int = 0
    holds: tuple[Card, ...] = DECK
    plays: tuple[Card, ...] = ()  # a script; without one, a rival plays whatever hurts most
    sombrero: bool = False
    fell: bool = False  # and must take a piranha first

    def dealt(self) -> "Player":
        """In `holds U1, plays L1` the hand is both: what is kept, and what is played."""
        if set(self.holds) & set(self.plays):
            return self
        return replace(self, holds=tuple(card for card in DECK if card in self.holds + self.plays))


def read_players(text: str, warn: Warn = lambda _: None) -> list[Player]:
    return [_player(line, warn) for line in re.split(r"[\n;]", text) if line.strip()]


def read_cards(text: str, warn: Warn = lambda _: None) -> tuple[Card, ...]:
    """Cards in a row: "U1 R2", "up 1 right 2", "2 up 1 left" or "↑ →→"."""
    try:
        cards = {written: Card.parse(written) for written in _CARD.findall(text)}
    except PedroError:
        with suppress(PedroError):  # the first refusal quotes the card better
            return tuple(_word_by_word(text.split()))
        raise
    for written, card in cards.items():
        if len(arrows := written.split()) > 1 and not any(map(str.isalnum, written)):
            warn(
                tr(
                    "{written} is read as one card, {card}. If you mean that, write {card}. "
                    "For separate cards, write {cards}.",
                    written=quoted(written.strip()),
                    card=card,
                    cards=" ".join(f"{card[0]}{one.count(arrows[0][0]) or 1}" for one in arrows),
                )
            )
    return tuple(cards[written] for written in _CARD.findall(text))


def _word_by_word(words: list[str]) -> Iterator[Card]:
    while words:
        size = 2 if words[0].isalpha() or words[0].isdigit() else 1  # "up 2" and "2 up" take two
        yield Card.parse(" ".join(words[:size]))
        words = words[size:]


def _player(line: str, warn: Warn) -> Player:
    written, _, clauses = line.partition(":")
    name, said = read_name(written), dict[str, Any]()
    _check_name(name, warn)
    if ":" in clauses:
        raise PedroError(
            tr(
                "The line for {name} has a second colon. Put each player on a line of their own, "
                "or write ';' between them.",
                name=name,
            )
        )
    for clause in _clauses(clauses):
        field, value = _clause(name, clause, warn)
        if said.get(field, value) != value:
            warn(
                tr(
                    "The line for {name} says {word} twice, and only {clause} counts. Say it once.",
                    name=name,
                    word=repr(field),
                    clause=quoted(clause),
                )
            )
        said[field] = value
    return Player(name, **said)


def _check_name(name: str, warn: Warn) -> None:
    found = _OPENING.search(name)
    if found and (meant := name[: found.start()].strip(" ,-=\uff1a")):
        warn(
            tr(
                "{name} is read as one player's name. Put a colon after the name: {line}.",
                name=quoted(name),
                line=quoted(f"{meant}: {name[found.start() :]}"),
            )
        )
    elif found:
        warn(
            tr(
                "{name} is read as a player's name. Put it on its player's line, after a comma.",
                name=quoted(name),
            )
        )
    elif "," in name:
        warn(
            tr("{name} is read as one player's name. Write ';' between players.", name=quoted(name))
        )


def _clauses(text: str) -> Iterator[str]:
    """Each runs from its opening word to the next, so cards may have commas between them."""
    text = " ".join(re.sub(r"\b(and|then|has)\b|[,.]", " ", text, flags=re.I).split())
    starts = [0, *(found.start() for found in _OPENING.finditer(text)), len(text)]
    return filter(None, (text[start:end].strip() for start, end in pairwise(starts)))


def _clause(name: str, clause: str, warn: Warn) -> tuple[str, object]:
    """A field of `Player`, and its value."""
    if count := re.fullmatch("([0-9]{1,3}) ?(stone|bite)s?", clause.lower()):
        return f"{count[2]}s", int(count[1])
    match clause.lower().split(maxsplit=1):
        case ["holds" | "hold", cards]:
            held = read_cards(cards, warn)
            if len(set(held)) < len(held):
                raise PedroError(
                    tr("{name} holds a card twice. A hand has one of each.", name=name)
                )
            return "holds", tuple(card for card in DECK if card in held)
        case ["plays" | "play", cards]:
            return "plays", read_cards(cards, warn)
        case ["sombrero" | "fell" as field]:
            return field, True
    raise PedroError(
        tr(
            "The line for {name} says {clause}. Write {clauses}, with commas between them.",
            name=name,
            clause=quoted(clause),
            clauses=listed(map(repr, _CLAUSES), "or"),
        )
    )
