"""Players' names."""

import unicodedata
from collections.abc import Iterable

from ..base.errors import PedroError, quoted
from ..engine.names import SEAT_NAMES, YOU, about, shown_name, shown_names
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..text import tr, tr_n

__all__ = [
    "MAX_NAME",
    "YOU",
    "about",
    "check_players",
    "is_visible",
    "read_name",
    "read_names",
    "shown_name",
    "shown_names",
    "told_apart",
]

MAX_NAME = 60


def read_names(players: int | Iterable[str]) -> tuple[str, ...]:
    """The names at a table, from a list of them or from their number."""
    if isinstance(players, int) and not isinstance(players, bool):
        check_players(players)
        return SEAT_NAMES[:players]
    if isinstance(players, str | bytes | set) or not isinstance(players, Iterable):
        raise PedroError(
            f"Give a number of players or a list of names, such as Game(3) or "
            f"Game(['Ana', 'Ben']), not {quoted(players)}."
        )
    names = tuple(map(read_name, players))
    check_players(len(names))
    for name in names:
        if names.count(name) > 1:
            raise PedroError(
                tr("Two players are called {name}. Give each a different name.", name=repr(name))
            )
    return names


def check_players(players: int) -> None:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise PedroError(
            tr(
                "The game is for {least} to {most} players, not {players}.",
                least=MIN_PLAYERS,
                most=MAX_PLAYERS,
                players=players,
            )
        )


def is_visible(name: str) -> bool:
    """Whether anything of it shows. Some letters, such as Hangul's fillers, are blank too."""
    blank = "\u115f\u1160\u2800\u3164\uffa0"
    return any(unicodedata.category(c)[0] in "LNPS" and c not in blank for c in name)


def read_name(name: object, longest: int = MAX_NAME) -> str:
    if not isinstance(name, str) or not is_visible(name):
        raise PedroError(
            tr("A name needs at least one letter, so {name} will not do.", name=quoted(name))
        )
    tidy = " ".join(name.split())
    if len(tidy) > longest:
        raise PedroError(
            tr_n(
                "The name {name} is too long. Use at most {n} letter.",
                "The name {name} is too long. Use at most {n} letters.",
                longest,
                name=quoted(name),
            )
        )
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" for c in tidy):
        raise PedroError(
            tr("The name {name} has a control character in it. Leave that out.", name=quoted(name))
        )
    return tidy


def told_apart(names: Iterable[str]) -> list[str]:
    """The names, with a number after each repeat: Ana, Ana 2.

    Names that are shown alike, as Careful and Turtle are, count as repeats.
    """
    seen: list[str] = []
    taken: set[str] = set()
    for name in names:
        unique, number = name, 1
        while taken & (readings := {unique.casefold(), shown_name(unique).casefold()}):
            number += 1
            unique = f"{name} {number}"
        seen.append(unique)
        taken |= readings
    return seen
