"""What gave a player away to Owl, counted over the game."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from ...engine import State
from ...engine.bare_state import PastTurn
from ..analysis.reading import guess
from ..analysis.styles import SAFE_FROM_HERE, SAFEST, echo, sizing

READABLE = 0.35  # the share of cards that Owl must have guessed, to say that it read the player
_MOSTLY, _NEARLY_ALWAYS = 0.6, 0.95
_STRIKING = 2  # standard deviations above picking at random


class Tell(NamedTuple):
    cards: int  # that the player had to choose: a hand's last card is no choice
    guessed: int  # of those
    habit: str = ""  # a leaning of `styles.py`, or "safe"
    times: int = 0  # that the player followed it
    chances: int = 0  # when a card that looked safe followed it, and some other card did not

    @property
    def readable(self) -> bool:
        return self.guessed > READABLE * self.cards


class _Pick(NamedTuple):
    followed: bool
    share: float  # of the cards in hand that follow the habit


def tell(history: Sequence[PastTurn[State]], seat: int) -> Tell:
    cards = guessed = 0
    picks = defaultdict[str, list[_Pick]](list)
    for turn in history:
        pairs = zip(guess(turn.before, seat), turn.cards_of(seat), strict=True)
        free = [mine == its for mine, its in pairs][: len(turn.before.hands[seat]) - 1]
        cards, guessed = cards + len(free), guessed + sum(free)
        for habit, pick in _picks(turn, seat):
            picks[habit].append(pick)
    found = Tell(cards, guessed)
    # Good players also favour safe cards. That gives them away only if they hardly ever vary.
    usually = _MOSTLY if found.readable else _NEARLY_ALWAYS
    usual = [name for name, seen in picks.items() if _times(seen) >= usually * len(seen)]
    habit = max(usual, key=lambda name: _surprise(picks[name]), default="")
    if not habit or _surprise(picks[habit]) < _STRIKING:
        return found
    return found._replace(habit=habit, times=_times(picks[habit]), chances=len(picks[habit]))


def _picks(turn: PastTurn[State], seat: int) -> Iterator[tuple[str, _Pick]]:
    then = sizing(turn.before, seat, echo(turn.before, seat))
    looks_safe = [not turn.before.view(seat).walk(card).fall for card in then.hand]
    played = [*map(then.hand.index, turn.cards_of(seat))]
    for first, card in zip([None, *played], played, strict=False):
        scores, ranks = then.dislikes(first)
        risk = scores[SAFE_FROM_HERE if card != played[-1] else SAFEST]  # nothing walks before it
        for habit, dislikes in [("safe", risk), *zip(then.leanings, ranks, strict=True)]:
            liked, held = dislikes < 1e-9, len(then.hand) - (first is not None)
            if liked.sum() < held and (habit == "safe" or (liked & looks_safe).any()):
                yield habit, _Pick(bool(liked[card]), liked.sum() / held)


def _times(picks: Sequence[_Pick]) -> int:
    return sum(pick.followed for pick in picks)


def _surprise(picks: Sequence[_Pick]) -> float:
    spread = sqrt(sum(share * (1 - share) for _, share in picks))
    return sum(followed - share for followed, share in picks) / spread
