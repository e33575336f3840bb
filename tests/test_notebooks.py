"""The numbered notebooks, as shipped and as run."""

import re

import nbformat
import pytest
from nbconvert import HTMLExporter

from tests.our_course import CHAPTERS
from tools.refresh_notebooks import NUMBERED, WIDGET, executed, strip

each_notebook = pytest.mark.parametrize("path", NUMBERED, ids=lambda path: path.stem)
WELCOME, *LESSONS = NUMBERED
TOLD = {
    "12-tournaments": [("careful", True), ("balanced", True), ("careful", True)],
    "13-beat-careful": [("wary", False), ("reader", True), ("shark", True)],
}


def read(path):
    return nbformat.read(path, as_version=4)


def sources(path, kind):
    return [cell.source for cell in read(path).cells if cell.cell_type == kind]


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def showing(notebook, kind):
    return [output for output in outputs(notebook) if kind in output.get("data", {})]


def gist(notebook):
    """The outputs without their pixels, which differ between versions of Pillow."""
    return [out.get("text") or sorted(out.data) for out in outputs(notebook)]


def verdicts(notebook):
    """For each tournament: its winner, and whether the winner's interval lies above 50%."""
    texts = [output.data["text/plain"] for output in showing(notebook, "text/html")]
    winners = re.findall(r"^1 +(\w+) +[\d.]+% +(\d+)% to", "\n".join(texts), re.MULTILINE)
    return [(name, int(low) > 50) for name, low in winners]


def links(text):
    return re.findall(r"\]\((.+?)\)", text)


@each_notebook
def test_it_runs_from_another_folder_and_gives_the_saved_answers(path, tmp_path):
    notebook = executed(path, tmp_path)
    assert showing(notebook, WIDGET)
    assert not [output.text for output in outputs(notebook) if output.get("name") == "stderr"]
    assert not list(tmp_path.iterdir())
    strip(notebook)
    assert gist(notebook) == gist(read(path)), "Run tools/refresh_notebooks.py."
    assert verdicts(notebook) == TOLD.get(path.stem, []), "The text no longer fits the results."


@each_notebook
def test_it_is_shipped_with_pictures_and_no_widgets(path):
    notebook = read(path)
    nbformat.validate(notebook)
    assert notebook.metadata.voila.template == "pedro"
    assert "widgets" not in notebook.metadata
    assert not showing(notebook, WIDGET) + showing(notebook, "image/svg+xml")
    for cell in notebook.cells:
        if cell.cell_type == "code":
            assert cell.outputs, "Under Voilà, this cell would leave a gap in the text."
            if re.search(r"pedro\.(play|replay|lesson|Level)\(", cell.source):
                assert "image/png" in cell.outputs[-1].data


def test_the_html_export_has_every_picture():
    exporter = HTMLExporter()
    for path in NUMBERED:
        notebook = read(path)
        html, _ = exporter.from_notebook_node(notebook)
        assert html.count('src="data:image/png') == len(showing(notebook, "image/png")) > 0


@each_notebook
def test_its_links_resolve_and_it_ends_with_the_next(path):
    names = [other.name for other in NUMBERED]
    texts = sources(path, "markdown")
    assert set(links("\n".join(texts))) <= set(names)
    assert links(texts[-1].splitlines()[-1])[0] == names[(names.index(path.name) + 1) % len(names)]


def test_the_welcome_lists_every_lesson():
    rows = re.findall(r"^\|.*", "\n".join(sources(WELCOME, "markdown")), re.MULTILINE)
    assert links("\n".join(rows)) == [path.name for path in LESSONS]


def test_the_lessons_cover_the_chapters_in_order():
    code = "\n".join(source for path in LESSONS for source in sources(path, "code"))
    assert re.findall(r'pedro\.lesson\("(.+?)"\)', code) == [
        *(name for name in CHAPTERS if name not in ("monkey", "first-game", "check")),
        *("first-game", "check"),
    ]
