"""The exercises of bots/1-safe-cards.ipynb."""

from ...engine import Card, View
from ...learning.questions.exercise import Exercise, Mistake
from .judging import NO_SAFE_CARD, PRINTS, Thrift, safe_cards, views, with_cards, with_dice

TOO_SOON = (
    "Your loop ends at its first card: a `return` leaves the function at once. "
    "Look at how far each `return` is indented."
)


def _safe_then_first(view: View) -> dict[Card, float]:
    """With no safe card, all cost the same."""
    first = safe_cards(view)[:1]
    return {card: card not in first for card in view.hand}


EXERCISES = (
    Exercise(
        "is-safe",
        "Write `is_safe(view, card)`. It returns `True` if the card can walk from where Pedro "
        "stands with no fall, and `False` if he would fall.",
        """
        def is_safe(view, card):
            if view.walk(card).fall:
                return False
            return True
        """,
        cases=with_cards,
        mistakes=[
            Mistake(
                """
                def is_safe(view, card):
                    print(view.walk(card).fall is None)
                """,
                PRINTS,
            ),
            Mistake(
                """
                def is_safe(view, card):
                    return view.walk(card).fall is not None
                """,
                "You have it the wrong way round: yours says whether the card falls.",
            ),
            Mistake(
                """
                def is_safe(view, card):
                    return view.walk(card).fall
                """,
                "That returns the kind of fall, or `None`. Turn it into `True` or `False`.",
            ),
            Mistake(
                """
                def is_safe(view, card):
                    return view.walk(card).fall == "None"
                """,
                "Yours calls no card safe. `None` has no quotes, and is not the same as `False`.",
            ),
            Mistake(
                """
                def is_safe(view, card):
                    return view.walk(card).fall not in ["edge", "piranha"]
                """,
                "There is a third way to fall: open water, with no stone left to lay.",
            ),
            Mistake(
                """
                def is_safe(view, card):
                    if not view.walk(card).fall:
                        return True
                """,
                "Safe cards get their answer, but the others get none.",
            ),
        ],
        hints=[
            "`view.walk(card).fall` is `None` when Pedro does not fall.",
            '`if` takes `None` as no, and a word such as `"edge"` as yes.',
        ],
        solution="Trace the card, and ask whether the walk has a fall.",
        after="That one question will be worth more than anything else in this lesson.",
    ),
    Exercise(
        "first-card-bot",
        "Write the bot `first_card`. It returns the first card of `view.hand`.",
        """
        def first_card(view, rng):
            return view.hand[0]
        """,
        cases=with_dice,
        judge=Thrift(
            lambda view: {card: place for place, card in enumerate(view.hand)},
            "Here it played {card}, which is not the first card in its hand.",
            "reckless",
            0.11,
        ),
        mistakes=[
            Mistake(
                """
                def first_card(view, rng):
                    print(view.hand[0])
                """,
                PRINTS,
            ),
            Mistake(
                """
                def first_card(view, rng):
                    return "U1"
                """,
                "U1 is first only until it is played. Then it is no longer in the hand.",
            ),
            Mistake(
                """
                def first_card(view, rng):
                    return view.hand[min(1, len(view.hand) - 1)]
                """,
                "That is the second card. Python counts from 0.",
            ),
        ],
        hints=["Square brackets pick from a row of things, and Python counts from 0."],
        solution="The hand is a row of cards, and the first has the number 0.",
        after="Far worse than playing at random! A hand begins U1, U2, U3, so this bot marches "
        "Pedro straight at the top edge.",
    ),
    Exercise(
        "shortest-card-bot",
        "Write the bot `shortest_card`. It returns a card with the fewest steps in its hand.",
        """
        def shortest_card(view, rng):
            best = view.hand[0]
            for card in view.hand:
                if card.steps < best.steps:
                    best = card
            return best
        """,
        cases=with_dice,
        judge=Thrift(
            lambda view: {card: card.steps for card in view.hand},
            "Here it played {card}, though it held a shorter card.",
            "reckless",
            0.63,
        ),
        mistakes=[
            Mistake(
                """
                def shortest_card(view, rng):
                    best = view.hand[0]
                    for card in view.hand:
                        if card.steps < best.steps:
                            best = card
                        return best
                """,
                f"Yours always plays its first card. {TOO_SOON}",
            ),
            Mistake(
                """
                def shortest_card(view, rng):
                    best = view.hand[0]
                    for card in view.hand:
                        if card.steps > best.steps:
                            best = card
                    return best
                """,
                "Yours finds the longest card. Look at the comparison.",
            ),
            Mistake(
                """
                def shortest_card(view, rng):
                    best = view.hand[0]
                    for card in view.hand:
                        if card.steps < best.steps:
                            best = card
                    return card
                """,
                "After the loop, `card` is just the last one that it looked at.",
            ),
            Mistake(
                """
                def shortest_card(view, rng):
                    best = view.hand[0]
                    for card in view.hand:
                        if card.steps < best.steps:
                            best = card
                    return best.steps
                """,
                "That is a number of steps. The game wants the card itself.",
            ),
        ],
        hints=[
            "Keep the best card so far in a variable. Begin with the first card.",
            "Go through the hand. Whenever a card has fewer `steps` than the best, it is the best.",
            "Return the best card once the loop is over.",
        ],
        solution="Remember the best so far, and return it after the loop.",
        after="Short cards spend few stones and stay near dry land. And it has not even looked at "
        "the board yet.",
    ),
    Exercise(
        "safe-card-list",
        "Write `safe_cards(view)`. It returns a list of the safe cards of `view.hand`, in the "
        "same order.",
        """
        def safe_cards(view):
            safe = []
            for card in view.hand:
                if not view.walk(card).fall:
                    safe.append(card)
            return safe
        """,
        cases=lambda: [(view,) for view in views()],
        mistakes=[
            Mistake(
                """
                def safe_cards(view):
                    safe = []
                    for card in view.hand:
                        if not view.walk(card).fall:
                            safe.append(card)
                        return safe
                """,
                TOO_SOON,
            ),
            Mistake(
                """
                def safe_cards(view):
                    safe = []
                    for card in view.hand:
                        if not view.walk(card).fall:
                            safe.append(card)
                            return safe
                """,
                "It stops at the first safe card. Return the list only when the loop is over.",
            ),
            Mistake(
                """
                def safe_cards(view):
                    for card in view.hand:
                        safe = []
                        if not view.walk(card).fall:
                            safe.append(card)
                    return safe
                """,
                "The list is emptied again for every card. Make it once, before the loop.",
            ),
            Mistake(
                """
                def safe_cards(view):
                    for card in view.hand:
                        if not view.walk(card).fall:
                            print(card)
                """,
                PRINTS,
            ),
            Mistake(
                """
                def safe_cards(view):
                    return list(view.hand)
                """,
                "Every card gets in. If you use `is_safe`, is it finished, and do you call it with "
                "brackets?",
            ),
        ],
        hints=[
            "Begin with an empty list, `[]`, before the loop.",
            "Inside the loop, `append` a card if `is_safe(view, card)`.",
        ],
        solution="Start empty, add each card that passes, and return the list after the loop.",
        after="In some of those positions your list was empty. Remember that.",
    ),
    Exercise(
        "random-safe-bot",
        "Write the bot `random_safe`. It lets `rng` choose one of its safe cards.",
        """
        def random_safe(view, rng):
            safe = []
            for card in view.hand:
                if not view.walk(card).fall:
                    safe.append(card)
            if len(safe) == 0:
                return view.hand[0]
            return rng.choice(safe)
        """,
        cases=with_dice,
        judge=Thrift(
            lambda view: {card: bool(view.walk(card).fall) for card in view.hand},
            "Here it played {card}, which falls, though it held a safe card.",
            "reckless",
            0.84,
            mixes=True,
        ),
        mistakes=[
            Mistake(
                """
                def random_safe(view, rng):
                    safe = [card for card in view.hand if not view.walk(card).fall]
                    return rng.choice(safe)
                """,
                NO_SAFE_CARD,
            ),
            Mistake(
                """
                def random_safe(view, rng):
                    return rng.choice(view.hand)
                """,
                "It chooses from the whole hand, and not from the safe cards.",
            ),
            Mistake(
                """
                def random_safe(view, rng):
                    safe = [card for card in view.hand if not view.walk(card).fall]
                    return (safe or view.hand)[0]
                """,
                "It is safe, but it never throws its dice.",
            ),
        ],
        hints=[
            "`safe_cards(view)` gives the list, and `rng.choice` picks from a list.",
            "Nobody can choose from an empty list. If its `len` is 0, return any card of the hand.",
        ],
        solution="Choose among the safe cards. If there is none, any card will have to do.",
        after="Checking its cards wins about 20 more games in 100 than playing short ones.",
    ),
    Exercise(
        "first-safe-bot",
        "Write the bot `first_safe`, with no list. It returns the first safe card of its hand.",
        """
        def first_safe(view, rng):
            for card in view.hand:
                if not view.walk(card).fall:
                    return card
            return view.hand[0]
        """,
        cases=with_dice,
        judge=Thrift(
            _safe_then_first,
            "Here it played {card}, which is not the first safe card in its hand.",
            "reckless",
            0.91,
        ),
        mistakes=[
            Mistake(
                """
                def first_safe(view, rng):
                    for card in view.hand:
                        if not view.walk(card).fall:
                            return card
                        return view.hand[0]
                """,
                "It gives up at the first card that falls. The `return` for no safe card belongs "
                "after the loop, not inside it.",
            ),
            Mistake(
                """
                def first_safe(view, rng):
                    for card in view.hand:
                        if not view.walk(card).fall:
                            return card
                """,
                "When the loop finds nothing, your function ends with no `return`.",
            ),
            Mistake(
                """
                def first_safe(view, rng):
                    best = view.hand[0]
                    for card in view.hand:
                        if not view.walk(card).fall:
                            best = card
                    return best
                """,
                "That is the last safe card. This time you may stop as soon as you find one.",
            ),
        ],
        hints=[
            "A `return` inside a loop stops it. This time, that is just what you want.",
            "If the loop runs to its end, no card was safe. What then?",
        ],
        solution="Return from inside the loop at the first safe card, and keep one more `return` "
        "for after it.",
        after="The first card was your worst bot, and the first safe card is your best. The only "
        "difference is one check.",
    ),
)
