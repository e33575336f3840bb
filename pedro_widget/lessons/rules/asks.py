"""The kinds of question: the engine's answer to each, and what can be said of a wrong one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, cast

from ...engine import DECK, Card, Square
from ...engine.events import Pay
from ...engine.walking import walk
from ...game.narration import card_name
from ...learning.levels.predictions import NO_FALL, QUESTIONS
from ...learning.levels.situation import Situation
from ...learning.questions.exercise import Finding
from ...text import Message, tr, tr_n
from . import slips
from .cases import Dealt, Ending

Check = Callable[[Dealt, Any], str | Finding | None]


@dataclass(frozen=True)
class Ask:
    kind: str  # of `Exercise`
    answer: Callable[[Dealt, Ending], Any]
    options: Callable[[Dealt], Sequence[Any]]  # for a number, those that a pupil might try
    check: Check = lambda case, answer: None  # a fact against an answer that no slip gives
    own_slips: Callable[[Dealt], slips.Slips] = lambda case: iter(())
    missteps: bool = False  # the answer changes with where a fall comes
    label: Callable[[str], str] = str

    def truth(self, case: Dealt) -> Any:
        return self.answer(case, case.end)

    def foreseen(self, case: Dealt) -> dict[Any, str]:
        """Each wrong answer that a foreseen slip gives, with that slip in words."""

        def answers(endings: Iterable[tuple[Ending, str]]) -> list[tuple[Any, str]]:
            return [(self.answer(case, ending), why) for ending, why in endings]

        found: dict[Any, str] = {}
        for answer, why in [
            *answers(slips.misread(case)),
            *self.own_slips(case),
            *(answers(slips.misstepped(case)) if self.missteps else ()),
        ]:
            found.setdefault(answer, why)
        return {wrong: found[wrong] for wrong in self.wrong(case) if wrong in found}

    def wrong(self, case: Dealt) -> list[Any]:
        truth = self.truth(case)
        return [option for option in self.options(case) if option != truth]


def _prediction(name: str, kind: str, **more: Any) -> Ask:
    """One of the questions that levels ask, but not one of chance."""
    question = QUESTIONS[name]
    read = {"whole": int, "square": Square, "choice": str}[kind]

    def options(case: Dealt) -> list[Any]:
        start = cast(Situation, case.end._replace(state=case.state))
        return list(map(read, question.options(start)))

    return Ask(
        kind,
        lambda case, ending: read(question.answer(cast(Situation, ending))),
        options,
        label=question.label,
        **more,
    )


def _other_line(case: Dealt, card: Card) -> str:
    if card.direction in ("up", "down"):
        return tr("That card changes the row, which is the number. Does the row have to change?")
    return tr("That card changes the column, which is the letter. Does the column have to change?")


def _not_there(case: Dealt, square: Square) -> str:
    start, end = case.state.pedro, case.end.state.pedro
    ways = {card.direction for card in case.cards}
    for way, lies_that_way, why in (
        ("up", square.y < start.y, Message("That is above Pedro, but no card goes up.")),
        ("down", square.y > start.y, Message("That is below Pedro, but no card goes down.")),
        ("left", square.x < start.x, Message("That is left of Pedro, but no card goes left.")),
        ("right", square.x > start.x, Message("That is right of Pedro, but no card goes right.")),
    ):
        if lies_that_way and way not in ways:
            return tr(why)
    if square.y == end.y:
        return tr("That is the right row. Count the steps to the left and right again.")
    if square.x == end.x:
        return tr("That is the right column. Count the steps up and down again.")
    if abs(square.x - start.x) + abs(square.y - start.y) > sum(card.steps for card in case.cards):
        return tr("That is further from Pedro than all the steps together.")
    if square not in case.end.state.dry:
        return tr("Pedro always ends on the island or on a stone, and nobody lays one there.")
    return ""


def _one_out(answer: int, truth: int) -> str:
    if abs(answer - truth) != 1:
        return ""
    return tr("You are very close. Did you count something twice, or leave something out?")


def _spent(case: Dealt, ending: Ending) -> int:
    return case.state.stocks[case.me] - ending.state.stocks[ending.me]


def _not_that_cost(case: Dealt, answer: int) -> str:
    if answer > sum(card.steps for card in case.cards):
        return tr("That is more stones than there are steps. A step costs one stone at most.")
    return _one_out(answer, COST.truth(case))


def _not_that_stock(case: Dealt, answer: int) -> str:
    stock = case.state.stocks[case.me]
    mine = [card for seat, card in zip(case.seats, case.cards, strict=True) if seat == case.me]
    if answer > stock:
        return tr("That is more than you have now. Walking never gives you stones.")
    if answer < stock - sum(card.steps for card in mine):
        return tr("You would have laid more stones than you have steps. A step costs one at most.")
    return _one_out(answer, STONES.truth(case))


def _not_that_river(case: Dealt, answer: int) -> str:
    if answer < len(case.state.stones):
        return tr("That is fewer than lie there now. No stone ever leaves the river.")
    if answer > len(case.state.stones) + case.state.stocks[case.me]:
        return tr("You do not have enough stones to make it that many.")
    return _one_out(answer, RIVER.truth(case))


def _not_that_cause(case: Dealt, cause: str) -> str:
    return {
        "cause:edge": tr("Pedro never steps off the board here."),
        "cause:piranha": tr("Pedro never gets as far as a piranha here."),
        "cause:water": tr("You have a stone for each square of open water that he gets to."),
        NO_FALL: tr("He does not get to the end. Check each step on the way."),
    }[cause]


def _not_that_hand(case: Dealt, answer: int) -> str:
    if len(case.state.hands[case.me]) == 1:
        return tr("Nobody is dealt a few cards. A hand is filled right up, or not at all.")
    if answer > len(case.state.hands[case.me]):
        return tr("That is more than you hold now. Nobody draws a new card after a turn.")
    return tr("You play only one card in a turn.")


def _my_pay(ending: Ending) -> Pay:
    return next(e for e in ending.events if isinstance(e, Pay) and e.seat == ending.me)


def _not_that_pay(case: Dealt, answer: int) -> str:
    mine = _my_pay(case.end)
    if answer > mine.kept + case.state.rules.pay(DECK):
        return tr("That is more than even a hand of all twelve cards would leave you with.")
    if answer < mine.kept:
        return tr("That is fewer than you have now. By the simple rules you keep your stones.")
    if answer > mine.kept + len(mine.hand):
        return tr("That is more than a stone for every card. No card earns more than one.")
    return _one_out(answer, PAY.truth(case))


def _not_those_piranhas(case: Dealt, squares: frozenset[Square]) -> str:
    if squares - set(case.state.piranhas):
        return tr("One of your squares has no piranha on it.")
    return tr("Did you take only those close by? It does not matter where Pedro fell.")


def upsets(case: Dealt, card: Card) -> list[tuple[Card, ...]]:
    """The ways in which this card of the learner's makes Pedro fall, with the cards before it."""
    order = case.state.order
    before = [case.state.hands[seat] for seat in order[: order.index(case.me)]]
    return [
        cards
        for cards in product(*before, [card])
        if (leg := walk(case.state, zip(order, cards, strict=False)).legs[-1]).fall
        and leg.seat == case.me
    ]


def safe_cards(case: Dealt) -> list[Card]:
    return [card for card in case.state.hands[case.me] if not upsets(case, card)]


def _not_safe(case: Dealt, card: Card) -> Finding:
    cards = upsets(case, card)[0]
    cause = walk(case.state, zip(case.state.order, cards, strict=False)).fall
    assert cause
    why = {
        "edge": tr("{card} takes Pedro over the edge.", card=card_name(card)),
        "piranha": tr("{card} takes Pedro into a piranha.", card=card_name(card)),
        "water": tr("{card} needs more stones than you have.", card=card_name(card)),
    }[cause]
    if len(cards) > 1:
        why = " ".join([tr("Suppose that {card} comes first.", card=card_name(cards[0])), why])
    return Finding(why, plays=cards)


CARD = Ask("card", lambda case, _: case.cards[0], lambda _: DECK, _other_line, slips.card)
SAFE = Ask(
    "card", lambda case, _: safe_cards(case)[0], lambda case: case.state.hands[case.me], _not_safe
)
COST = Ask("whole", _spent, lambda _: range(8), _not_that_cost, slips.cost)
TAKEN_BACK = Ask(
    "whole",
    lambda case, ending: len(ending.state.hands[ending.me]) - len(_my_pay(case.end).hand),
    lambda _: range(len(DECK) + 1),
    lambda case, _: tr_n(
        "With the {n} card that you still hold, that does not make a full hand.",
        "With the {n} cards that you still hold, that does not make a full hand.",
        len(_my_pay(case.end).hand),
    ),
    slips.taken_back,
)
PIRANHAS = Ask(
    "squares",
    lambda case, _: frozenset(case.state.piranhas),
    lambda case: [frozenset([square]) for square in case.state.piranhas],
    _not_those_piranhas,
)
SQUARE = _prediction("square", "square", check=_not_there, own_slips=slips.square, missteps=True)
CAUSE = _prediction("cause", "choice", check=_not_that_cause, missteps=True)
FALLER = _prediction("faller", "choice", own_slips=slips.faller)
STONES = _prediction("stones", "whole", check=_not_that_stock, own_slips=slips.stones)
RIVER = _prediction("laid", "whole", check=_not_that_river, own_slips=slips.river)
SOMBRERO = _prediction("sombrero", "choice", own_slips=slips.sombrero)
HAND = _prediction("cards", "whole", check=_not_that_hand, own_slips=slips.hand)
PAY = _prediction("pay", "whole", check=_not_that_pay, own_slips=slips.pay)
WINNER = _prediction("winner", "choice", own_slips=slips.winner)
