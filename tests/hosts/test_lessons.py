"""The lessons' server, seen over HTTP and its websocket."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urljoin, urlsplit
from urllib.request import Request, urlopen

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from pedro_widget.text import speaking, tr
from tests.browser.harness import PATIENCE, eventually, write_notebook
from tests.hosts.requests import connect, fetch, receive, send
from tests.hosts.stand_in import COUNTER, lessons_in, write_lesson

WAIT = "import os, time\nwhile not os.path.exists('go'): time.sleep(0.02)"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    left_out = new_code_cell("print('only in Lab')", metadata={"tags": ["not-on-page"]})
    write_notebook(folder / "start.ipynb", "print('the front page')", left_out)
    write_notebook(folder / "page.ipynb", "print('the game')")
    write_lesson(folder, "rules/1-cards.ipynb", "Cards and stones", COUNTER)
    last = "open('ran to the end', 'w')"
    write_lesson(folder, "chance/1-slow.ipynb", "Slow", WAIT, new_markdown_cell("Fin"), last)
    write_lesson(folder, "bots/1-safe.ipynb", "Safe <cards>", "print('ran')")
    return folder


@pytest.fixture(scope="module")
def server(folder):
    with lessons_in(folder, base_url="/school/", max_kernels=2) as running:
        yield running


def kernel_in(page):
    return re.search(r'"kernelId": "(.*?)"', page)[1]


def leave(server, *pages):
    for page in pages:
        fetch(f"{server.url}voila/api/shutdown/{kernel_in(page)}", "POST")
    eventually(lambda: not server.kernels(), "the kernels to stop")


def test_all_pages_share_one_cap_and_run_no_visitors_code(server, tmp_path):
    lesson = f"{server.url}rules/1-cards.ipynb"
    with ThreadPoolExecutor() as crowd:
        cards, front = (page for _, page, _ in crowd.map(fetch, [lesson, server.url]))
    assert "<title>Cards and stones · Piranha Pedro</title>" in cards
    assert "itertools" not in cards
    assert "the front page" in front
    assert "only in Lab" not in front
    for link in ("../start.ipynb", "../chance/1-slow.ipynb"):
        status, text, _ = fetch(urljoin(lesson, link))
        assert (status, "is full" in text) == (503, True)
    assert fetch(urljoin(lesson, re.search(r'url\("(.*?ttf)"', cards)[1]))[0] == 200

    proof = tmp_path / "ran"
    with connect(server, kernel_in(cards)) as socket:
        send(socket, "execute_request", code=f"open({str(proof)!r}, 'w')", silent=False)
        send(socket, "comm_info_request")
        assert receive(socket, "comm_info_reply")["comms"]
    assert not proof.exists()
    leave(server, cards, front)


def test_the_game_and_friends_tables_are_served_beside_the_lessons(server):
    assert "/school/socket" in fetch(f"{server.url}game?friends")[1]
    assert not server.kernels()
    page = fetch(f"{server.url}game")[1]
    assert "the game" in page
    leave(server, page)


def test_a_lesson_speaks_as_its_link_asks_or_else_as_its_browser(server):
    def page(query):
        wishes = {"Accept-Language": "da, es-MX;q=0.9, en;q=0.8"}
        with urlopen(Request(f"{server.url}rules/1-cards.ipynb{query}", headers=wishes)) as answer:
            leave(server, text := answer.read().decode())
        return text

    with speaking("es"):
        title = tr("Cards and stones")
    assert title != "Cards and stones"
    for query, language, heading in [("", "es", title), ("?lang=en", "en", "Cards and stones")]:
        text = page(query)
        assert f'<html lang="{language}">' in text
        assert f"<title>{heading} · Piranha Pedro</title>" in text


def test_all_the_text_comes_first_and_a_visitor_who_leaves_stops_the_cells(server, folder):
    with closing(HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE)) as browser:
        browser.request("GET", "/school/chance/1-slow.ipynb")
        with browser.getresponse() as response:
            page = ""
            while 'voila.js"></script>' not in page:
                page += response.read1().decode(errors="replace")
    assert "<p>Fin</p>" in page
    fetch(f"{server.url}voila/api/shutdown/{kernel_in(page)}", "POST")
    (folder / "go").touch()
    leave(server)
    assert not (folder / "ran to the end").exists()
    assert len(server.output().splitlines()) == 1


def test_a_lesson_that_needs_code_says_so_without_a_kernel(server):
    status, text, _ = fetch(f"{server.url}bots/1-safe.ipynb")
    assert status == 200
    assert "Safe &lt;cards&gt;" in text
    assert "<code>pedro lab</code>" in text
    assert '<a href="/school/start.ipynb"><span data-in="en">All lessons</span>' in text
    assert not server.kernels()


@pytest.mark.parametrize(
    "path",
    [
        "page.ipynb",
        "rules/",
        "rules/2-none.ipynb",
        "rules/../page.ipynb",
        "rules/1-cardsxipynb",
        "voila/files/rules/1-cards.ipynb",
        "voila/render/rules/1-cards.ipynb",
        "api/contents",
        "api/kernels",
    ],
)
def test_only_lessons_can_be_asked_for(server, path):
    status, text, _ = fetch(server.url + path)
    assert (status, "There is no such page" in text) == (404, True)
