"""Who decides the language: on a page, in a class, in a notebook and on the command line."""

import os

import pytest

import pedro_widget as pedro
from pedro_widget.cli import main
from pedro_widget.page.reader import Reader
from pedro_widget.page.tab import Tab
from pedro_widget.screens.greetings import for_visitors
from pedro_widget.text.language import language
from tests.browser.screens import Room
from tests.our_course import COURSE
from tests.screens.driver import Driver
from tests.text.pseudo_language import said

GAME = "play=careful,careful&seed=1"


def choose(you, lang):
    assert you.session.act("language", {}) and you.session.act(f"language:{lang}", {})
    return you


def played():
    game = pedro.Game(3)
    game.play("R1", "L1", "R1")
    return game


@pytest.fixture
def notebook():
    yield
    pedro.set_language("en")


@pytest.mark.parametrize(
    ("query", "remembered", "preset", "browsers", "spoken"),
    [
        ("", "", "", [], "en"),
        ("", "", "", ["it", "nl-BE"], "en"),
        ("", "", "", ["it", "de-AT", "en"], "de"),
        ("", "", "", ["en-GB", "de"], "en"),
        ("", "", "", "de", "en"),
        ("", "", "es", ["de"], "es"),
        ("", "fr", "es", ["de"], "fr"),
        ("", "gone", "", ["de"], "de"),
        ("lang=en", "fr", "es", ["de"], "en"),
        ("puzzles&lang=ES-mx", "fr", "", [], "es"),
        ("lang=", "fr", "", [], "fr"),
    ],
)
def test_the_link_the_switch_the_command_and_the_browser_count_in_that_order(
    query, remembered, preset, browsers, spoken
):
    tab = Tab(Driver.page(), for_visitors(COURSE), Reader(preset))
    tab.receive({"url": f"/?{query}", "stored": {"language": remembered}, "languages": browsers})
    assert (tab.session.language, tab.session.notice) == (spoken, "")


def test_the_switch_names_each_language_in_itself_and_is_remembered():
    you = Driver.page().press("Language")
    assert "English Deutsch Español Français" in you.text
    assert said("fr", "Learn") in you.press("Français").text
    assert said("fr", "Learn") in Driver.page("", you.stored).text


def test_a_links_language_goes_along_until_the_reader_chooses():
    you = Driver.page("lang=de").press("rivals")
    assert you.history == ["lang=de", "rivals&lang=de"]
    assert "language" not in you.stored
    choose(you.press("home"), "es")
    assert any(request.get("forget") == "lang" for request in you.requests)
    assert (you.back().session.language, you.history[-1]) == ("es", "rivals")


def test_an_unknown_language_is_named_and_the_rest_of_the_link_holds():
    you = Driver.page("puzzles&lang=<xx>")
    assert "does not speak '<xx>'. Choose from en, de, es or fr." in you.session.notice
    assert you.history[-1] == "puzzles"


def test_a_choice_in_another_tab_keeps_the_game_and_the_card_in_hand():
    you = Driver.page(GAME).press("Right 1", "Play cards", "Left 1")
    before = you.game.rows()
    choose(you.beside(""), "de")
    assert said("de", "Play cards") in you.hears_of_other_tabs().text
    assert you.game.rows() == before
    assert you.press("confirm-cards").game.rows()[len(before) :]


def test_each_device_in_a_class_has_its_own(tmp_path):
    room = Room(tmp_path)
    ana = choose(room.tab(f"class={room.code}"), "es")
    ana.session.act("join", {"typed": "Ana"})
    ben, desk = choose(room.join("Ben"), "fr"), choose(room.desk, "de")
    assert said("es", "Classmates") in ana.text
    assert said("fr", "Classmates") in ben.text
    assert said("de", "Projector") in desk.text
    assert [one.stored["language"] for one in (ana, ben, desk)] == ["es", "fr", "de"]


def test_two_widgets_in_one_kernel_each_have_their_own():
    german, plain = pedro.play("careful", seed=1, lang="de"), pedro.play("careful", seed=1)
    assert (german._lang, plain._lang, language()) == ("de", "en", "en")
    german.play("R1", "L1")
    state, german.lang = german.state, "fr"
    assert said("fr", "Sound") in german._html
    assert german.state is state and "Sound" in plain._html


@pytest.mark.parametrize(
    "make",
    [
        pedro.BoardView,
        pedro.CardPicker,
        pedro.play,
        pedro.learn,
        pedro.make,
        lambda **lang: pedro.lesson("first-steps", **lang),
        lambda **lang: pedro.replay(played(), **lang),
        lambda **lang: pedro.check(**lang)._stage,
    ],
)
def test_every_widget_takes_a_language_or_else_the_notebooks(make, notebook):
    assert make(lang="es")._lang == "es"
    pedro.set_language("de")
    widget = make()
    assert widget._lang == "de"
    widget.lang = "en"
    assert widget._lang == "en"
    with pytest.raises(pedro.PedroError, match="'xx'"):
        widget.lang = "xx"
    assert widget.lang == "en"


def test_a_chart_and_a_result_keep_their_language():
    assert "25\N{NO-BREAK SPACE}%" in pedro.Chart(bars={"Ana": 0.25}, lang="de").value
    assert pedro.check(lang="fr").reason != pedro.check().reason


def test_a_command_speaks_it_and_leaves_nothing_set(tmp_path, capsys):
    options = ["--puzzles", "1", "--difficulty", "easy", "--out", str(tmp_path)]
    assert main(["--lang", "de", "worksheet", *options]) == 0
    assert {'lang="de"' in page.read_text("utf-8") for page in tmp_path.glob("*.html")} == {True}
    assert language() == "en" and "PEDRO_LANG" not in os.environ
    assert main(["worksheet", *options, "--lang", "Klingon"]) == 2
    assert "Choose from en, de, es or fr." in capsys.readouterr().err
