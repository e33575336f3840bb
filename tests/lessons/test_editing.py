"""How the lessons on chance, guessing and bots read."""

import ast
import re

import pytest

from tools.refresh_notebooks import LESSONS, read

each_lesson = pytest.mark.parametrize(
    "path",
    [path for path in LESSONS if path.parent.name != "rules"],
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)
HARD = (ast.NamedExpr, ast.Lambda, ast.comprehension, ast.Starred, ast.IfExp, ast.UAdd)


def code_of(path):
    return [cell.source for cell in read(path).cells if cell.cell_type == "code"]


@each_lesson
def test_it_opens_on_a_picture_and_ends_with_what_was_learnt(path):
    cells = read(path).cells
    assert any("image/png" in out.data for cell in cells[1:3] for out in cell.get("outputs", ()))
    assert re.findall(r"(?m)^## .+", "\n".join(cell.source for cell in cells))[-1] == (
        "## What you learnt"
    )


@each_lesson
def test_a_beginner_can_read_its_code(path):
    code = "\n".join(code_of(path))
    assert not [node for node in ast.walk(ast.parse(code)) if isinstance(node, HARD)]
    assert not re.search("PIL|matplotlib|dlink", code)


@each_lesson
def test_each_cell_seeds_its_own_chance_so_that_running_it_again_changes_nothing(path):
    for code in code_of(path):
        dice = {*re.findall(r"\b(\w+)\.(?:choices?|sample|shuffle|random)\(", code)}
        assert all(re.search(rf"{one} = Random\(|def .*\b{one}\)", code) for one in dice), code


@each_lesson
def test_as_a_page_it_does_not_speak_of_code(path):
    cells = [one for one in read(path).cells if "not-on-page" not in one.metadata.get("tags", ())]
    text = " ".join(cell.source for cell in cells if cell.cell_type == "markdown")
    assert bool(re.search(r"Shift\+Enter|Run All|`", text)) == (path.parent.name == "bots")
