"""What a rival with a fixed habit is about to play, in words."""

from ...engine import State
from ...engine.cards import card_name
from ...game.names import shown_name
from ...text import Message, listed, tr
from ..analysis.expecting import sensible
from ..analysis.habits import HABITS
from ..analysis.study import habit

_MOST_CARDS = 3  # a longer list tells nothing


def foresight(state: State, seat: int, rival: str) -> str:
    """Of the rival's first card in a duel. It is "" if that cannot be told."""
    if rival not in HABITS:
        return ""
    view, other = state.view(seat), 1 - seat
    firsts = dict.fromkeys(card_name(cards[0]) for cards in habit(view, rival))
    if len(firsts) > _MOST_CARDS:
        return ""
    cards = listed(firsts, "or")
    if rival == "trapper":
        likeliest = sensible(view)[state.order.index(other)].argmax()
        yours = card_name(state.hands[other][likeliest])
        if state.order[0] == other:
            line = Message("Fox expects you to start with {yours}, so he will play {cards}.")
        else:
            line = Message("Fox expects {yours} from you, so he will start with {cards}.")
        return tr(line, yours=yours, cards=cards)
    name = shown_name(rival.title())
    return tr("{name} will play {cards}. What is your best answer?", name=name, cards=cards)
