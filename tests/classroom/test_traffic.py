"""What a pupil can and cannot do over the websocket of a real `pedro class`."""

import re
from urllib.error import HTTPError

import psutil
import pytest

from tests.browser.harness import classroom, eventually
from tests.classroom.client import Client, joined, teacher_of


def at_a_table(room):
    pupils = [joined(room, name) for name in ("Ana", "Ben", "Cy")]
    desk = teacher_of(room).reads("3 pupils").press("Deal")
    return desk, [pupil.reads("pick a card") for pupil in pupils]


def traffic(client, since=0):
    return "".join(f if isinstance(f, str) else f.decode("latin-1") for f in client.heard[since:])


def settle(client):
    """Everything that was sent before this has been handled."""
    client.press("Menu").press("Close")


def test_a_pupil_gets_no_secret_and_no_power(file, tmp_path):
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
            assert "token-L2" not in heard
            assert [heard.count(name) for name in ("L2", "Left 2")] == [
                heard.count(name) for name in ("R2", "Right 2")
            ]

        proof = tmp_path / "ran"
        ben.send("execute_request", {"code": f"open({str(proof)!r}, 'w')", "silent": False})
        powers = ("pause", "deal", "door", "hurry", "pupil:1")
        assert all(f'data-act=\\"{key}\\"' in traffic(desk) for key in powers)
        for key in powers:
            ben.tell({"act": key, "fields": {}})
        forged = {"method": "update", "state": {"_html": '<b data-act="pause">'}}
        ben.send("comm_msg", {"comm_id": ben.stage, "data": forged})
        ben.tell({"act": "pause", "fields": {}})
        ben.tell({"url": "?teacher=x&table", "stored": {"teacher": "x", "progress": "x"}})
        ben.tell({"act": "card:R1", "fields": {"seat": "0", "pupil": "1"}})
        ben.reads("Right 1")
        settle(ben)
        assert not proof.exists()
        assert "Pause all" in desk.press("Home").offers
        (token,) = (text for key, text in ana.stored.items() if f"pupil:{room.code}" in key)
        secrets = [room.teachers_link.partition("teacher=")[2], token]
        assert not [secret for secret in secrets if secret in traffic(ben)]

        stranger = Client(room.server.url, "teacher=guess").load().connect()
        assert "not the teacher's link" in stranger.text
        assert "Ana" not in traffic(stranger)
        assert secrets[0] not in desk.press("Projector").html

        # Three pupils and three spare places: the next is turned away, but never the teacher.
        Client(room.server.url).load()
        with pytest.raises(HTTPError, match="503"):
            Client(room.server.url).load()
        desk = teacher_of(room).reads("3 pupils")
        cy.close()
        desk.reads("1 away")


def test_killing_a_kernel_and_then_the_server_loses_nothing(file):
    def back(room, old):
        # Behind some proxies a browser falls back to the older protocol.
        link = f"class={room.code}"
        return Client(room.server.url, link, old.stored, old_protocol=True).load().connect()

    with classroom(file, "--pupils", "3") as room:
        _, (ana, ben, cy) = at_a_table(room)
        cy.press("Home").press("Learn").press("Right 3")
        ana.press("Left 1").press("Play cards").reads("Waiting")
        next(k for k in room.server.kernels() if ana.kernel in " ".join(k.cmdline())).kill()
        assert re.search("Waiting for (Ben and Cy|Cy and Ben)", back(room, ana).text)
        ben.press("Right 1").press("Play cards").reads("Waiting for Cy")
        kernels = room.server.kernels()
        room.server.process.kill()
        eventually(lambda: all(map(has_ended, kernels)), "the orphaned kernels to stop")

    with classroom(file, "--pupils", "3") as again:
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


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
