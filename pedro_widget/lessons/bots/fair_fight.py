"""The exercises of bots/3-fair-fight.ipynb."""

from functools import partial

from ...bots.analysis.odds import odds
from ...engine import DECK, Card, Rules, View
from ...game import Game
from ...learning.questions.exercise import Exercise, Mistake
from .judging import PRINTS, Target, Thrift, with_dice

COSTLIER = "Here it played {card}, which costs {cost}. Another card costs {least}."
PAY_LOST = """
def pay_lost(card):
    if card.steps == 1:
        return 1
    if card.steps == 2:
        return 0.5
    return 0
"""
LOOKOUT = "10 * risk[card] + view.walk(card).spent"
SAVER = f"{LOOKOUT} + pay_lost(card)"


def _bot(name: str, cost: str, risk: str = "pedro.odds(view)") -> str:
    """The bots of this lesson differ in one line."""
    return f"""{PAY_LOST if "pay_lost" in cost else ""}

def {name}(view, rng):
    risk = {risk}
    cards = list(view.hand)
    rng.shuffle(cards)
    best = cards[0]
    lowest = 100
    for card in cards:
        cost = {cost}
        if cost < lowest:
            best = card
            lowest = cost
    return best
"""


def _costs(view: View, others: str = "random", saves: bool = False) -> dict[Card, float]:
    return {
        card: 10 * risk + view.walk(card).spent + saves * Rules().pay([card, card]) / 2
        for card, risk in odds(view, others=others).items()
    }


def _second_seat() -> View:
    return Game(["You", "Ben"], sombrero=1).view(0)


def _riskiest() -> set[Card]:
    risk = odds(_second_seat())
    return {card for card in DECK if risk[card] == max(risk.values())}


def _falls_after(card: Card) -> str:
    falls = round(odds(_second_seat())[card] * len(DECK))
    return f"{card} falls after {falls} of Ben's 12 cards. Another card falls after more of them."


EXERCISES = (
    Exercise(
        "hidden-risk",
        "From the palm tree, all of your cards are safe. But Ben's card walks first, and it may be "
        "any of his 12. Find a card of yours that is most likely to fall.",
        _riskiest,
        kind="card",
        position=lambda: Game(["You", "Ben"], sombrero=1),
        hand="You",
        mistakes=[Mistake("R3", "The river is wide to the right. Which edges are near?")],
        explain=_falls_after,
        hints=["Pedro may be up to three squares from the palm tree when your card begins."],
        solution="Try each long card after each of Ben's. The top and left edges are the nearest.",
        after="`is_safe` would have called it safe.",
    ),
    Exercise(
        "lookout-bot",
        "Write the bot `lookout`. A card costs 10 times its risk, plus the stones that it spends. "
        "It plays a card of the lowest cost, and chance decides a tie.",
        _bot("lookout", LOOKOUT),
        cases=with_dice,
        judge=Thrift(_costs, COSTLIER, "careful", 0.22, mixes=True),
        mistakes=[
            Mistake(
                _bot("lookout", "risk[card]"),
                "It looks only at the risk, so it will run out of stones again.",
            ),
            Mistake(
                _bot("lookout", "risk[card] + view.walk(card).spent"),
                "Yours fears a certain fall no more than one stone. Multiply the risk alone by 10.",
            ),
        ],
        hints=[
            "Begin from `shuffled`. Ask for `pedro.odds(view)` once, before the loop.",
            "Keep two things: the best card so far, and its cost. Begin with a cost of 100.",
            "The stones are `view.walk(card).spent`. You no longer need `price`.",
        ],
        solution="It is the same loop as before, with a new cost.",
        after="At last it wins some. But who is richer after a fall: your bot, or `careful`?",
    ),
    Exercise(
        "pay-lost",
        "Write `pay_lost(card)`. It returns the stones of pay that you give up by playing that "
        "card. Count each card of a pair as half of the pair's pay.",
        PAY_LOST,
        cases=lambda: [(card,) for card in DECK],
        mistakes=[
            Mistake(
                "def pay_lost(card):\n    return card.steps",
                "Long cards do not pay more. Try some hands in the cell above.",
            ),
            Mistake(
                "def pay_lost(card):\n    return 1 if card.steps == 1 else 0",
                "Cards of 2 steps pay too, when there are two of them.",
            ),
            Mistake(
                "def pay_lost(card):\n    return 1 if card.steps < 3 else 0",
                "It takes two cards of 2 steps to earn one stone.",
            ),
            Mistake("def pay_lost(card):\n    print((3 - card.steps) / 2)", PRINTS),
        ],
        hints=["Only `card.steps` matters, so there are three cases."],
        solution="A 1 pays one stone, a pair of 2s pays one, and a 3 pays nothing.",
        after="So a 1 on dry land is not free after all. It is paid for in the next round.",
    ),
    Exercise(
        "fair-fight",
        "Write the bot `saver`, to give `careful` a fair fight. Any plan will do, if it wins well "
        "over the 22% that `lookout` wins.",
        _bot("saver", SAVER),
        cases=with_dice,
        judge=Target(
            Thrift(partial(_costs, saves=True), COSTLIER, "careful", 0.42, mixes=True),
            too_little=0.22,
            enough=0.42,
            advice="Does it count risk, stones and pay, and does chance decide its ties?",
        ),
        mistakes=[
            Mistake(_bot("saver", LOOKOUT), "This is still `lookout`. It gives no thought to pay."),
            Mistake(
                _bot("saver", f"{LOOKOUT} - pay_lost(card)"),
                "It hurries to get rid of the cards that pay. Lost pay makes a card cost more.",
            ),
        ],
        hints=["Copy `lookout`. One line needs to change.", "Add `pay_lost(card)` to the cost."],
        solution="Add the lost pay to the cost.",
        after="Risk, stones and pay: `careful` weighs the same three, and its rival's as well.",
    ),
    Exercise(
        "wary-bot",
        "Write the bot `wary`. Its cost is 10 times the risk, plus the stones spent, plus the pay "
        "lost. For the risk, it expects a sensible rival.",
        _bot("wary", SAVER, 'pedro.odds(view, others="sensible")'),
        cases=with_dice,
        judge=Thrift(partial(_costs, others="sensible", saves=True), COSTLIER, "careful", 0.86),
        mistakes=[
            Mistake(_bot("wary", SAVER), "It still expects its rival to play at random."),
        ],
        hints=["Only the call of `pedro.odds` changes."],
        solution="Ask for the odds against a sensible rival, and keep all the rest.",
        after="`careful` expects you to play at random, and you know better. Next comes `miser`.",
    ),
)
