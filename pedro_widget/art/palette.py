"""Colours. Each direction also has an emblem and arrows, so colour is never the only sign."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.names import TEAMS, YOU, character_of

INK = "#22303c"
WHITE = "#ffffff"
PAPER = "#fffaf0"
WATER = "#4db3d4"
SAND = "#f7e0a3"
DANGER = "#c81e3a"
GOLD = "#ffd23f"


COLOURS = {"reckless": 3, "careful": 2, "miser": 4, "trapper": 1, "reader": 6, "shark": 5}
_OF_PEOPLE = {YOU: 0} | {str(team): colour for colour, team in enumerate(TEAMS)}


class Tones(NamedTuple):
    light: str
    main: str
    dark: str


LANDSCAPES = {
    "up": Tones("#ddd5f5", "#7560c0", "#43338a"),
    "right": Tones("#ffefb0", "#f5b014", "#7d5200"),
    "down": Tones("#fbd3bf", "#d5552b", "#8f2e0e"),
    "left": Tones("#bfe8cf", "#17916b", "#095840"),
}

SEATS = ("#1f66c1", "#b8307c", "#0c7a70", "#a85a00", "#6646b8", "#4d6172", "#232a78")


def faded(colour: str, opacity: float) -> str:
    return f"{colour}{round(255 * opacity):02x}"


def colours(names: Sequence[str]) -> list[int]:
    """By seat, and no two alike. Whoever has no colour of their own takes one that is free."""
    bots = [character_of(name) for name in names]
    wishes = [
        COLOURS[bot] if bot else _OF_PEOPLE.get(n) for bot, n in zip(bots, names, strict=True)
    ]
    wearers: dict[int, int] = {}
    # A character comes before a team of its colour, and before its own twin.
    for seat in sorted(range(len(names)), key=lambda n: (names[n][-1:].isdigit(), not bots[n])):
        if (wish := wishes[seat]) is not None:
            wearers.setdefault(wish, seat)
    worn = {seat: colour for colour, seat in wearers.items()}
    free = (colour for colour in range(len(SEATS)) if colour not in wearers)
    # People choose before a bot's twin, so that blue goes to one of them.
    for seat in sorted(range(len(names)), key=lambda seat: bool(bots[seat])):
        if seat not in worn:
            worn[seat] = next(free)
    return [worn[seat] for seat in range(len(names))]
