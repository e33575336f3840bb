"""Every screen of a class has an address that leads back to it."""

import pytest

from tests.classroom.playing import on_the_brink
from tests.screens.driver import Driver


def assert_all_lead_back(you, steps, reload):
    """After each step a reload stays, and at the end Back passes through them all."""
    seen = []
    for step in steps:
        step()
        seen.append((you.links[-1], type(you.screen)))
        again = reload(you)
        assert (again.links[-1], type(again.screen)) == seen[-1]
    assert len({link for link, _ in seen}) == len(seen)
    for link, screen in reversed(seen):
        you.session.run(lambda link=link: you.session.site.arrive(link))
        assert (you.links[-1], type(you.screen), you.session.notice) == (link, screen, "")
    return [link for link, _ in seen]


def test_a_pupils_screens(school, pupil, reload):
    ana, ben, cy = pupil("Ana"), pupil("Ben"), pupil("Cy")

    def play_a_game():
        ana.press("3 players")
        for one in (ben, cy):
            one.press("Classmates", "join:1")
        on_the_brink(school)
        for one in (ana, ben, cy):
            one.session.run(one.session.link("table"))
            one.press("Right 1", "Play cards")
        ana.look()

    steps = [
        ana.look,
        lambda: ana.press("Learn"),
        lambda: ana.press("Home", "Play"),
        lambda: ana.press("Home", "Classmates"),
        play_a_game,
        lambda: ana.press("Review"),
    ]
    links = assert_all_lead_back(ana, steps, reload)
    assert all(link.startswith(f"class={school.running().code}&") for link in links)


def test_the_teachers_screens(desk, pupil, reload):
    pupil("Ana")
    steps = [
        lambda: desk.press("Deal"),
        lambda: desk.press("watch:1"),
        lambda: desk.press("Home", "Projector"),
        lambda: desk.press("Home", "Together"),
        lambda: desk.press("Learn"),
    ]
    links = assert_all_lead_back(desk, steps, reload)
    assert {link.partition("&")[0] for link in links} == {"teacher"}


def test_back_from_a_running_game_is_not_bounced_forward(desk, pupil):
    ana = pupil("Ana").press("Classmates")
    before = ana.links[-1]
    desk.press("Deal")
    ana.look().session.run(lambda: ana.session.site.arrive(before))
    assert "pick a card" in ana.look().press("Back to your table").text


@pytest.mark.parametrize("link", ["lesson=stones", "puzzle=easy&seed=1"])
@pytest.mark.parametrize("who", ["in", "has the code", "must type it"])
def test_a_link_opens_once_the_pupil_is_in(school, tab, pupil, link, who):
    code, meant = school.running().code, Driver.page(link).links[-1]
    if who == "in":
        you = tab(meant, pupil("Ana").stored)
    elif who == "has the code":
        you = tab(f"class={code}&{link}").press("Join", typed="Ana")
    else:
        you = tab(link).press("Next", typed=code).press("Join", typed="Ana")
    assert you.links[-1] == f"class={code}&{meant}"


@pytest.mark.parametrize("link", ["table=1&review", "table=²&review", "table=" + "9" * 30])
def test_a_link_to_somebody_elses_table_shows_nothing_of_it(desk, pupil, tab, link):
    pupil("Ana")
    desk.press("Deal")
    ben = tab(link, pupil("Ben").stored)
    assert ("Find a table" in ben.text, "Ana" in ben.text, ben.session.notice) == (True, False, "")


def test_the_desk_keeps_its_chapter_and_table_size(desk, reload):
    html = reload(desk.press("Chapter", value="pay").press("Table size", value="5")).html
    assert all(f'value="{value}" selected' in html for value in ("pay", 5))
