"""Marking a bot: by its cards on fixed positions, where luck has no say, and then in duels."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import count, islice
from math import log
from random import Random

from ...base.errors import PedroError
from ...bots.asking import Bot, card_from, gather, piranha_from
from ...bots.ladder import read_bot
from ...engine import PRESETS, RIVER, Card, Square, State, View, rulebook
from ...engine.events import Fall
from ...learning.questions.exercise import Finding
from ...learning.questions.guard import Stumble
from ...tournaments.workers.jobs import TURN_LIMIT

GAMES = {"reckless": 200, "careful": 20}  # about a second of each
THROWS = 40  # of two cards that are equally likely, one is missed once in 500 billion tries

NO_SAFE_CARD = "No card is safe in this position, but a bot must still return one."
PRINTS = "`print` shows a value to you, but only `return` hands it back to whoever called."

Costs = Callable[[View], Mapping[Card, float]]


DUELS = 3


@cache
def views() -> list[View]:
    """From seeded duels. Those with no safe card come last, so that they are the last to fail."""
    rng, seen = Random(4), list[View]()

    def stroll(view: View, _: Random) -> Card:
        seen.append(view)
        return rng.choice(safe_cards(view) or view.hand)

    for _ in range(DUELS):
        state = opening = State.opening(2, PRESETS["standard"], RIVER)
        while state.loser is None:
            state, _events = rulebook.play(
                state, gather(state, {}, lambda v: card_from(stroll, v, rng))
            )
            if state.faller is not None:
                square = piranha_from(stroll, state.view(state.faller), rng)
                state, _events = rulebook.take(state, square)
    adrift = opening._replace(pedro=Square("H8"), stones=(Square("H8"),), stocks=(0, 4)).view(0)
    # Where the bot's card walks first, a wrong one can be played out for the pupil.
    return sorted([adrift, *seen[::2]], key=lambda view: (not safe_cards(view), view.place > 0))


def safe_cards(view: View) -> list[Card]:
    return [card for card in view.hand if not view.walk(card).fall]


def with_cards() -> list[tuple[View, Card]]:
    return [(view, card) for view in views() for card in view.hand]


def with_dice() -> list[tuple[View, Random]]:
    return [(view, Random(seed)) for seed, view in enumerate(views())]


class Fault(Exception):
    """Ends the marking, with what to say."""

    def __init__(self, reason: str, view: View, card: Card | None = None) -> None:
        plays = [card] if card and not view.place else []
        self.finding = Finding(reason, position=view, plays=plays)


@dataclass(frozen=True)
class Thrift:
    """A judge for a bot that must play a card of the lowest cost. Its score is only reported."""

    costs: Costs
    complaint: str  # may name the {card} that it played, its {cost}, and the {least} in hand
    rival: str
    usual: float  # the right version's score, by tests/benchmarks/lessons.py
    mixes: bool = False  # whether it must choose among equals by chance

    def __call__(self, bot: Bot) -> Finding:
        try:
            for view, rng in with_dice():
                self._try(bot, view, rng)
            if self.mixes:
                self._try_ties(bot)
            games = GAMES[self.rival]
            wins = sum(won for won, _ in islice(duels(bot, self.rival), games))
        except Fault as fault:
            return fault.finding
        usual = f"Over many more games, this plan wins about {self.usual:.0%}."
        return Finding(f"{_score(wins, games, self.rival)} {usual}", right=True)

    def _try(self, bot: Bot, view: View, rng: Random) -> None:
        card, costs = ask(bot, view, rng), self.costs(view)
        if card not in _cheapest(costs):
            cost, least = (f"{round(x, 2):g}" for x in (costs[card], min(costs.values())))
            raise Fault(self.complaint.format(card=card, cost=cost, least=least), view, card)

    def _try_ties(self, bot: Bot) -> None:
        view = next(view for view in views() if len(_cheapest(self.costs(view))) > 1)
        cards = {ask(bot, view, Random(seed)) for seed in range(THROWS)}
        if len(cards) == 1:
            reason = f"Asked {THROWS} times here, it always played {cards.pop()}."
            raise Fault(f"{reason} Other cards are as good: let `rng` decide among them.", view)


@dataclass(frozen=True)
class Target:
    """A judge for any bot, by Wald's sequential test: it plays until the games tell.

    A bot that wins the share `enough` fails about once in 300 tries, and one that wins only
    `too_little` passes about once in 15. The games are seeded, so a bot always gets the same mark.
    """

    plan: Thrift  # a bot that follows this passes whatever its luck
    too_little: float
    enough: float
    advice: str

    @property
    def rival(self) -> str:
        return self.plan.rival

    def __call__(self, bot: Bot) -> Finding:
        if (found := self.plan(bot)).right:
            return found
        try:
            for view, rng in with_dice():
                ask(bot, view, rng)
            wins, games, passed = self.decide(won for won, _ in duels(bot, self.rival))
        except Fault as fault:
            return fault.finding
        remark = f"That is more than {self.too_little:.0%}."
        if not passed:
            remark = f"That is too few. {self.advice}"
        return Finding(f"{_score(wins, games, self.rival)} {remark}", right=passed)

    def decide(self, outcomes: Iterator[bool]) -> tuple[int, int, bool]:
        """The wins, the games, and whether it passed. After 100 games, doubt is in its favour."""
        win, loss = (
            log(self.enough / self.too_little),
            log((1 - self.enough) / (1 - self.too_little)),
        )
        wins = 0
        for games, won in enumerate(islice(outcomes, 100), 1):
            wins += won
            evidence = wins * win + (games - wins) * loss
            if games >= GAMES[self.rival] and not log(1 / 1000) < evidence < log(20):
                return wins, games, evidence > 0
        return wins, games, evidence > log(1 / 20)


def duels(bot: Bot, rival: str) -> Iterator[tuple[bool, list[Fall]]]:
    """For each of an endless row of seeded games, whether the bot won, and its falls."""
    for seed in count():
        yield _duel([bot, read_bot(rival)], seed)


def _duel(bots: list[Bot], seed: int) -> tuple[bool, list[Fall]]:
    state, rng = State.opening(2, PRESETS["standard"], RIVER, sombrero=seed % 2), Random(seed)
    falls: list[Fall] = []
    for _ in range(TURN_LIMIT):
        cards = gather(state, {}, lambda view: ask(bots[view.seat], view, rng))
        state, events = rulebook.play(state, cards)
        falls += [event for event in events if isinstance(event, Fall) and event.seat == 0]
        if (faller := state.faller) is not None:
            state, _events = rulebook.take(
                state, piranha_from(bots[faller], state.view(faller), rng)
            )
        if state.loser is not None:
            break
    return state.loser == 1, falls


def ask(bot: Bot, view: View, rng: Random) -> Card:
    try:
        return card_from(bot, view, rng)
    except PedroError as error:
        raise Fault(f"{_stranded(view)} {error}".strip(), view) from None
    except Stumble as stumble:
        stumble.reason = f"{_stranded(view)} {stumble.reason}".strip()
        raise


def _stranded(view: View) -> str:
    return "" if safe_cards(view) else NO_SAFE_CARD


def _cheapest(costs: Mapping[Card, float]) -> list[Card]:
    least = min(costs.values())
    return [card for card, cost in costs.items() if cost < least + 1e-9]


def _score(wins: int, games: int, rival: str) -> str:
    return f"Against `{rival}` it won {wins} of {games} games, which is {wins / games:.0%}."
