"""The docs' examples work, and their links lead somewhere."""

import json
import re
import shlex
from pathlib import Path
from zipfile import ZipFile

import pytest

import pedro_widget as pedro
from pedro_widget.cli.commands import parser, run
from pedro_widget.learning.progress import feats
from pedro_widget.learning.progress.log import best_stars, read_tries
from pedro_widget.learning.progress.totals import tries_in
from tests.docs import examples, text
from tests.screens.driver import Driver

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
ONLY_WRITE = {"course", "solutions", "tournament", "worksheet", "--copy-only"}


def commands(page):
    lines = "".join(examples(page, "sh")).splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("pedro ")]


def each(pages):
    return pytest.mark.parametrize("page", list(pages), ids=lambda page: page.name)


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_examples_are_found():
    assert examples(DOCS / "api.md")
    assert commands(DOCS / "courses.md")


@each(filter(examples, PAGES))
def test_examples_run(page):
    namespace = {"__name__": "__main__"}
    try:
        for example in examples(page):
            exec(compile(example, str(page), "exec"), namespace)
    finally:
        pedro.set_language("en")


@each(filter(commands, PAGES))
def test_commands_are_understood_and_those_that_only_write_run(page):
    with ZipFile("submissions.zip", "w") as handed_in:
        handed_in.writestr("Ana.py", "def bot(view, rng):\n    return view.hand[0]\n")
    for arguments in commands(page):
        parser().parse_args(arguments)
        if ONLY_WRITE.intersection(arguments):
            assert run(arguments) == 0


def test_the_course_is_proved():
    course, with_exercises = examples(DOCS / "courses.md", "toml")
    Path("chances.toml").write_text(with_exercises, encoding="utf-8")
    assert run(["course", "chances.toml"]) == 0
    Path("own.toml").write_text(course, encoding="utf-8")
    assert run(["course", "own.toml"]) == 0


def test_the_stored_formats_open():
    Path("game.json").write_text(examples(DOCS / "api.md", "json")[0], encoding="utf-8")
    assert len(pedro.Game.load("game.json").history) == 2
    tried, progress, _, achieved = examples(DOCS / "storage.md", "json")
    assert read_tries([json.loads(tried)["tried"]])[0].stars == 2
    assert best_stars(tries_in(progress)) == {"first-steps": 3, "once-each": 2}
    assert feats.loads(achieved).best_run == 9


def test_the_listed_addresses_open():
    links = re.findall(r"`\?([a-z0-9=&,]+)`", text(DOCS / "playing.md"))
    links.remove("friends")  # it needs a server
    for link in links:
        assert not Driver.page(link).session.notice, link


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_link_leads_somewhere():
    for page in PAGES:
        for name, anchor in re.findall(
            r'(?:\]\(|(?<!<iframe )src=")(?!http)([^#)"]*)#?([^)"]*)', text(page)
        ):
            target = page.parent / (name or page.name)
            assert target.exists(), f"{page.name} links to {name}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to {name}#{anchor}"


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text(PAGES[0])] == []
