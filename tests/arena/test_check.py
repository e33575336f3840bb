from types import SimpleNamespace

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


def test_a_slip_after_a_dot_gets_the_right_spelling():
    assert "Did you mean .choice?" in failure(lambda view, rng: rng.choise(view.hand))
    assert "Did you mean .spent?" in failure(lambda view, rng: view.walk("U1").spnt)
    assert "spelling after the dot" in failure(lambda view, rng: view.xyzzy)


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: pedro.check_bot("my_bot"), "no quotes"),
        (lambda: pedro.tournament(pedro.bots.careful, "reckless"), "in one list"),
    ],
)
def test_a_mistaken_call_shows_advice_and_no_traceback_in_a_notebook(call, advice):
    with pytest.raises(pedro.PedroError) as caught:
        call()
    assert advice in caught.value._render_traceback_()[-1]


def test_a_notebooks_progress_bar_is_not_painted_as_an_error(monkeypatch, capsys):
    monkeypatch.setattr("IPython.get_ipython", lambda: SimpleNamespace(kernel=None))
    pedro.tournament(["reckless", "reckless"], games=2, workers=1)
    printed = capsys.readouterr()
    assert "games" in printed.out
    assert not printed.err
