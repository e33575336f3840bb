"""The exercises of bots/2-stones.ipynb."""

from collections import Counter
from itertools import islice

from ...engine import Card, View
from ...learning.questions.exercise import Exercise, Mistake
from .judging import PRINTS, Thrift, duels, safe_cards, with_cards, with_dice
from .safe_cards import TOO_SOON

PRICIER = "Here it played {card}, whose price is {cost}. Another card's price is {least}."
PRICE = """
        def price(view, card):
            walk = view.walk(card)
            if walk.fall:
                return 10
            return walk.spent
"""


def _prices(view: View) -> dict[Card, float]:
    return {card: 10 if (walk := view.walk(card)).fall else walk.spent for card in view.hand}


def _commonest_fall() -> str:
    games = duels(lambda view, rng: rng.choice(safe_cards(view) or view.hand), "careful")
    causes = Counter(fall.cause for _, falls in islice(games, 10) for fall in falls)
    return causes.most_common(1)[0][0]


EXERCISES = (
    Exercise(
        "why-it-falls",
        "`stroller` looks for a safe card, yet loses to `careful`. How does it fall most often?",
        _commonest_fall,
        kind="choice",
        options={
            "edge": "Over the edge",
            "piranha": "Onto a piranha",
            "water": "Into the water, with no stone left",
        },
        mistakes=[
            Mistake("edge", "The edge is far from the island. What does the way there cost?"),
            Mistake("piranha", "There are only seven piranhas. Watch `view.stock` before a fall."),
        ],
        hints=["Go back, and read `view.stock` in the turns before each fall."],
        solution="It takes any safe card, whatever it costs. Its stones run out, and then any step "
        "onto water is a fall.",
        after="Safe today, poor tomorrow. The mistake came turns before the splash.",
    ),
    Exercise(
        "card-price",
        "Write `price(view, card)`. It returns 10 if the card falls, and otherwise the number of "
        "stones that it spends.",
        PRICE,
        cases=with_cards,
        mistakes=[
            Mistake(
                """
                def price(view, card):
                    return view.walk(card).spent
                """,
                "A card that falls may spend no stone at all, so yours makes it look cheap.",
            ),
            Mistake(
                """
                def price(view, card):
                    if view.walk(card).fall:
                        return 10
                    return card.steps
                """,
                "Steps are not stones. The island and the stones already laid are free.",
            ),
            Mistake(
                """
                def price(view, card):
                    walk = view.walk(card)
                    return walk.spent + (10 if walk.fall else 0)
                """,
                "A fall costs just 10, whatever was spent on the way.",
            ),
            Mistake(
                """
                def price(view, card):
                    walk = view.walk(card)
                    print(10 if walk.fall else walk.spent)
                """,
                PRINTS,
            ),
        ],
        hints=["A walk has `.fall` and `.spent`.", "Ask about the fall first."],
        solution="Trace the card once. A fall has its fixed price, and any other card its stones.",
        after="Now falls and stones are on one scale, and any two cards can be compared.",
    ),
    Exercise(
        "cheapest-bot",
        "Write the bot `cheapest`. It returns a card with the lowest `price`.",
        f"""{PRICE}

        def cheapest(view, rng):
            best = view.hand[0]
            for card in view.hand:
                if price(view, card) < price(view, best):
                    best = card
            return best
        """,
        cases=with_dice,
        judge=Thrift(_prices, PRICIER, "reckless", 0.94),
        mistakes=[
            Mistake(
                f"""{PRICE}

        def cheapest(view, rng):
            best = view.hand[0]
            for card in view.hand:
                if price(view, card) < price(view, best):
                    best = card
                return best
                """,
                f"Yours always plays its first card. {TOO_SOON}",
            ),
            Mistake(
                f"""{PRICE}

        def cheapest(view, rng):
            best, lowest = view.hand[0], 100
            for card in view.hand:
                if price(view, card) < lowest:
                    best = card
            return best
                """,
                "Yours always plays its last card. When you find a better card, remember its "
                "price too, and return the best one.",
            ),
            Mistake(
                f"""{PRICE}

        def cheapest(view, rng):
            return min(price(view, card) for card in view.hand)
                """,
                "That is the lowest price. The game wants the card that has it.",
            ),
        ],
        hints=[
            "This is `shortest_card` again, with something else to compare.",
            "A card is the new best if its price is below the price of the best so far.",
        ],
        solution="Keep the best so far, as for the shortest card, and compare prices.",
        after="`reckless` has little left to teach you. From here on, the rival is `careful`.",
    ),
    Exercise(
        "shuffled-bot",
        "Write the bot `shuffled`. It plays a cheapest card too, but when several are equally "
        "cheap, chance decides.",
        f"""{PRICE}

        def shuffled(view, rng):
            cards = list(view.hand)
            rng.shuffle(cards)
            best = cards[0]
            for card in cards:
                if price(view, card) < price(view, best):
                    best = card
            return best
        """,
        cases=with_dice,
        judge=Thrift(_prices, PRICIER, "careful", 0.03, mixes=True),
        mistakes=[
            Mistake(
                f"""{PRICE}

        def shuffled(view, rng):
            cards = list(view.hand)
            rng.shuffle(cards)
            best = view.hand[0]
            for card in view.hand:
                if price(view, card) < price(view, best):
                    best = card
            return best
                """,
                "If you shuffle `cards`, go through `cards`: `view.hand` keeps its order.",
            ),
            Mistake(
                """
                def shuffled(view, rng):
                    cards = list(view.hand)
                    rng.shuffle(cards)
                    return cards[0]
                """,
                "After the shuffle, you still have to look for the cheapest card.",
            ),
        ],
        hints=[
            "Your loop keeps the first of equally cheap cards. So change which comes first.",
            "Shuffle a list of the hand, and use that list wherever you used `view.hand`.",
        ],
        solution="Shuffle first. The loop then meets the equally cheap cards in a random order.",
        after="Its games now differ, so its score can be trusted, and the score is terrible. It "
        "still traces each card from where Pedro stands now. But who moves him first?",
    ),
)
