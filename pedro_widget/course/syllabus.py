"""The order of the course."""

from ..engine.errors import unknown
from .chapter import Chapter
from .chapters import (
    cards,
    check,
    duel,
    empty,
    falls,
    pay,
    piranhas,
    presets,
    sombrero,
    stones,
    tactics,
    winning,
)

FIRST_GAME = "first-game"  # a whole guided game, not a level

CHAPTERS: dict[str, Chapter] = {
    "cards": cards.CHAPTER,
    "stones": stones.CHAPTER,
    "falls": falls.CHAPTER,
    "sombrero": sombrero.CHAPTER,
    "piranhas": piranhas.CHAPTER,
    "pay": pay.CHAPTER,
    "empty": empty.CHAPTER,
    "winning": winning.CHAPTER,
    "duel": duel.CHAPTER,
    "tactics": tactics.CHAPTER,
    "presets": presets.CHAPTER,
    FIRST_GAME: Chapter("Your first game", "pedro", {}),
    "check": check.CHAPTER,
}

LEVELS = {name: level for one in CHAPTERS.values() for name, level in one.levels.items()}

QUICK = "quick"
QUICK_PATH = (
    "first-steps",
    "once-each",
    "first-stone",
    "free-stones",
    "three-dangers",
    "sombrero-first",
    "secret-cards",
    "take-one",
    "pedro-stays",
    "ones-pay",
    "pairs-pay",
    "empty-hands",
    "second-bite",
    "first-and-third",
    FIRST_GAME,
)


def steps_of(chapter: str) -> tuple[str, ...]:
    return tuple(CHAPTERS[chapter].levels) or (chapter,)


WHOLE_COURSE = tuple(step for name in CHAPTERS for step in steps_of(name))


def title_of(step: str) -> str:
    return LEVELS[step].title if step in LEVELS else CHAPTERS[step].title


def chapter_of(step: str) -> str:
    return next(name for name in CHAPTERS if step in steps_of(name))


def tidy(name: object) -> str:
    return "-".join(str(name).lower().replace("_", " ").split())


def route(name: object) -> tuple[str, ...]:
    """The steps that a lesson's name stands for: the quick path, a chapter, or one level."""
    key = tidy(name)
    if key == QUICK:
        return QUICK_PATH
    if key in CHAPTERS:
        return steps_of(key)
    if key in LEVELS:
        return (key,)
    raise unknown("lesson", name, [QUICK, *CHAPTERS], also=LEVELS)
