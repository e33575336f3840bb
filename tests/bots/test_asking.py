from random import Random

import pytest

from pedro_widget import Game, PedroError
from pedro_widget.bots import careful
from pedro_widget.bots.asking import card_from, piranha_from
from pedro_widget.bots.ladder import ladder_name, read_bot


def answering(answer):
    def bot(view, rng):
        return answer

    bot.take = bot
    return bot


@pytest.fixture
def view():
    game = Game(3)
    game.play("U3", "U2", "L1")
    return game.state.view(1)


def test_a_bot_may_answer_in_any_form(view):
    assert card_from(answering("down 2"), view, Random(0)) == "D2"
    assert piranha_from(answering("n9"), view, Random(0)) == "N9"


@pytest.mark.parametrize(
    ("ask", "answer", "cause"),
    [
        (card_from, None, "`return` missing"),
        (card_from, ["U1"], "not a card"),
        (card_from, "U2", "already played"),
        (piranha_from, None, "must return a square"),
        (piranha_from, "B2", "B2, where there is no piranha"),
    ],
)
def test_a_bad_answer_is_refused(view, ask, answer, cause):
    with pytest.raises(PedroError, match=cause):
        ask(answering(answer), view, Random(0))


def test_bots_by_name_or_as_functions():
    mine = answering("U1")
    assert (read_bot(" Careful "), read_bot(mine)) == (careful, mine)
    assert (ladder_name(careful), ladder_name(mine)) == ("careful", None)
    with pytest.raises(PedroError, match="Did you mean 'careful'"):
        read_bot("carefull")
