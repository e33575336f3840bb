"""Who wears which colour, as an index into `palette.SEATS`."""

from collections.abc import Sequence

from ..engine.names import TEAMS, YOU, character_of
from .palette import SEATS

COLOURS = {"reckless": 3, "careful": 2, "miser": 4, "trapper": 1, "shark": 5}

_OF_PEOPLE = {YOU: 0} | {str(team): colour for colour, team in enumerate(TEAMS)}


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
