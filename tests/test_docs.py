"""The docs' examples work, and their links lead somewhere."""

import json
import re
import shlex
from pathlib import Path
from zipfile import ZipFile

import pytest

import pedro_widget as pedro
from pedro_widget.cli.commands import parser, run
from pedro_widget.learning.progress.log import read_tries
from tests.docs import examples, text
from tests.screens.driver import Driver

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
REFERENCE = DOCS / "reference.md"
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
    assert examples(REFERENCE)
    assert commands(REFERENCE)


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
    (course,) = examples(REFERENCE, "toml")
    Path("own.toml").write_text(course, encoding="utf-8")
    assert run(["course", "own.toml"]) == 0


def test_the_stored_formats_open():
    record, tried = examples(REFERENCE, "json")
    Path("game.json").write_text(record, encoding="utf-8")
    assert len(pedro.Game.load("game.json").history) == 2
    assert read_tries([json.loads(tried)["tried"]])[0].stars == 2


def test_the_reference_has_every_public_name_and_option():
    commands = (ROOT / "pedro_widget/cli/commands.py").read_text(encoding="utf-8")
    names = [*pedro.__all__, *re.findall(r'"(--[a-z-]+)"', commands)]
    assert [name for name in names if not re.search(rf"[`. ]{name}\b", text(REFERENCE))] == []


def test_the_listed_addresses_open():
    links = re.findall(r"`\?([a-z0-9=&,]+)`", text(REFERENCE))
    for link in set(links) - {"friends", "notebook", "teacher", "projector"}:  # they need a server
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
