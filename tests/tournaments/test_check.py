import time
from types import SimpleNamespace

import pytest

import pedro_widget as pedro
from pedro_widget.tournaments import check
from tests.screens.driver import Driver


def failure(bot):
    with pytest.raises(pedro.PedroError) as caught:
        pedro.check_bot(bot)
    return str(caught.value)


def talker(view, rng):
    print("<i>on", view.pedro, "after", view.chosen)
    print("spam\n" * 1000)
    return view.hand[0]


@pytest.fixture(scope="module")
def report():
    return pedro.check_bot(talker)


def test_a_legal_bot_is_told_how_weak_it_is(report):
    row = report.against["reckless"]
    assert row.score < 0.3
    assert f"legal move in all {report.positions} positions" in repr(report)
    assert f"Against reckless it won {row.wins} of {row.games} games" in repr(report)
    assert "It is weaker than reckless." in repr(report)
    assert "ready" not in repr(report)


def test_prints_are_kept_within_bounds(report):
    assert report.printed.startswith("<i>on E5 after ()\nspam")
    assert report.printed.endswith("…")
    assert len(report.printed) < 2100
    assert repr(report).count("spam") < 20


def test_a_loss_has_what_the_bot_saw_and_printed_at_each_move(report):
    for loss in report.losses.values():
        assert loss.game.state.loser == loss.seat
        for _, view, answer, printed in loss.decisions:
            if view.faller is None:
                assert answer == view.hand[0]
                assert printed.startswith(f"<i>on {view.pedro} after {view.chosen}")
        fatal = [row for row in loss.game.rows() if row["fall"]][-1]
        assert (fatal["player"], fatal["card"]) == ("talker", loss.view.hand[0])
        assert f"It returned {fatal['card']}." in repr(loss)
    assert list(report.losses) == ["reckless", "careful"]


def test_a_replay_opens_at_the_fatal_move(report):
    you, loss = Driver.of(pedro.replay(report)), report.loss
    turns = loss.game.rows()[-1]["turn"]
    assert f"Turn {turns} of {turns}" in you.text
    assert f"It returned {loss.card}. It saw: view.pedro: {loss.view.pedro}" in you.text
    assert f"It printed: <i>on {loss.view.pedro}" in you.text
    assert "<i>on" not in you.html
    assert "<i>on E5" in you.press("turn", value="0").text
    assert you.press("Try this turn").screen.match.people == [loss.seat]


def test_a_slow_bot_plays_fewer_games_and_a_forfeit_is_told(monkeypatch):
    def tires(view, rng, calls=[]):  # noqa: B006
        calls.append(view.players)
        if calls == [2, 2, 2]:  # only in a real duel
            print("yawn")
            return None
        return view.hand[-1]

    monkeypatch.setattr(check, "PATIENCE", 0)
    report = pedro.check_bot(tires)
    assert report.against["reckless"].games == 2
    assert "failed in a game" in repr(report)
    assert "It printed:\n    yawn" in report.problem


def test_a_failure_names_the_position_and_only_the_authors_lines():
    def second(view, rng):
        print("cards:", len(view.hand))
        return view.hand[1]

    message = failure(second)
    assert message.startswith("second failed with one card left.")
    assert "return view.hand[1]" in message
    assert "It printed:\n    cards: 1\n" in message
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


def test_a_bot_that_is_slow_on_every_move_is_told_so_at_once():
    def dozy(view, rng):
        time.sleep(0.9)
        return view.hand[0]

    assert failure(dozy).startswith("dozy failed when others walked before it.\nIt took too long")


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
