"""A chapter: levels that show the same counters."""

from dataclasses import dataclass, replace

from .level import COUNTERS, Level


@dataclass(frozen=True)
class Chapter:
    title: str
    art: str  # the name of its icon
    levels: dict[str, Level]  # by name; progress and links keep these names for ever


def chapter(title: str, art: str, levels: dict[str, Level], shows: str = COUNTERS) -> Chapter:
    return Chapter(title, art, {name: replace(one, shows=shows) for name, one in levels.items()})
