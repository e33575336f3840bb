"""The lesson goes on, whoever comes, goes or is late."""

import pytest

from pedro_widget import PedroError
from pedro_widget.classroom.store.database import sole_server
from pedro_widget.hosts.address import Address
from pedro_widget.hosts.openings import for_pupils
from tests.classroom.playing import history, results, seated

FIRST_OF_PAY = "level=ones-pay"


@pytest.fixture
def three(desk, pupil):
    pupils = [pupil(name) for name in ("Ana", "Ben", "Cy")]
    desk.press("Deal")
    return [one.look() for one in pupils]


def test_a_picked_card_outlasts_a_rename_and_a_bot_stepping_in(teacher, three):
    ana, ben, _ = three
    ana.press("Left 2")
    teacher.rename(2, "Benno")
    assert "Benno" in ana.look().text
    ben.press("Leave", "confirm")
    assert "Benno has left, so a bot plays on" in ana.look().text
    assert "You picked Left 2" in ana.press("Play cards").text
    assert "has left" not in ana.text


def test_only_the_pupil_who_laid_a_card_sees_it_after_a_reload(three, desk, reload):
    ana, ben, _ = three
    ana.press("Left 2", "Play cards")
    assert "You picked Left 2" in reload(ana).text
    for other in (reload(ben.press("Up 1", "Play cards")), reload(desk.press("watch:1"))):
        assert "Waiting for Cy" in other.text
        assert extra_left_2s(other) == 0
    assert extra_left_2s(reload(ana)) == 1


def extra_left_2s(tab):
    """Every hand is in sight, and shows a face-down card as it shows its twin."""
    return tab.session.page.html.count("token-L2") - tab.session.page.html.count("token-R2")


def test_a_card_played_in_one_tab_is_not_called_late_in_the_other(three, reload):
    other_tab = reload(three[-1])
    for one in three:
        one.press("Up 1", "Play cards")
    assert other_tab.look().game.history
    assert "Time ran out" not in other_tab.text


@pytest.mark.parametrize("comes_back", [True, False])
def test_after_a_restart_the_timer_waits_for_those_not_back(
    school, teacher, join, wait, comes_back
):
    def moves_after(seconds):
        wait(seconds)
        ana.mind_the_timer(ana.table())
        return len(history(ana))

    ana, ben = seated(teacher, join, 3, "Ana", "Ben")
    teacher.set_timer(20)
    school.resume_or_start()
    ana.enter()
    ana.choose(0, ["R1"])
    assert not moves_after(100)
    if comes_back:
        ben.enter()
    assert not moves_after(25)
    assert moves_after(10 if comes_back else 60)


def test_the_first_back_at_an_empty_table_gets_their_full_time(
    school, teacher, join, wait, close_tabs
):
    (ana,) = seated(teacher, join, 3, "Ana")
    teacher.set_timer(20)
    close_tabs("Ana")
    wait(600)
    ana.enter()
    ana.mind_the_timer(ana.table())
    assert not history(ana)


def test_a_deal_leaves_out_whoever_is_away(desk, pupil, close_tabs):
    ana, _, cy = pupil("Ana"), pupil("Ben"), pupil("Cy")
    close_tabs("Ben")
    cy.press("I am somebody else", "confirm")
    assert all(text in desk.look().text for text in ("3 pupils, 2 away", "Ben Away", "Cy Away"))
    desk.press("Deal")
    assert ana.look().game.names == ("Ana", "Careful", "Careful 2")


def test_the_desk_shows_whom_a_table_waits_for_and_can_seat_a_bot(three, desk, close_tabs):
    ana, ben, _ = three
    close_tabs("Cy")
    for one in (ana, ben):
        one.press("Up 1", "Play cards")
    assert "Cy is away" in ana.look().text
    assert "Waiting for Cy (away)" in desk.look().text
    desk.press("watch:1", "Let bots play on for those away")
    assert ana.look().game.history


def test_a_table_does_not_gather_around_somebody_who_is_away(join, close_tabs):
    ana, ben, cy = join("Ana"), join("Ben"), join("Cy")
    ana.open_table(3)
    ben.sit(ana.table().id)
    close_tabs("Ana")
    ben.start_table()
    assert ben.table().names == ("Careful", "Ben", "Careful 2")
    cy.open_table(2)
    close_tabs("Cy")
    assert not ben.gathering()


@pytest.mark.parametrize("way", ["box", "nickname", "within a nickname", "closed door"])
def test_a_move_code_moves_a_pupil_wherever_it_is_typed(school, teacher, pupil, tab, way):
    pupil("Ana")
    code, new = teacher.move_code(1), tab(f"class={school.running().code}")
    if way == "box":
        new.press("I have a move code").press("Next", typed=code)
    elif way == "closed door":
        teacher.open_door(False)
        new.look().press("Next", typed=code)
    else:
        new.press("Join", typed=code.lower() if way == "nickname" else f"Ana {code}")
    assert ("Hello, Ana!" in new.text, list(results(school))) == (True, ["Ana"])


def test_a_mistyped_move_code_is_no_nickname(join):
    with pytest.raises(PedroError, match="not the code"):
        join("3479 cfh")


def test_a_closed_door_says_so_before_asking_for_a_nickname(school, teacher, tab):
    teacher.open_door(False)
    late = tab(f"class={school.running().code}")
    assert ("closed to new pupils" in late.text, "Join" in late.offers) == (True, False)
    teacher.open_door(True)
    assert "Pick a nickname" in late.look().text


def test_send_all_reaches_every_tab_and_latecomers(desk, pupil, reload, wait):
    ana = pupil("Ana")
    second = reload(ana)
    desk.press("Chapter", value="pay").press("Send all")
    for one in (ana.look(), second.look(), pupil("Late")):
        assert one.links[-1].endswith(FIRST_OF_PAY)
    assert "Hello" in reload(ana.press("Home")).text
    wait(86_400)
    assert "Hello" in pupil("Next day").text


def test_a_summons_wins_over_the_address_of_a_tab_that_slept_through_it(desk, pupil, tab):
    ana = pupil("Ana").press("Learn")
    address, stored = ana.links[-1], dict(ana.stored)
    desk.press("Chapter", value="pay").press("Send all")
    ana.look()  # its kernel obeys, but the browser hears nothing
    assert tab(address, stored).links[-1].endswith(FIRST_OF_PAY)


def test_changing_class_asks_first_and_reopening_brings_the_pupils_back(
    school, desk, pupil, reload
):
    ana, first = pupil("Ana").press("Learn"), school.running()
    desk.look().press("Classes", "Start a new class")
    assert school.running() == first
    desk.press("confirm")
    assert "changed to another class" in ana.look().text
    reloaded = reload(ana)
    pupil("Newcomer")
    desk.look().press("Classes", f"reopen:{first.id}")
    assert school.running() != first
    desk.press("confirm")
    assert all("Hi, I’m Pedro!" in one.look().text for one in (ana, reloaded))
    assert "away" not in desk.look().text


def test_a_second_server_on_the_same_file_is_refused(school, file):
    running = school.running()
    with sole_server(file), pytest.raises(PedroError, match="already running"):
        for_pupils(1, file, "", None, Address("127.0.0.1", 0)).__enter__()
    assert school.running() == running
