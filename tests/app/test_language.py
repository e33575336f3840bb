"""Every word on every screen comes from the catalogue, and no action depends on one."""

import re
from html import unescape

import pytest

from pedro_widget.app.session import Session
from pedro_widget.course.file import read_course
from pedro_widget.course.units import read_units
from pedro_widget.hosts.voila.notebooks import shipped_notebooks
from pedro_widget.text import own_names
from tests.app.driver import Driver, text_of
from tests.browser.screens import every_screen
from tests.browser.screens_homework import TYPED
from tests.course.test_order_and_chance import ROUTE, SAFEST
from tests.own_course import RIVER_MATHS, long_winded
from tests.pseudo_language import PSEUDO, installed, redrawn, stretched

# Names, codes, dates and addresses; and "und" and "oder", which are Babel's.
NOT_WORDS = re.compile(
    r"Piranha Pedro|\dWolf\w*|[A-Z0-9]{5,7}\b|[A-Z]\d\d?\b|\b[A-Z]\b|CSV|GIF"
    r"|\w+\.? 20\d\d|\b(und|oder)\b|http\S+|pedro --ip|" + "|".join(own_names().values())
)

# A notebook goes by its own heading and its file's name.
NOTEBOOKS = re.compile(
    "|".join(
        rf"{re.escape(one.title)}\.? {one.path}"
        for unit in read_units(shipped_notebooks()).values()
        for one in unit
    )
)

# What a teacher or a pupil wrote is shown as written.
COURSES = read_course(RIVER_MATHS, proved=True), long_winded()
OWN_LEVELS = ROUTE, SAFEST, *(one for course in COURSES for one in course.levels.values())
WRITTEN = {
    *TYPED,
    *(one.title for course in COURSES for one in (course, *course.chapters.values())),
    *(words for one in OWN_LEVELS for words in (one.title, one.text) if type(words) is str),
}
TEACHERS = re.compile("|".join(map(re.escape, sorted(WRITTEN - {""}, key=len, reverse=True))))


@pytest.fixture(autouse=True)
def marked():
    with installed():
        yield


def escaped(text):
    while text != (shorter := re.sub("⟦[^⟦⟧]*⟧", " ", text)):
        text = shorter
    return re.findall("[A-Za-z]+", NOT_WORDS.sub(" ", NOTEBOOKS.sub(" ", TEACHERS.sub(" ", text))))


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
    assert {name: words for name, words in found.items() if words} == {}


def test_a_playback_and_a_refusal_are_in_the_sessions_language():
    you, other = Driver.page("lesson=first-game"), Driver.page("play")
    you.session.language = PSEUDO
    you.press("card:L3", "confirm-cards")
    beats, told = you.beats, you.told()
    assert stretched("⟦You played ⟦Left 3⟧.⟧") in told
    assert not escaped(" ".join([*told, *(beat.get("say", "") for beat in beats)]))
    you.session.run(lambda: you.session.site.arrive("play&seed=x"))
    assert not escaped(you.session.notice)
    assert "⟦" not in other.press("Left 3").html
