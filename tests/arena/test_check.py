import pytest

import pedro_widget as pedro


def failure(bot):
    with pytest.raises(pedro.PedroError) as caught:
        pedro.check_bot(bot)
    return str(caught.value)


def test_a_good_bot_passes():
    assert "ready to play" in repr(pedro.check_bot(lambda view, rng: view.hand[0]))


def test_a_failure_names_the_position_and_only_the_authors_lines():
    def second(view, rng):
        return view.hand[1]

    message = failure(second)
    assert message.startswith("second failed with one card left.")
    assert "return view.hand[1]" in message
    assert message.count("  line ") == 1
    assert " 5  . . # # @ #" in message


def test_the_duels_second_card_no_stones_and_the_piranha_are_tried():
    def picky(view, rng):
        return rng.choice([card for card in view.hand if not view.walk(card).fall or view.stock])

    def greedy(view, rng):
        return view.hand[0]

    greedy.take = lambda view, rng: "E5"
    assert "second card of a duel" in failure(lambda view, rng: view.hands[view.seat][0])
    assert "with no stones" in failure(picky)
    assert "no piranha. Return a square" in failure(greedy)


def test_a_bot_that_never_answers_does_not_hang_its_checker():
    def forever(view, rng):
        while True:
            pass

    assert "loop that never ends" in failure(forever)


def test_a_wrong_signature_is_explained():
    assert "def my_bot(view, rng):" in failure(lambda view: "U1")
