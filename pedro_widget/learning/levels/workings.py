"""How a chance was counted, to show with the verdict."""

from collections import Counter
from typing import NamedTuple

from ...game.narration import named
from ...text import tr, tr_n
from .playthrough import Cards, Playthrough
from .situation import I_FALL, Chance

MOST_CASES = 12


class Case(NamedTuple):
    cards: Cards
    chance: Chance
    marked: bool

    @property
    def label(self) -> str:
        if self.chance.of > 1:
            return self.chance.id
        return tr("yes") if self.chance.hits else tr("no")


class Workings(NamedTuple):
    caption: str
    cases: list[Case]

    def in_words(self) -> list[str]:
        counts = (tr("{cards}: {count}.", cards=named(c.cards), count=c.label) for c in self.cases)
        return [self.caption, *counts]


def workings(end: Playthrough) -> Workings | None:
    """After a miss, only the card played is counted: the others are for the next try."""
    level, start = end.level, Playthrough(end.level)
    if not level.by_chance or not level.hidden:
        return None
    if level.question:
        return _deals(start, level.question.event, end.my_cards)
    return _risks(start) if end.outcome() else _deals(start, I_FALL, end.my_cards)


def _risks(start: Playthrough) -> Workings:
    """My cards, the safest first."""
    ranked = sorted(start.risks.items(), key=lambda item: item[1])[:MOST_CASES]
    cases = [Case(cards, chance, chance == ranked[0][1]) for cards, chance in ranked]
    return Workings(tr("How often each card makes you fall:"), cases)


def _deals(start: Playthrough, event: str, mine: Cards) -> Workings:
    """What the rivals may play; or, if that is too much to show, only their first card."""
    level, replies = start.level, start.replies()
    seats = [seat for seat in dict.fromkeys(start.state.order) if not level.cast[seat].plays]
    shown = None if len(replies) <= MOST_CASES else 1
    deals = [tuple(card for seat in seats for card in reply[seat])[:shown] for reply in replies]
    hits = Counter(deal for deal, hit in zip(deals, start.happens(event, mine), strict=True) if hit)
    cases = [
        Case(deal, Chance(hits[deal], of), hits[deal] > 0) for deal, of in Counter(deals).items()
    ]
    caption = _counted(event, hits.total(), len(replies))
    if shown:
        caption += " " + tr("By their first secret card:")
    return Workings(caption, cases)


def _counted(event: str, hits: int, ways: int) -> str:
    if event == I_FALL:
        return tr_n(
            "You fall in {hits} of the {n} way that the others can play.",
            "You fall in {hits} of the {n} ways that the others can play.",
            ways,
            hits=hits,
        )
    return tr_n(
        "It happens in {hits} of the {n} way that the others can play.",
        "It happens in {hits} of the {n} ways that the others can play.",
        ways,
        hits=hits,
    )
