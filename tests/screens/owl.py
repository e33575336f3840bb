"""Games against Owl, by somebody who always plays their shortest card that looks safe."""

from tests.screens.driver import Driver


def one_turn(you):
    view = you.game.view(0)
    cards = sorted(view.hand, key=lambda card: (bool(view.walk(card).fall), card.steps))
    chosen = cards[: view.order.count(0)]
    return you.press(*(f"card:{card}" for card in chosen), "confirm-cards").wait()


def after_a_turn(link):
    return one_turn(Driver.page(link))


def played_out(link="play=reader&seed=1", look=lambda you: None):
    you = Driver.page(link)
    while (state := you.game.state).loser is None:
        if state.faller is not None:
            you.press(f"take:{state.piranhas[0]}")
        elif "Next round" in you.offers:
            you.press("Next round")
        else:
            one_turn(you)
        look(you)
    return you
