"""The running server, seen over HTTP and its websocket."""

import json
import re
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest

from pedro_widget.hosts.kernels.transport import socket_warning
from tests.browser.harness import PATIENCE, PEDRO, QUIETLY, eventually, running
from tests.hosts.requests import connect, fetch, receive, send, visit
from tests.hosts.stand_in import stand_in


@pytest.fixture(scope="module")
def server():
    with stand_in() as running:
        yield running


def test_a_visitor_cannot_run_code(server, tmp_path):
    proof = tmp_path / "ran"
    with connect(server, visit(server)) as socket:
        send(socket, "execute_request", code=f"open({str(proof)!r}, 'w')", silent=False)
        # The kernel answers in order, so by this reply the code would have run.
        send(socket, "comm_info_request")
        assert receive(socket, "comm_info_reply")["comms"]
    assert not proof.exists()


@pytest.mark.parametrize(
    "path",
    [
        "page.ipynb",
        "voila/files/page.ipynb",
        "voila/render/page.ipynb",
        "voila/labextensions/ipycanvas/static/../package.json",
        "api/contents",
        "api/kernels",
    ],
)
def test_a_visitor_cannot_read_files_or_list_kernels(server, path):
    status, text, _ = fetch(server.url + path)
    assert status == 404
    assert "There is no such page" in text


def test_the_page_holds_no_source_and_ignores_voilas_own_parameters(server):
    _, text, _ = fetch(server.url + "?template=lab&theme=nonsense")
    assert "pp-page" in text
    assert "itertools" not in text


def test_scripts_are_compressed_and_cached(server):
    script = server.url + re.search(r'src="/(.*?voila\.js)"', fetch(server.url)[1])[1]
    _, packed, headers = fetch(script, **{"Accept-Encoding": "gzip"})
    assert headers["Content-Encoding"] == "gzip"
    assert "immutable" in headers["Cache-Control"]
    assert len(packed) < len(fetch(script)[1]) / 2


def test_a_burst_fills_the_house_and_the_rest_are_told_so():
    with stand_in(max_kernels=2, preheat=1) as server, ThreadPoolExecutor(8) as crowd:
        answers = list(crowd.map(fetch, [server.url] * 8))
        assert sorted(status for status, _, _ in answers) == [200] * 2 + [503] * 6
        assert all(("is full" in text) == (status == 503) for status, text, _ in answers)
        assert len(server.kernels()) == 2
        assert fetch(server.url, "HEAD")[0] == 200


def test_a_silent_player_stays_and_a_vanished_one_is_culled():
    with stand_in(grace=5) as server:
        with connect(server, visit(server)) as socket:
            (player,) = server.kernels()
            visit(server)
            eventually(lambda: server.kernels() == [player], "the second kernel to be culled")
            send(socket, "comm_info_request")
            assert receive(socket, "comm_info_reply")["comms"]
        eventually(lambda: not server.kernels(), "the first kernel to be culled")


def test_a_tablet_that_sleeps_gives_up_its_place_and_its_idle_connections():
    with stand_in(max_kernels=1, lull=0, arrival=3600, ping=0.2) as server:
        idle = HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE)
        idle.request("HEAD", "/")
        idle.getresponse().read()
        with closing(idle), connect(server, visit(server)):  # it reads nothing, so answers no ping
            eventually(lambda: fetch(server.url)[0] == 200, "the place to be free")
            assert idle.sock.recv(1) == b""
        assert len(server.output().splitlines()) == 1


@pytest.mark.parametrize(
    ("platform", "tabs", "warns"),
    [("win32", 64, False), ("win32", 65, True), ("linux", 200, False)],
)
def test_windows_is_warned_of_more_tabs_than_it_can_hold(monkeypatch, platform, tabs, warns):
    monkeypatch.setattr(sys, "platform", platform)
    assert bool(socket_warning(tabs)) == warns


def test_with_few_sockets_pages_are_closed_and_a_websocket_still_opens():
    with stand_in(env={"AS_ON_WINDOWS": "1"}) as server:
        with closing(HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE)) as plain:
            plain.request("HEAD", "/")
            assert plain.getresponse().headers["Connection"] == "close"
        with connect(server, visit(server)) as socket:
            assert socket.getheaders()["connection"] == "Upgrade"


def test_as_on_windows_kernels_warn_of_nothing_and_no_database_is_held_open():
    with stand_in(env={"AS_ON_WINDOWS": "1"}) as server, connect(server, visit(server)) as socket:
        send(socket, "comm_info_request")
        assert receive(socket, "comm_info_reply")["comms"]
        command = server.kernels()[0].cmdline()
        connection = json.loads((file := Path(command[command.index("-f") + 1])).read_bytes())
        assert not [*file.parent.rglob("*.db"), *file.parent.rglob("*.sqlite")]
        assert (connection["transport"], connection["ip"]) == ("tcp", "127.0.0.1")
        assert "eavesdropping" not in server.output()


def test_a_dead_kernel_is_announced_and_gives_up_its_place():
    with stand_in(max_kernels=1) as server:
        with connect(server, visit(server)) as socket:
            send(socket, "comm_info_request")
            receive(socket, "comm_info_reply")
            server.kernels()[0].kill()
            while (state := receive(socket, "status")["execution_state"]) in ("busy", "idle"):
                pass
            assert state == "dead"
        eventually(lambda: fetch(server.url)[0] == 200, "the place to be free")


def test_a_kernel_that_dies_while_starting_gives_a_message():
    with stand_in("import os; os._exit(1)") as server:
        assert "The game could not start" in fetch(server.url)[1]


def test_an_error_in_the_notebook_is_shown_to_the_host_only():
    with stand_in("raise KeyError('sec' + 'ret')") as server:
        text = fetch(server.url)[1]
        assert "The terminal that runs pedro has the details" in text
        assert "secret" not in text
        assert "secret" in server.output()


def test_kernels_run_on_the_servers_python(tmp_path):
    spec = tmp_path / "kernels" / "python3" / "kernel.json"
    spec.parent.mkdir(parents=True)
    spec.write_text(json.dumps({"argv": ["nothing"], "display_name": "", "language": "python"}))
    elsewhere = {"JUPYTER_PATH": str(tmp_path), "PATH": str(tmp_path)}
    cell = f"import sys; print('same python:', sys.prefix == {sys.prefix!r})"
    with stand_in(cell, env=elsewhere) as server:
        assert "same python: True" in fetch(server.url)[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals.")
@pytest.mark.parametrize("request_to_stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_is_quiet_and_leaves_no_kernel(request_to_stop):
    with stand_in(preheat=1, lull=0) as server:
        visit(server)
        eventually(lambda: len(server.kernels()) == 2, "the pool to refill")
        kernels = server.kernels()
        server.process.send_signal(request_to_stop)
        assert server.process.wait(PATIENCE) == 0
        assert not any(psutil.pid_exists(kernel.pid) for kernel in kernels)
        assert server.output() == f"Piranha Pedro is at {server.url} (Ctrl-C stops it)\n"


def test_a_damaged_file_of_tables_is_left_alone_and_the_page_is_served(tmp_path):
    (file := tmp_path / "friends.sqlite").write_text("not a database")
    with running(*PEDRO, *QUIETLY, "--preheat", "0", env={"PEDRO_FRIENDS": str(file)}) as server:
        assert f"Play with friends is off, since {file} cannot be used" in server.output()
        assert fetch(server.url)[0] == 200
    assert file.read_text() == "not a database"
