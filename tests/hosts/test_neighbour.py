"""A command beside a running one. The usual port is whichever one the first got."""

import socket
import webbrowser
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from pedro_widget.base.shipped import shipped_notebooks
from pedro_widget.cli.commands import run
from pedro_widget.hosts import address, neighbour
from pedro_widget.hosts.address import Address
from pedro_widget.hosts.openings import for_pupils
from pedro_widget.learning.courses.file import EXAMPLE
from tests.browser.harness import PEDRO, QUIETLY, classroom, running, site


@pytest.fixture
def beside(monkeypatch, capsys):
    """Runs a command, and gives the address that it opened, or else its refusal."""

    def beside(url, *command):
        opened = []
        monkeypatch.setattr(address, "USUAL_PORTS", [urlsplit(url).port])
        monkeypatch.setattr(webbrowser, "open", opened.append)
        status, said = run(command), capsys.readouterr()
        assert status == (0 if opened else 2)
        return opened[0] if opened and opened[0] in said.out else said.err

    return beside


def is_a_kernels_page(url):
    with build_opener(ProxyHandler({})).open(url) as answer:
        page = answer.read().decode()
    return "kernelId" in page and "start.ipynb" not in page


def test_a_second_pedro_opens_the_first(beside):
    with site("--preheat", "0") as first:
        assert beside(first.url) == first.url
        assert beside(first.url, "--lang", "de") == f"{first.url}?lang=de"
        assert beside(first.url, "lessons") == f"{first.url}start.ipynb"
        assert "another course" in beside(first.url, "--course", str(EXAMPLE))
        assert "other lessons" in beside(first.url, "lessons", str(shipped_notebooks()))
        assert "keeps your progress" in beside(first.url, "--base-url", "/other/")


def test_only_the_same_course_is_the_same_game(beside):
    with site("--preheat", "0", "--course", str(EXAMPLE)) as first:
        assert beside(first.url, "--course", str(EXAMPLE)) == first.url
        assert "another course" in beside(first.url)


def test_beside_the_lessons_the_game_and_a_homework_link_open(beside):
    with running(*PEDRO, "lessons", *QUIETLY, "--preheat", "0") as first:
        assert beside(first.url) == f"{first.url}game"
        assert is_a_kernels_page(f"{first.url}?work=1")


def test_beside_a_class_a_learner_has_their_own_page(beside, tmp_path):
    with classroom(tmp_path / "class.sqlite") as room:
        assert (url := beside(room.server.url)).startswith(room.server.url)
        assert is_a_kernels_page(url)


def test_another_program_on_the_port_is_no_reason_to_show_an_empty_home(beside, monkeypatch):
    monkeypatch.setattr(neighbour, "PATIENCE", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert "keeps your progress" in beside(f"http://127.0.0.1:{silent.getsockname()[1]}/")


def test_a_class_moves_aside_and_says_what_that_means(monkeypatch, tmp_path):
    first, busy = Address(port=0).listen()
    monkeypatch.setattr(address, "USUAL_PORTS", [busy.port, 0])
    second, moved = Address().listen()
    with first, second, for_pupils(1, tmp_path / "class.sqlite", None, None, moved) as opening:
        assert "usual port is in use" in opening.text
