"""Every word on every screen comes from the catalogue, and no action depends on one."""

import re
from ast import literal_eval
from functools import partial
from html import unescape

import pytest

import pedro_widget as pedro
from pedro_widget.base.shipped import shipped_notebooks
from pedro_widget.engine import DECK
from pedro_widget.engine.cards import card_name
from pedro_widget.engine.names import shown_name, stand_in_name
from pedro_widget.game import records
from pedro_widget.learning.courses.file import read_course
from pedro_widget.learning.questions.exercise import Exercise
from pedro_widget.learning.questions.marking import mark
from pedro_widget.lessons import rules
from pedro_widget.lessons.units import read_units
from pedro_widget.page.session import Session
from pedro_widget.paper.levels import write_levels
from pedro_widget.paper.worksheet import write_worksheet
from pedro_widget.text import own_names, speaking
from tests.browser.screens import every_screen
from tests.browser.screens_homework import TYPED
from tests.learning.own_levels import ROUTE, SAFEST
from tests.learning.wrong_answers import wrong_sources
from tests.our_course import COURSE
from tests.own_course import CHANCES, RIVER_MATHS, long_winded
from tests.screens.driver import Driver, text_of
from tests.text.pseudo_language import PSEUDO, installed, redrawn, stretched, unmarked

# Names, codes, dates and addresses; and "und" and "oder", which are Babel's.
NOT_WORDS = re.compile(
    r"Piranha Pedro|\dWolf\w*|[A-Z0-9]{5,7}\b|[A-Z]\d\d?\b|\b[A-Z]\b|CSV|GIF"
    r"|\w+\.? 20\d\d|\b(und|oder)\b|http\S+|pedro --ip|" + "|".join(own_names().values())
)

# A notebook's file has one name in every language.
NOTEBOOKS = re.compile(
    "|".join(one.path for unit in read_units(shipped_notebooks()).values() for one in unit)
)

# What a teacher or a pupil wrote is shown as written.
COURSES = read_course(RIVER_MATHS, proved=True), long_winded()
OWN_LEVELS = ROUTE, SAFEST, *(one for course in COURSES for one in course.levels.values())
WRITTEN = {
    *TYPED,
    *re.findall(r'"([A-Z][^"\n]+)"', CHANCES),
    *(one.title for one in read_course(CHANCES, proved=True).levels.values() if one.title),
    *(one.title for course in COURSES for one in (course, *course.chapters.values())),
    *(words for one in OWN_LEVELS for words in (one.title, one.text) if type(words) is str),
}
TEACHERS = re.compile("|".join(map(re.escape, sorted(WRITTEN - {""}, key=len, reverse=True))))
# These screens quote a file's name, its ids and its keys.
FROM_FILES = {
    "desk: taking in": "My essay docx",
    "desk: course": "river toml the long way what is left after monkey "
    "gaol goal text board players rules title ask then hint moral shows",
}


@pytest.fixture(autouse=True)
def marked():
    with installed():
        yield


def escaped(text):
    while text != (shorter := re.sub("⟦[^⟦⟧]*⟧", " ", text)):
        text = shorter
    return re.findall("[A-Za-z]+", NOT_WORDS.sub(" ", NOTEBOOKS.sub(" ", TEACHERS.sub(" ", text))))


@pytest.mark.slow
def test_every_screen_changes_its_words_and_keeps_its_actions(tmp_path):
    found = {}
    for name, you, *_ in every_screen(tmp_path):
        session: Session = you.session
        actions = set(session.page.actions)
        with redrawn(session):
            labels = re.findall(
                r'(?:aria-label|data-label|alt|title|placeholder)="([^"]*)"', you.html
            )
            found[name] = escaped(" ".join([text_of(you.html), you.speech, *map(unescape, labels)]))
            assert actions - {"dismiss"} == set(session.page.actions), name
    for name, quoted in FROM_FILES.items():
        found[name] = set(found[name]) - set(quoted.split())
    assert {name: words for name, words in found.items() if words} == {}


def test_a_playback_and_a_refusal_are_in_the_sessions_language():
    you, other = Driver.page("lesson=first-game"), Driver.page("play")
    you.session.language = PSEUDO
    you.press("card:L3", "confirm-cards")
    beats, told = you.beats, you.told()
    assert stretched("You played Left 3.") in map(unmarked, told)
    assert not escaped(" ".join([*told, *(beat.get("say", "") for beat in beats)]))
    you.session.run(lambda: you.session.site.arrive("play&seed=x"))
    assert escaped(you.session.notice) == ["x"]
    assert "⟦" not in other.press("Left 3").html


def test_no_word_on_paper_escapes(tmp_path):
    with speaking(PSEUDO):
        paths = [*write_worksheet(tmp_path, 1, 3, "mixed"), *write_levels(tmp_path, COURSE)]
    for path in paths:
        body = path.read_text(encoding="utf-8").partition("<body")[2].partition(">")[2]
        labels = map(unescape, re.findall('aria-label="([^"]*)"', body))
        assert not escaped(" ".join([text_of(body), *labels])), path.name


def test_no_word_of_the_rules_exercises_escapes():
    with speaking(PSEUDO):
        for exercise in rules.EXERCISES:
            for typed, _ in [("...", ""), *wrong_sources(exercise)[:1]]:
                you = Driver.of(pedro.check(exercise.name, literal_eval(typed))._stage)
                assert not escaped(f"{text_of(you.html)} {you.speech}"), exercise.name


def test_a_damaged_record_and_a_bad_board_are_refused_in_the_readers_language():
    game = pedro.Game(["You", "A", "B"])
    game.play("U1", "U1", "U1")
    record = records.record_of(game)
    replayed = partial(records.replay, record | {"moves": record["moves"] * 2}, pedro.Game)
    for bad in [replayed, *(partial(pedro.Board.parse, text) for text in ("P.\n.", "..", "P?"))]:
        with speaking(PSEUDO), pytest.raises(pedro.PedroError) as refusal:
            bad()
        assert not escaped(str(refusal.value))


def test_only_pythons_own_words_are_left_in_advice_on_a_pupils_error():
    def f(*_):
        return 1 / 0

    exercise = Exercise("half", "?", lambda: 1, cases=lambda: [()])
    with speaking(PSEUDO):
        reason = mark(exercise, f).reason
    assert escaped(reason) == ["f", "ZeroDivisionError", "division", "by", "zero"]


def test_a_stand_in_has_one_name_in_records_and_another_on_screen():
    with speaking(PSEUDO):
        name = stand_in_name("Careful", "Ana")
        assert (name, escaped(shown_name(name))) == ("Turtle for Ana", ["Ana"])


@pytest.mark.parametrize(
    ("language", "answer", "more", "typed"),
    [
        ("de", {"U3", "L1"}, {}, "hoch 3 und links 1"),
        ("es", {"U3", "R2"}, {}, "arriba 3 y derecha 2"),
        ("de", 2 / 9, {}, "32 von 144"),
        ("fr", 2 / 9, {}, "2 sur 9"),
        ("fr", 2 / 9, {}, "22,2\u202f%"),
        ("es", 0.25, {}, "25 por ciento"),
        ("es", "yes", {"options": {"yes": "Sí", "no": "No"}}, "si"),
    ],
)
def test_answers_can_be_typed_in_the_readers_language(language, answer, more, typed):
    with speaking(language):
        assert mark(Exercise("typed", "?", answer, **more), typed).status == "right"


def test_a_card_can_be_typed_as_a_new_language_names_it():
    with speaking(PSEUDO):
        assert [pedro.Card.parse(card_name(card)) for card in DECK] == list(DECK)
