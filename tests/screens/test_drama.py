"""What the browser is told to play, and how a game ends."""

import re

import pytest

import pedro_widget as pedro
from pedro_widget.art.marks import Heat, Route
from pedro_widget.art.river import centre
from pedro_widget.bots.match import Match
from tests.browser.screens import Room
from tests.screens.driver import Driver
from tests.screens.playing import always, last_of_three, marks, table

POOL = "\n".join([".x.....x."] + ["........."] * 2 + ["....P...."] + ["........."] * 3)


def three(players, *cards, board=POOL):
    game = pedro.Game.setup(board=board, players=players)
    return table(Match(game, [None, *map(always, cards)], 0))


def flights(you, art):
    flown = [flight for beat in you.beats for flight in beat.get("flights", ())]
    return [(one["from"], one["to"]) for one in flown if one["look"] == f"pp-art-{art}"]


def sounds(you):
    return [shot["sound"] for beat in you.beats for shot in beat["shots"] if "sound" in shot]


def test_the_longest_turn_without_a_fall_leaves_room_within_four_seconds():
    you = three("You; Ana; Ben", "R3", "D3", board=POOL.replace("x", ".")).press(
        "Up 3", "Play cards"
    )
    assert len(you.game.state.stones) == 9
    assert 3000 < sum(shot["ms"] for beat in you.beats for shot in beat["shots"]) <= 3600


def test_cards_slide_down_and_turn_over_one_at_a_time_clear_of_their_path():
    you = three("You; Ana; Ben", "L1", "D2").press("Up 2", "Play cards")
    props = [beat["prop"] for beat in you.beats if beat.get("prop")]
    assert [re.search(r"face-(..)", prop["html"])[1] for prop in props] == ["U2", "L1", "D2"]
    paths = [["E4", "E3", "E2"], ["E2", "D2"], ["D2", "D3", "D4"]]
    for (left, top, right, low), path in zip((prop["box"] for prop in props), paths, strict=True):
        points = [centre(pedro.Square(square)) for square in path]
        assert not any(left < x < right and top < y < low for x, y in points)
    assert sounds(you)[:4] == ["slide", "card", "stone", "step"]
    first = "".join(you.beats[0]["html"][n] for n in you.beats[0]["parts"]["seats"])
    assert (first.count("pp-sliding"), "pp-token pp-art-token" in first) == (3, False)
    assert first.count("pp-art-token") == 2 * 12  # and no hand has a gap yet


def test_a_stone_flies_from_the_stock_of_whoever_lays_it():
    you = three("You; Ana; Ben", "L1", "R1").press("Up 1", "Play cards")
    assert [(start, tuple(end[:2])) for start, end in flights(you, "stone")] == [
        ('[data-seat="0"] .pp-stock', centre(pedro.Square("E3"))),
        ('[data-seat="1"] .pp-stock', centre(pedro.Square("D3"))),
    ]


def test_the_piranha_swims_to_its_taker_and_the_pay_is_counted_out_of_the_cards():
    you = last_of_three().press("Up 2", "Play cards").wait()
    you.timelines.clear()
    you.press("Take A1")
    ((start, end),) = flights(you, "piranha")
    assert (tuple(start[:2]), end) == (centre(pedro.Square("A1")), '[data-seat="2"] .pp-avatar')
    paid = [end for start, end in flights(you, "stone") if "data-lot" in start]
    stocks = you.game.state.stocks
    assert paid == [f'[data-seat="{n}"] .pp-stock' for n in range(3) for _ in range(stocks[n])]
    assert you.html.count("pp-counted") == stocks[2] == 5


def test_a_loss_shows_the_turn_that_decided_it_and_offers_it_again():
    you = three("You: 1 bite; Ana: sombrero; Ben", "U2", "L1").press("Up 2", "Play cards")
    assert re.search("You lost. Bad luck. Up 2 had a risk .* would have been safe", you.text)
    assert you.session.page.scene.pedro == "E4"
    assert [route.leg.card for route in marks(you, Route)] == ["U2", "L1", "U2"]
    assert "pp-confetti" not in you.html
    you.press("Try that turn again", "Up 1", "Play cards")
    assert (you.game.state.bites[0], you.game.state.faller) == (1, None)


def test_a_loss_that_no_card_could_avert_says_so():
    you = three("You: 1 bite, 0 stones; Ana; Ben", "U1", "U1").press("Up 1", "Play cards")
    assert "You lost. You had too few stones left." in you.text


def test_a_win_is_celebrated_with_the_players_own_face():
    you = three("You; Ana: 1 bite, 0 stones; Ben", "U1", "U1")
    you.press("Menu", "Your face and name").press("face:parrot", "Done", name="<i>Zoë")
    you.press("Left 1", "Play cards")
    party = you.html.partition("pp-party")[2].partition("pp-tally")[0]
    assert ('data-cue="win"' in party, party.count("pp-avatar"), "parrot" in party) == (
        True,
        1,
        True,
    )
    assert "&lt;i&gt;Zoë" in you.html
    assert "Try that turn again" not in you.offers


def test_sound_starts_on_for_a_visitor_and_its_switch_is_remembered():
    you = Driver.page("play")
    assert "data-sounds" in you.html
    assert "data-sounds" not in you.press("Sound").reloaded().html


def test_sound_starts_off_in_a_notebook_and_for_a_pupil(tmp_path):
    for you in (Driver.of(pedro.play()), Room(tmp_path).join("Ana").press("Learn")):
        assert "data-sounds" not in you.html
        assert "data-sounds" in you.press("Sound").html


@pytest.mark.parametrize("bots", [2, 5])
def test_the_heat_map_has_figures_at_any_table(bots):
    you = Driver.page("play=" + "careful," * bots + "&seed=1").press("Right 1", "Play cards")
    figures = [heat.label for heat in marks(you.press("Menu", "Odds"), Heat) if heat.label]
    assert len(figures) >= 20
    assert len({*figures} - {"<1%"}) >= 2
