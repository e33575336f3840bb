"""The lessons: as shipped, and as run blank, with the right answers and with the wrong ones."""

import json
import re
import tokenize
from io import StringIO
from itertools import pairwise

import nbformat
import pytest
from nbconvert import HTMLExporter

import pedro_widget as pedro
from pedro_widget.cli import main
from pedro_widget.hosts.kernels.running import WIDGET, one_kernel, strip
from pedro_widget.learning.assignments.assignment import EXERCISE
from pedro_widget.learning.questions.exercise import said
from pedro_widget.lessons import exercises as units
from pedro_widget.lessons.translating import extract_words, translated
from pedro_widget.lessons.units import read_units
from pedro_widget.paper.solutions import blank_in, solved
from pedro_widget.text import languages, speaking, tr
from pedro_widget.ui.start import contents
from tests.learning.received import read_hand_in
from tests.learning.wrong_answers import wrong_sources
from tools.refresh_notebooks import LESSONS, NOTEBOOKS, START, read

TRANSLATED = [START, *(path for path in LESSONS if path.parent.name == "rules")]

each_lesson = pytest.mark.parametrize(
    "path", LESSONS, ids=lambda path: f"{path.parent.name}/{path.stem}"
)

LISTEN = """
import json, pedro_widget
from pedro_widget.ui.exercises import check as _check
_results = []
pedro_widget.set_language("en")
def _listening(*arguments, _check=_check, _results=_results):  # it outlasts these names
    result = _check(*arguments)
    if arguments:
        _results.append([result.name, result.status, result.reason])
    return result
pedro_widget.check = _listening
"""


@pytest.fixture(scope="module")
def run():
    with one_kernel() as run:
        yield run


def sources(path, kind):
    return [cell.source for cell in read(path).cells if cell.cell_type == kind]


def blanks(path):
    return [blank for code in sources(path, "code") if (blank := blank_in(code))]


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def showing(notebook, kind):
    return [output for output in outputs(notebook) if kind in output.get("data", {})]


def words(notebook):
    """The outputs without their pixels, which differ between versions of resvg."""
    return [out.get("text") or out.data.get("text/plain") for out in outputs(notebook)]


def links(path, text):
    return [(path.parent / link).resolve() for link in re.findall(r"\]\((.+?)\)", text)]


def results_of(notebook, run, folder):
    """Run it, and return each check's name, status and reason."""
    listen, tell = map(nbformat.v4.new_code_cell, (LISTEN, "print(json.dumps(_results))"))
    notebook.cells = [listen, *notebook.cells, tell]
    run(notebook, folder)
    _, *notebook.cells, tell = notebook.cells
    assert not [output.text for output in outputs(notebook) if output.get("name") == "stderr"]
    return json.loads(tell.outputs[0].text)


@each_lesson
def test_blank_it_runs_to_the_end_asks_each_exercise_and_gives_the_saved_words(path, run, tmp_path):
    results = results_of(notebook := read(path), run, tmp_path)
    assert [result[:2] for result in results] == [[b.exercise.name, "blank"] for b in blanks(path)]
    assert showing(notebook, WIDGET)
    for before, output in pairwise([{}, *outputs(notebook)]):
        if WIDGET in output.get("data", {}):  # or it would reopen as an error
            assert before.get("metadata", {}).get("stands_in"), output.data["text/plain"]
    assert not list(tmp_path.iterdir())
    strip(notebook)
    assert words(notebook) == words(read(path)), "Run tools/refresh_notebooks.py."


@each_lesson
def test_each_foreseen_mistake_is_named_and_then_the_solution_is_right(path, run, tmp_path):
    notebook, cells, expected = read(path), [], []
    for cell in notebook.cells:
        if cell.cell_type == "code" and (blank := blank_in(cell.source)):
            for source, reason in wrong_sources(blank.exercise):
                cells.append(nbformat.v4.new_code_cell(blank.filled(source) + ";"))
                expected.append((blank.exercise.name, False, reason))
            expected.append((blank.exercise.name, True, ""))
        cells += solved({"cells": [cell]})["cells"]
    results = results_of(nbformat.from_dict({**notebook, "cells": cells}), run, tmp_path)
    for (name, status, reason), (asked, right, named) in zip(results, expected, strict=True):
        assert (name, status == "right") == (asked, right), reason
        assert named in reason
    assert not all(right for _, right, _ in expected)


@each_lesson
def test_it_is_shipped_with_pictures_and_no_widgets_or_answers(path):
    notebook = read(path)
    nbformat.validate(notebook)
    assert notebook.metadata.voila.template == "pedro"
    assert "widgets" not in notebook.metadata
    assert not showing(notebook, WIDGET) + showing(notebook, "image/svg+xml")
    assert showing(notebook, "image/png")
    text = json.dumps(notebook, ensure_ascii=False)
    for blank in blanks(path):
        for telling in filter(None, map(said, (blank.exercise.solution, blank.exercise.after))):
            assert telling.splitlines()[0] not in text


def test_the_html_export_has_every_picture():
    exporter = HTMLExporter()
    for path in [START, *LESSONS]:
        notebook = read(path)
        html, _ = exporter.from_notebook_node(notebook)
        assert html.count('src="data:image/png') == len(showing(notebook, "image/png"))


@each_lesson
def test_it_says_what_it_needs_has_a_stretch_and_leads_to_the_next(path):
    first, *_, last = texts = sources(path, "markdown")
    assert re.search(r"You need:.+You learn:.+Time:\*\* ([123]\d|40) minutes", first)
    assert any("## Stretch" in text for text in texts)
    assert "pedro.hand_in()" in sources(path, "code")[-1], "Run tools/refresh_notebooks.py."
    assert set(links(path, "\n".join(texts))) <= {START, *LESSONS}
    assert links(path, last.splitlines()[-1])[0] == [*LESSONS, START][LESSONS.index(path) + 1]


def test_the_start_lists_every_lesson_in_order():
    listed = links(START, "\n".join(sources(START, "markdown")))
    assert sorted({*listed}, key=listed.index)[-len(LESSONS) :] == LESSONS


def test_the_lessons_ask_every_exercise_once_and_have_boards_to_play_with():
    asked = [blank.exercise.name for path in LESSONS for blank in blanks(path)]
    assert asked == [exercise.name for exercise in units.built_in()]
    assert len({*asked}) == len(asked) >= 25
    assert sum(code.count("BoardView(") for p in LESSONS for code in sources(p, "code")) >= 8


def test_a_teacher_gets_the_solutions_and_keeps_their_own_notes(tmp_path, capsys):
    assert main(["solutions", "--out", str(tmp_path)]) == 0
    copy = tmp_path / "rules/1-cards.ipynb"
    nbformat.validate(read(copy))
    assert not [code for code in sources(copy, "code") if "..." in code and "check(" in code]
    assert said(blanks(LESSONS[0])[0].exercise.solution) in "".join(sources(copy, "markdown"))
    copy.write_text("my notes")
    assert main(["solutions", "--out", str(tmp_path)]) == 0
    assert (copy.read_text(), f"Kept {copy}" in capsys.readouterr().out) == ("my notes", True)


def translation(path, language):
    with speaking(language):
        return nbformat.from_dict(translated(path.relative_to(NOTEBOOKS).as_posix(), read(path)))


def prose(text):
    """Each run of three words, less the targets of links."""
    found = re.findall(r"[^\W\d]{2,}", re.sub(r"\]\(.+?\)|Run All Cells", "", text))
    return set(zip(found, found[1:], found[2:], strict=False))


@pytest.mark.parametrize("language", languages()[1:])
def test_a_translation_has_its_own_words_and_the_same_code_and_links(language):
    call = f'pedro.set_language("{language}")'
    for path in TRANSLATED:
        for ours, own in zip(read(path).cells, translation(path, language).cells, strict=True):
            if ours.cell_type == "markdown":
                assert not prose(own.source) & prose(ours.source)
                assert links(path, own.source) == links(path, ours.source)
                for mark in ("|", "**", "\n", "#"):
                    assert own.source.count(mark) == ours.source.count(mark), own.source
                continue
            with speaking(language):
                code = ours.source
                for label in ours.metadata.get("labels", ()):
                    assert f'"{label}"' in code
                    code = code.replace(f'"{label}"', f'"{tr(label)}"')
            lines, begun = {*code.splitlines()}, {"import pedro_widget as pedro", "", call}
            assert lines <= {*own.source.splitlines()} <= lines | begun
            assert (call in own.source) == ("pedro_widget" in code)
            tokens = tokenize.generate_tokens(StringIO(code).readline)
            assert tokenize.COMMENT not in {token.type for token in tokens}, (
                "It would stay English."
            )


def test_the_front_page_says_which_lessons_are_in_english():
    def listing(language):
        with speaking(language):
            return contents()._html

    assert "English" not in listing("en")
    assert listing("de").count("(auf Englisch)") == 3  # units
    texts = [cell.source for cell in translation(START, "de").cells]
    assert "".join(texts).count("(auf Englisch)") == len(LESSONS) + 1 - len(TRANSLATED)


def test_even_the_unseen_text_of_a_cards_button_is_translated():
    picker = pedro.CardPicker()
    picker.lang = "de"
    assert picker._parts["U1"].description == "Hoch 1"
    picker.close()


def test_each_lessons_title_and_question_are_messages():
    with START.open("rb") as file:
        messages = {message for _, _, message, _ in extract_words(file, options=None)}
    lessons = [lesson for unit in read_units(NOTEBOOKS).values() for lesson in unit]
    assert {words for one in lessons for words in (one.title, one.question)} <= messages


def test_translated_solutions_have_pictures_in_their_language_and_count_as_work(run, tmp_path):
    assert main(["solutions", "--lang", "de", "--out", str(tmp_path)]) == 0
    for path in TRANSLATED:
        ours, own = read(path), read(tmp_path / path.relative_to(NOTEBOOKS))
        nbformat.validate(own)
        assert len(showing(own, "image/png")) == len(showing(ours, "image/png")) - len(blanks(path))
        texts = [*words(own), *(cell.source for cell in own.cells if cell.cell_type == "markdown")]
        assert not {*words(own)} & {*words(ours)}
        assert not re.findall(r"\b(?:the|and|you|Solution)\b", " ".join(texts))
    assert "**Solution.**" in (tmp_path / "chance/1-counting.ipynb").read_text()

    run(done := read(tmp_path / "rules/2-falls.ipynb"), tmp_path)
    hand_in = read_hand_in("Jörg 2-falls.ipynb", nbformat.writes(done).encode())
    assert hand_in.pupil == "Jörg"
    assert [one.question for one in hand_in.tries if one.right] == [
        EXERCISE + blank.exercise.name for blank in blanks(LESSONS[1])
    ]
