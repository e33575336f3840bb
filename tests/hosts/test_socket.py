"""What a pupil can and cannot do over the websocket of a real `pedro class`."""

import json
import re
import shutil
from contextlib import suppress
from threading import Thread

import pytest
from websocket import ABNF, WebSocketException

from pedro_widget.hosts.socket.room import FULL, MAX_MESSAGE
from tests.browser.harness import classroom
from tests.classroom.client import Client, joined, teacher_of
from tests.hosts.requests import fetch


@pytest.fixture
def file(tmp_path):
    return tmp_path / "class.sqlite"


def at_a_table(room):
    pupils = [joined(room, name) for name in ("Ana", "Ben", "Cy")]
    desk = teacher_of(room).reads("3 pupils").press("Deal")
    return desk, [pupil.reads("pick a card") for pupil in pupils]


def traffic(client, since=0):
    return "".join(client.heard[since:])


def settle(client):
    """Everything that was sent before this has been handled."""
    client.press("Menu").press("Close")


def test_a_pupil_gets_no_secret_and_no_power(file):
    with classroom(file, "--pupils", "3") as room:
        desk, (ana, ben, cy) = at_a_table(room)
        desk.press("Watch")

        # Every card is named in a hand, so a leak would show as Ana's being named more often.
        cy.press("Down 1").press("Play cards").reads("Waiting")
        marks = {client: len(client.heard) for client in (cy, desk)}
        ana.press("Left 2").press("Play cards").reads("Waiting")
        for client, mark in marks.items():
            client.until(lambda client=client: client.html.count("pp-empty") == 1)
            heard = traffic(client, mark)
            assert [heard.count(name) for name in ("L2", "Left 2")] == [
                heard.count(name) for name in ("R2", "Right 2")
            ]

        powers = ("pause", "deal", "door", "hurry", "pupil:1")
        assert all(f'data-act=\\"{key}\\"' in traffic(desk) for key in powers)
        for key in powers:
            ben.tell({"act": key, "fields": {}})
        ben.socket.send(json.dumps({"to": "stage", "set": {"_html": '<b data-act="pause">'}}))
        ben.tell({"act": "pause", "fields": {}})
        ben.tell({"url": "?teacher=x&table", "stored": {"teacher": "x", "progress": "x"}})
        ben.tell({"act": "card:R1", "fields": {"seat": "0", "pupil": "1"}})
        ben.reads("Right 1")
        settle(ben)
        assert "Pause all" in desk.press("Home").offers
        (token,) = (text for key, text in ana.stored.items() if f"pupil:{room.code}" in key)
        secrets = [room.teachers_link.partition("teacher=")[2], desk.stored["teacher"], token]
        assert not [secret for secret in secrets if secret in traffic(ben)]

        stranger = Client(room.server.url, "teacher=guess").connect()
        assert "not the teacher's link" in stranger.text
        assert "Ana" not in traffic(stranger)
        assert secrets[0] not in desk.press("Projector").html
        cy.close()
        desk.press("Home").reads("1 away")


def test_nobody_fills_the_house_with_tabs_of_their_own(file):
    with classroom(file, "--pupils", "2") as room:  # which is seven tabs
        url, ana = room.server.url, joined(room, "Ana")
        more = [Client(url, "", ana.stored).connect() for _ in range(7)]
        more[-1].until(lambda: more[-1].closed == FULL)
        ben, desk = joined(room, "Ben").reads("Hello, Ben"), teacher_of(room).reads("2 pupils")
        more[-2].until(lambda: more[-2].closed == FULL)
        assert [tab.closed for tab in (ana, ben, desk, *more[:-2])] == [None] * 8


def test_one_pupils_flood_or_rubbish_harms_no_other(file):
    with classroom(file) as room:
        ana, ben = joined(room, "Ana"), joined(room, "Ben")
        for rubbish in ("{", "[" * 100_000, "x" * (MAX_MESSAGE + 1)):
            with suppress(OSError):
                (tab := Client(room.server.url, "", ben.stored).connect()).socket.send(rubbish)
            tab.until(lambda tab=tab: tab.closed)
        ben.press("Learn")
        flood = json.dumps({"from": "board", "message": {"blank": True}})
        flood = ABNF.create_frame(flood, ABNF.OPCODE_TEXT).format() * 20_000
        Thread(target=ben.socket.sock.sendall, args=[flood], daemon=True).start()
        ana.press("Learn").press("Right 3")
        assert "★★★" in teacher_of(room).text
        assert len(ben.heard) < 20_000
        assert "Traceback" not in room.server.output()


def test_a_tab_cannot_fill_the_servers_memory(file):
    with classroom(file) as room:
        tab = Client(room.server.url).connect()
        with suppress(OSError, WebSocketException):
            for n in range(5):
                tab.tell({"stored": {f"key {n}": "x" * 5_000_000}})
        tab.until(lambda: tab.closed)


def test_wrong_codes_are_counted_across_connections(file):
    with classroom(file) as room:
        told = []
        while len(told) < 100 and "Too many wrong codes" not in "".join(told[-1:]):
            told.append((tab := Client(room.server.url, "class=AAAAA").connect()).text)
            tab.close()
        assert 30 < len(told) < 100


def test_a_class_needs_no_kernel_until_somebody_opens_a_lesson(file):
    with classroom(file) as room:
        ana = joined(room, "Ana")
        assert not room.server.kernels()
        assert fetch(f"{room.server.url}start.ipynb")[0] == 200
        assert len(room.server.kernels()) == 1
        ana.press("Learn").reads("Pedro")


def test_killing_the_server_loses_nothing(file):
    def back(room, old):
        return Client(room.server.url, f"class={room.code}", old.stored).connect()

    with classroom(file, "--pupils", "3") as room:
        _, (ana, ben, cy) = at_a_table(room)
        cy.press("Home").press("Learn").press("Right 3")
        ana.press("Left 1").press("Play cards").reads("Waiting")
        ana.close()
        assert re.search("Waiting for (Ben and Cy|Cy and Ben)", back(room, ana).text)
        ben.press("Right 1").press("Play cards").reads("Waiting for Cy")
        room.server.process.kill()
        room.server.process.wait()

    with classroom(shutil.copy(file, file.with_name("copy")), "--pupils", "3") as again:
        assert again.code == room.code
        ana, cy = back(again, ana), back(again, cy)
        assert "3 of" in cy.reads("Hi, I’m Pedro!").press("All levels").text
        cy.press("Home").press("Classmates").press("Up 1").press("Play cards")
        log = ana.until(lambda: ana.timelines).press("Menu").press("Log").reads("Turn 1").text
        assert {*re.findall(r"(\w+) played (\w+ \d)", log)} == {
            ("Ana", "Left 1"),
            ("Ben", "Right 1"),
            ("Cy", "Up 1"),
        }
