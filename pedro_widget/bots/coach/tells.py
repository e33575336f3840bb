"""What gave a player away to Owl, counted over the game."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from ...engine import State
from ...engine.bare_state import PastTurn
from ..analysis.reading import guess
from ..analysis.styles import SAFEST, THRIFTIEST, echo, sizing

READABLE = 0.35  # the share of cards that Owl must have guessed, to say that it read the player
_NEARLY_ALWAYS = 0.9
_STRIKING = 2  # standard deviations above picking at random


class Tell(NamedTuple):
    cards: int  # that the player had to choose: a hand's last card is no choice
    guessed: int  # of those
    habit: str = ""  # a leaning of `styles.py`, "safe" or "thrifty"
    times: int = 0  # that the player followed it
    chances: int = 0  # when some cards in hand followed it, and some did not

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
    usual = {name: _surprise(seen) for name, seen in picks.items() if 2 * _times(seen) > len(seen)}
    habit = max(usual, key=usual.__getitem__, default="")
    if not habit or usual[habit] < _STRIKING:
        return found
    times, chances = _times(picks[habit]), len(picks[habit])
    # Good players also favour safe cards. That gives them away only if they hardly ever vary.
    if found.readable or times >= _NEARLY_ALWAYS * chances:
        return found._replace(habit=habit, times=times, chances=chances)
    return found


def _picks(turn: PastTurn[State], seat: int) -> Iterator[tuple[str, _Pick]]:
    then = sizing(turn.before, seat, echo(turn.before, seat))
    played = [*map(then.hand.index, turn.cards_of(seat))]
    for first, card in zip([None, *played], played, strict=False):
        scores, ranks = then.dislikes(first)
        habits = {"safe": scores[SAFEST], "thrifty": scores[THRIFTIEST]}
        for habit, dislikes in (dict(zip(then.leanings, ranks, strict=True)) | habits).items():
            liked, held = dislikes < 1e-9, len(then.hand) - (first is not None)
            if liked.sum() < held:
                yield habit, _Pick(bool(liked[card]), liked.sum() / held)


def _times(picks: Sequence[_Pick]) -> int:
    return sum(pick.followed for pick in picks)


def _surprise(picks: Sequence[_Pick]) -> float:
    spread = sqrt(sum(share * (1 - share) for _, share in picks))
    return sum(followed - share for followed, share in picks) / spread
