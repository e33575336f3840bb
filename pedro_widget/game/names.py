"""Players' names."""

import unicodedata
from collections.abc import Iterable

from ..engine import PedroError
from ..engine.errors import quoted
from ..engine.rulebook import SEAT_NAMES
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS

MAX_NAME = 60
YOU = "You"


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
            raise PedroError(f"Two players are called {name!r}. Give each a different name.")
    return names


def check_players(players: int) -> None:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise PedroError(f"The game is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}.")


def read_name(name: object, longest: int = MAX_NAME) -> str:
    if not isinstance(name, str) or not name.strip():
        raise PedroError(f"A name needs at least one letter, so {quoted(name)} will not do.")
    tidy = " ".join(name.split())
    if len(tidy) > longest:
        raise PedroError(f"The name {quoted(name)} is too long. Use at most {longest} letters.")
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" for c in tidy):
        raise PedroError(f"The name {quoted(name)} has a control character in it. Leave that out.")
    return tidy


def told_apart(names: Iterable[str]) -> list[str]:
    """The names, with a number after each repeat: Ana, Ana 2."""
    seen: list[str] = []
    for name in names:
        unique, number = name, 1
        while unique.casefold() in map(str.casefold, seen):
            number += 1
            unique = f"{name} {number}"
        seen.append(unique)
    return seen
