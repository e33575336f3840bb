"""Friends by link, each at a device of their own."""

import re
import time
from random import Random

import pytest

from pedro_widget.base.errors import PedroError
from pedro_widget.classroom import parties
from pedro_widget.classroom.friend import Friend
from pedro_widget.classroom.parties import Parties
from pedro_widget.engine import PRESETS
from pedro_widget.screens.greetings import for_visitors
from pedro_widget.screens.shared_table.gathering import invitation
from tests.classroom.friends import Server, finish, move
from tests.our_course import COURSE
from tests.screens.driver import Driver


@pytest.fixture
def server(tmp_path):
    return Server(tmp_path)


def link_of(tab):
    return re.search(r'aria-label="Link" value="([^"]+)"', tab.html)[1]


def on_disk(server):
    return b"".join(file.read_bytes() for file in server.file.parent.glob("friends.sqlite*"))


def test_the_link_is_long_and_says_whom_it_reaches(server):
    local, other = server.tab("friends"), server.tab("friends")
    assert re.fullmatch(r"http://localhost/\?friends=\w{24}", link_of(local))
    assert link_of(local) != link_of(other)
    assert "this computer only" in local.text
    assert "pedro --ip 0.0.0.0" in local.text
    assert "0.0.0.0 --port 8901<" in str(invitation("http://localhost:8901/", "", "friends=a"))
    server.network = "http://192.168.1.5:8866/"
    opened = server.again(local)
    assert link_of(opened) == f"http://192.168.1.5:8866/?{local.links[-1]}"
    assert "this computer only" not in opened.text


def test_a_page_with_no_server_offers_no_table():
    you = Driver(for_visitors(COURSE), "friends")
    assert "need a server" in you.session.notice
    assert "Play with friends" not in you.offers


def test_a_game_with_the_hosts_bots_and_rules_and_its_rematch(server):
    ana = server.host("Ana").press("Add a bot", "Fox", "Simple")
    ben = server.tab(ana.links[-1]).press("face:curls", name="<b>Ben").press("Join")
    assert not {"Start the game", "Add a bot", "Online"} & set(ben.offers)
    ana.look().press("Start the game")
    assert ben.look().game.names == ("Ana", "<b>Ben", "Trapper")
    assert "<b>Ben" not in ben.html
    assert ben.screen.match.faces[1:] == ["curls", "trapper"]
    finish([ana, ben], Random(1))
    assert "This game is over" in server.tab(ana.links[-1]).text
    assert server.again(ben.press("Review")).screen.seat == 1
    reviewing = server.again(ben)
    ben.back().press("Rematch")
    assert "The next game is waiting" in reviewing.look().session.notice
    assert "The next game is waiting" in ana.look().text
    ana.press("Rematch")
    assert ana.screen.match.table.id == ben.look().screen.match.table.id
    assert (ana.game.state.rules, ana.game.opening.sombrero) == (PRESETS["simple"], 1)
    assert not ana.game.history


def test_a_new_game_lets_more_friends_in(server):
    finish(tabs := server.game("Ana", "Ben"), Random(2))
    ana, ben = tabs
    late = server.tab(ana.links[-1])
    ana.press("New game")
    late.look().press("Join", name="ben")
    ben.look().press("Join them")
    assert ana.look().press("Start the game").game.names == ("Ana", "Ben", "ben 2")


def test_a_face_down_card_changes_nothing_on_another_device(server):
    ana, ben, _ = server.game("Ana", "Ben", "Cy")
    seen = set()
    for card in ("Up 1", "Left 3"):
        server.db.rows("UPDATE seats SET cards = ''")
        server.again(ana).press(card, "Play cards")
        assert ben.look().screen.match.to_choose == [1, 2]
        seen.add(
            (ben.html, ben.speech, repr((ben.session.page.scene, ben.requests, ben.timelines)))
        )
    assert len(seen) == 1


def test_a_friend_takes_a_bots_seat_and_a_seventh_is_told(server):
    ana = server.party("Ana", "Ben", "Cy", "Di", "Ed")[0].press("Add a bot", "Monkey")
    slow = server.tab(ana.links[-1])
    server.join(ana, "Flo")
    assert "no seat for you" in slow.press("Join", name="Gus").session.notice
    assert "This table is full" in slow.text
    assert ana.look().press("Start the game").game.names[-1] == "Flo"


def test_a_latecomer_and_a_broken_link_are_told(server):
    ana, _ = server.game("Ana", "Ben")
    assert "This game has started" in server.tab(ana.links[-1]).text
    lost = server.tab(ana.links[-1][:-1])
    assert "There is no such table" in lost.text
    assert "Invite your friends" in lost.press("Open a table of your own").text


@pytest.mark.parametrize("name", ["", "  ", "Turtle", "x" * 21])
def test_a_bad_name_takes_no_seat(server, name):
    ana = server.host("Ana")
    assert server.join(ana, name).session.notice
    assert len(ana.look().screen.now.party.members) == 1


def test_two_tabs_are_one_player(server):
    ana = server.host("Ana")
    assert server.tab("friends", ana.stored).links[-1] == ana.links[-1]
    second = server.again(ben := server.tab(ana.links[-1]))
    ben.press("Join", name="Ben")
    second.press("Join", name="Benny")
    assert ana.look().press("Start the game").game.names == ("Ana", "Ben")


def test_a_restart_keeps_seats_and_laid_cards(server):
    ana, ben, _ = server.game("Ana", "Ben", "Cy")
    ana.press("Left 1", "Play cards")
    server = Server(server.file.parent)
    match = server.again(ana).screen.match
    assert ([*match.face_up.values()], match.table.away) == (["L1"], [1, 2])
    assert server.again(ben).screen.match.table.away == [2]


def test_a_bot_plays_for_somebody_until_they_are_back(server):
    ana, ben, cy = server.game("Ana", "Ben", "Cy")
    ben.press("Home")
    assert "Away" in ana.look().text
    for tab in (ana, cy.look()):
        tab.press("Left 1", "Play cards")
    ana.look().press("Let a bot play for Ben")
    assert len(ana.game.history) == 1
    rng = Random(1)
    while len(ana.game.history) < 3:
        assert move(ana, rng) | move(cy, rng)
    assert "A bot plays for Ben." in ana.look().text
    assert ben.press("Play with friends").screen.seat == 1
    assert ana.look().screen.match.table.covered == []
    finish([ana, ben, cy], rng)


def test_a_friend_is_here_while_any_of_their_tabs_is(server):
    ana, ben = server.game("Ana", "Ben")
    second = server.again(ben)
    ben.close()
    assert ana.look().screen.match.table.away == []
    second.close()
    assert ana.look().screen.match.table.away == [1]


def test_a_game_goes_to_your_games_and_its_review_outlives_a_rematch(server):
    finish(tabs := server.game("Ana", "Ben"), Random(2))
    ana, ben = tabs
    turns, review = ana.game.history, ben.press("Review").links[-1]
    ana.press("Rematch")
    assert server.tab(review, ben.stored).screen.match.history == turns
    server.db.rows("DELETE FROM classes")
    for tab in (ana, ben):
        shelf = server.tab("shelf", tab.stored)
        assert len(shelf.screen.games) == 1
        assert shelf.press("Ana and Ben").screen.match.history == turns
        assert server.again(shelf).screen.seat == tabs.index(tab)


def test_a_game_that_ended_while_somebody_was_away_is_shelved_when_they_come_back(server):
    ana, ben = server.game("Ana", "Ben")
    ben.close()
    ana.look().press("Left 1", "Up 1", "Play cards", "Let a bot play for Ben")
    finish([ana], Random(1))
    ana.press("Rematch")
    assert len(server.tab("shelf", server.again(ben).stored).screen.games) == 1


def test_playing_on_from_a_friends_game_counts_on_no_ladder(server):
    finish(tabs := server.game("Ana", "Ben"), Random(2))
    ana = tabs[0].press("Review", "Try this turn")
    assert ana.game.names == ("You", "Careful")
    ana = server.again(ana).finish(Random(1))
    assert not ana.stored.get("feats")
    assert ana.press("Rematch").finish(Random(1)).stored["feats"]


def test_home_leads_back_to_friends_who_wait_for_a_rematch(server):
    finish(tabs := server.game("Ana", "Ben"), Random(2))
    ana, ben = tabs
    link = ben.links[-1]
    assert ana.press("Home", "Play with friends").links[-1] == link
    ben.press("Home")
    assert ana.press("Home", "Play with friends").links[-1] != link


def test_only_the_host_arranges_unless_they_are_away(server):
    ana, ben, cy = server.party("Ana", "Ben", "Cy")
    with pytest.raises(PedroError, match="Only the host"):
        ben.screen.friend.start()
    with pytest.raises(PedroError, match="not at a table"):
        Friend(server.db, ben.screen.friend.code, "a stranger").start()
    cy.press("Home")
    ana.look().press("Free the seat of Cy", "confirm", "Home")
    assert ben.look().press("Start the game").game.names == ("Ana", "Ben")


def test_a_bot_keeps_the_seat_of_one_who_leaves_and_the_last_closes_the_table(server):
    ana, ben = server.game("Anastasia", "Benedikt")
    link = ana.links[-1]
    ana.press("Leave", "confirm")
    finish([ben], Random(1))
    assert ben.press("Rematch").game.names == ("Benedikt", "Careful")
    ben.press("Leave", "confirm")
    assert "no such table" in server.tab(link, ben.stored).text
    assert not re.search(b"Anastasia|Benedikt", on_disk(server))


def test_tables_are_capped_and_expire_with_their_names(server, monkeypatch):
    monkeypatch.setattr(parties, "MAX_PARTIES", 2)
    old, _ = server.game("Anastasia", "Benedikt")
    server.db.rows("UPDATE parties SET used = ?", time.time() - parties.HOURS_KEPT * 3600 - 1)
    server.host("Cornelius")
    assert "All 2 tables" in server.tab().press("Play with friends").session.notice
    Parties(server.db).expire()
    assert set(re.findall(b"Anastasia|Benedikt|Cornelius", on_disk(server))) == {b"Cornelius"}
    assert "no such table" in old.look().text
    assert "Invite your friends" in server.tab("friends").text
