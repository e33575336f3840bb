"""Answers that the engine works out, by playing a turn with every deal of its secret cards."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import permutations, product
from math import perm, prod
from typing import NamedTuple

from ...base.errors import PedroError, quoted, unknown
from ...base.slow import spend
from ...engine import Card, Square, rulebook
from ...engine.events import Fall
from ...text import listed, tr
from ..levels.level import Level
from ..levels.misreadings import MISREADINGS, Misreading
from ..levels.situation import MAX_DEALS

Deal = tuple[Card, ...]  # a turn's cards, in walking order
Habits = Mapping[str, Mapping[Card, int]]  # by a player's name, how often they pick each card

_EVENTS = ("you fall", "you stay dry", "anybody falls", "nobody falls")


class Counting(NamedTuple):
    """What is to be counted in a level's first turn. Its goal plays no part."""

    setting: Level
    event: str
    kind: str  # "chance", "cards" or "grid"
    habits: Habits

    def answer(self, belief: Misreading | None = None) -> object:
        self._check()
        weights, secret = dict(self._deals()), secret_places(self.setting)
        hits = {deal for deal in weights if self._happens(deal, belief)}
        if self.kind == "chance":
            return Fraction(sum(weights[deal] for deal in hits), sum(weights.values()))
        if self.kind == "grid":
            return {tuple(deal[place] for place in secret) for deal in hits}
        at = asked_place(self.setting)
        return {deal[at] for deal in hits} - {deal[at] for deal in weights.keys() - hits}

    def misreading(self, given: object) -> str | None:
        """The key of one that gives this wrong answer."""
        walks = ((key, one) for key, one in MISREADINGS.items() if one.walks or flag_of(self.event))
        return next((key for key, belief in walks if self.answer(belief) == given), None)

    def _check(self) -> None:
        level, secret = self.setting, secret_places(self.setting)
        if not secret:
            raise PedroError(tr("Nothing is left to chance. Take 'plays' from one of the players."))
        if self.kind == "grid" and len(secret) != 2:
            raise PedroError(tr("A grid needs exactly two secret cards. Give the others 'plays'."))
        state = level.start
        seats = {state.order[place] for place in secret}
        deals = prod(perm(len(state.hands[seat]), state.order.count(seat)) for seat in seats)
        if deals > MAX_DEALS:
            raise PedroError(
                tr(
                    "These hands can be played in {deals} ways, and at most {most} can be counted. "
                    "Deal fewer cards with 'holds'.",
                    deals=deals,
                    most=MAX_DEALS,
                )
            )
        for name, habit in self.habits.items():
            if name not in level.names:
                raise unknown("player", name, level.names)
            seat = level.names.index(name)
            if seat not in seats or state.order.count(seat) > 1:
                raise PedroError(
                    tr(
                        "A habit is for a player with one secret card. Take 'plays' from {name}, "
                        'or end the duel with rules = "simple".',
                        name=name,
                    )
                )
            if strangers := [card for card in habit if card not in state.hands[seat]]:
                lack = tr("{name} does not hold {cards}.", name=name, cards=listed(strangers, "or"))
                raise PedroError(f"{lack} {tr('Change the habit, or the hand.')}")

    def _deals(self) -> Iterator[tuple[Deal, int]]:
        """Each that can happen, with its weight."""
        level, order = self.setting, self.setting.start.order

        def choices(seat: int) -> list[tuple[Deal, int]]:
            player, owed = level.cast[seat], order.count(seat)
            if habit := self.habits.get(player.name):
                return [((card,), weight) for card, weight in habit.items()]
            free = [player.plays[:owed]] if player.plays else permutations(player.holds, owed)
            return [(cards, 1) for cards in free]

        for chosen in product(*map(choices, range(len(level.cast)))):
            by_seat = [iter(cards) for cards, _ in chosen]
            yield tuple(next(by_seat[seat]) for seat in order), prod(n for _, n in chosen)

    def _happens(self, deal: Deal, belief: Misreading | None) -> bool:
        spend()
        level, event = self.setting, " ".join(self.event.lower().split())
        after, events = (
            belief.play(belief.believed(level.start), deal)
            if belief
            else rulebook.play(level.start, deal, level.names)
        )
        if flag := flag_of(event):
            return after.pedro == flag
        fell = next((one.seat for one in events if isinstance(one, Fall)), None)
        truths = fell == level.me, fell != level.me, fell is not None, fell is None
        known = {f"{name.lower()} falls": fell == seat for seat, name in enumerate(level.names)}
        known |= zip(_EVENTS, truths, strict=True)
        if event not in known:
            usual = listed(map(repr, [*_EVENTS, "Monkey falls", "ends on E3"]), "or")
            refusal = tr("{event} cannot be counted. Write {events}.")
            raise PedroError(refusal.format(event=quoted(self.event), events=usual))
        return known[event]


def flag_of(event: str) -> Square | None:
    found = re.fullmatch(r"\s*ends\s+on\s+(\S+)\s*", event, re.IGNORECASE)
    return Square.parse(found[1]) if found else None


def secret_places(level: Level) -> list[int]:
    return [place for place, seat in enumerate(level.start.order) if not level.cast[seat].plays]


def asked_place(level: Level) -> int:
    """Of the card that a set of cards is about: yours if it is secret, or else the last that is."""
    secret = secret_places(level)
    return ([place for place in secret if level.start.order[place] == level.me] or secret)[-1]
