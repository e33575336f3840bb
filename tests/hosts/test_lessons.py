"""The lessons' server, seen over HTTP and its websocket."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urljoin, urlsplit
from urllib.request import Request, urlopen

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from pedro_widget.cli import main
from pedro_widget.lessons.units import read_own
from pedro_widget.text import speaking, tr
from tests.browser.harness import PATIENCE, PEDRO, QUIETLY, eventually, running, write_notebook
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
    with lessons_in(folder, base_url="/school/", max_kernels=2) as served:
        yield served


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


def test_a_link_names_its_lesson_and_keeps_its_language_and_theme(server):
    def led_to(link):
        with closing(HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE)) as browser:
            browser.request("GET", f"/school/{link}")
            return browser.getresponse().headers["Location"]

    assert led_to("?notebook=chance/1-slow") == "/school/chance/1-slow.ipynb"
    assert led_to("game?notebook=Rules%2F1-cards.ipynb&lang=de&theme=dark&x=1") == (
        "/school/rules/1-cards.ipynb?theme=dark&lang=de"
    )
    assert led_to("?notebook") == "/school/start.ipynb"
    for name in ("chance/1-slwo", "../page", "<b>", "page"):
        status, text, _ = fetch(f"{server.url}?notebook={name}")
        assert (status, "There is no such lesson" in text, "<b>" in text) == (404, True, False)
        assert ("chance/1-slow" in text) == name.startswith("chance")
    assert not server.kernels()


def test_a_teachers_folder_is_served_with_the_same_guards(tmp_path):
    ask = "import pedro_widget as pedro\npedro.Exercise('halve', 'Half of 8?', 4)"
    write_lesson(tmp_path, "Week 10/Añil.ipynb", "Añil", "print(open('note.txt').read())", ask)
    write_lesson(tmp_path, ".ipynb_checkpoints/old.ipynb", "Old")
    (tmp_path / "Week 10/note.txt").write_text("from beside it")
    with running(*PEDRO, "lessons", tmp_path, *QUIETLY, "--preheat", "0") as server:
        page = fetch(f"{server.url}?notebook=Week+10/A%C3%B1il")[1]
        assert "from beside it" in page
        assert "Half of 8" not in page
        assert page.count('"application/vnd.jupyter.widget-view+json": {') == 2  # with Hand in
        proof = tmp_path / "ran"
        with connect(server, kernel_in(page)) as socket:
            send(socket, "execute_request", code=f"open({str(proof)!r}, 'w')", silent=False)
            send(socket, "comm_info_request")
            assert receive(socket, "comm_info_reply")["comms"]
        assert not proof.exists()
        for path in ("Week%2010/note.txt", ".ipynb_checkpoints/old.ipynb", "rules/1-cards.ipynb"):
            assert fetch(server.url + path)[0] == 404


def test_a_teachers_notebooks_are_read_in_order_or_refused_with_a_reason(tmp_path, capsys):
    def refusal(path):
        assert main(["lessons", str(path), *QUIETLY]) == 2
        return capsys.readouterr().err

    assert "no notebooks" in refusal(tmp_path)
    assert "There is no notebook" in refusal(tmp_path / "gone.ipynb")
    write_notebook(tmp_path / "week 10.ipynb", "pedro.Exercise('halve', 'Half of 8?', 4)")
    write_lesson(tmp_path, "week 9.ipynb", "Nine")
    write_lesson(tmp_path, "start.ipynb", "A copy of ours")
    (lessons,) = read_own(tmp_path).values()
    assert [one.title for one in lessons] == ["Nine", "week 10"]
    assert lessons[1].exercises == ("own:halve",)
    (tmp_path / "cut.ipynb").write_text("{")
    assert "cut.ipynb cannot be read" in refusal(tmp_path)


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
