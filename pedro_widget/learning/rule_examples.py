"""The questions that come up in mid-game, each with its answer and a turn that shows it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ..engine import PRESETS, Rules
from ..game import Game
from ..text import Message

_BAY = ". . . . . x\n# P . . . .\n. . . . . x"
_NEAR_A_PIRANHA = ". o . . . x\n# P . x . .\n. . . . . ."


def _three(first: str = "", second: str = "", third: str = "") -> str:
    return f"Reckless: {first}; Careful: {second}; Trapper: {third}"


class RuleExample(NamedTuple):
    question: Message
    answer: Message
    board: str
    cards: str  # in walking order
    players: str = _three()
    take: str = ""  # the piranha, if it goes on after a fall
    paid: int | None = None  # the seat whose pay-out it is about
    supply: int | None = None  # if it has to be small
    is_true_under: Callable[[Rules], bool] = lambda _: True

    def played(self, preset: str = "standard") -> Game:
        rules = replace(PRESETS[preset], supply=self.supply) if self.supply else preset
        game = Game.setup(board=self.board, players=self.players, rules=rules)
        game.play(self.cards.split())
        if self.take:
            game.take(self.take)
        return game


EXAMPLES = {
    "order": RuleExample(
        Message("What if another card moves Pedro before yours?"),
        Message("Your card walks from wherever that one left him."),
        _BAY,
        "R3 U1 L2",
    ),
    "same-card": RuleExample(
        Message("What if two players pick the same card?"),
        Message("Both cards walk, one after the other."),
        _BAY,
        "R2 R2 L1",
    ),
    "laid-stones": RuleExample(
        Message("What if Pedro steps on somebody else’s stone?"),
        Message("That step is free. A laid stone belongs to nobody."),
        _BAY,
        "R3 L2 R1",
    ),
    "last-stone": RuleExample(
        Message("What if you lay your last stone?"),
        Message("Nothing yet. Pedro only falls when you need one and have none."),
        _BAY,
        "R2 L1 R1",
        _three("2 stones"),
    ),
    "no-safe-card": RuleExample(
        Message("What if none of your cards is safe?"),
        Message("You must still play one. Nobody may pass."),
        _BAY,
        "U3 R1 L1",
        _three("holds U3 L3", "holds U1 R1", "holds D1 L1"),
    ),
    "empty-hands": RuleExample(
        Message("What if everybody runs out of cards?"),
        Message("All take their 12 cards back, but no stones. Only a fall brings a pay-out."),
        _BAY,
        "R2 U1 L1",
        _three("holds R2", "holds U1", "holds L1"),
    ),
    "edge": RuleExample(
        Message("What if a card leads over the edge?"),
        Message("Pedro falls. He stays on the last safe square, and goes on from there."),
        "x . P #",
        "R2 L1 L1",
    ),
    "piranha": RuleExample(
        Message("What if a card only passes over a piranha?"),
        Message("Pedro still falls. The piranha’s square costs no stone."),
        "P . x #",
        "R3 L1 L1",
    ),
    "water": RuleExample(
        Message("What if your stones run out halfway through a card?"),
        Message("You lay all that you have, and then Pedro falls."),
        "P . . x",
        "R2 L1 L1",
        _three("1 stone"),
    ),
    "later-cards": RuleExample(
        Message("What if Pedro falls before your card walks?"),
        Message("Your card does not walk. It counts as played, so it pays nothing."),
        _NEAR_A_PIRANHA,
        "R2 U1 D3",
        take="D2",
        paid=1,
    ),
    "which-piranha": RuleExample(
        Message("What if you have to take a piranha?"),
        Message("Choose any one on the board. Its square becomes open water."),
        _NEAR_A_PIRANHA,
        "R2 U3 D3",
        take="F1",
    ),
    "spare-stones": RuleExample(
        Message("What if you have stones left at the pay-out?"),
        Message("They go back to the supply before you are paid."),
        _NEAR_A_PIRANHA,
        "R2 U3 D3",
        _three("holds R2 U1", "6 stones, holds U3 L1", "holds D3 R1"),
        take="D2",
        paid=1,
        is_true_under=lambda rules: not rules.keep_leftovers,
    ),
    "odd-two": RuleExample(
        Message("What if you still hold three 2s?"),
        Message("Any two make a pair, which pays one stone. The third pays nothing."),
        _NEAR_A_PIRANHA,
        "R3 U3 D3",
        _three("holds R3 U2 R2 L2", "holds U3 U1 D2 L2", "holds D3 R1 L1 R2"),
        take="D2",
        paid=0,
        is_true_under=lambda rules: rules.twos_pay,
    ),
    "no-pay": RuleExample(
        Message("What if your cards pay nothing?"),
        Message("You start the round with no stones, so keep off open water."),
        _NEAR_A_PIRANHA,
        "R2 U3 D3",
        _three("holds R2 U3 L3", "holds U3 U1 L1", "holds D3 R1 L1"),
        take="D2",
        paid=0,
        is_true_under=lambda rules: not rules.keep_leftovers,
    ),
    "supply": RuleExample(
        Message("What if the supply runs out?"),
        Message("If it cannot pay everybody in full, nobody is paid."),
        _NEAR_A_PIRANHA,
        "R2 U3 D3",
        take="D2",
        paid=0,
        supply=13,
        is_true_under=lambda rules: rules.supply is not None,
    ),
    "new-round": RuleExample(
        Message("What if a new round starts?"),
        Message("Pedro and the laid stones stay. All cards come back, and the sombrero moves on."),
        _BAY,
        "R3 U2 D3",
        take="F3",
    ),
    "losing": RuleExample(
        Message("What if you take a second piranha?"),
        Message("You lose, and all the others win. With two players, it takes a third."),
        _NEAR_A_PIRANHA,
        "R2 U3 D3",
        _three("1 bite"),
        take="D2",
        is_true_under=lambda rules: rules.bites_to_lose is None,
    ),
    "duel": RuleExample(
        Message("What if only two play?"),
        Message("Whoever wears the sombrero picks two cards, which walk 1st and 3rd."),
        _BAY,
        "R3 U1 L2",
        "Reckless: 5 stones; Careful",
        is_true_under=lambda rules: rules.double_card_duel,
    ),
}
