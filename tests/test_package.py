import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import pedro_widget as pedro


def test_a_game_and_its_picture_load_no_numpy_and_no_widget_library():
    script = (
        "import sys, pedro_widget as pedro;"
        "game = pedro.Game(3); repr(game.play('U1', 'D1', 'L1')); game.svg();"
        "print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "pedro_widget" in loaded
    assert not loaded & {"numpy", "ipywidgets", "ipycanvas", "anywidget", "IPython", "voila"}


def test_home_and_the_first_level_load_nothing_that_an_export_lacks_at_first():
    script = (
        "import sys; from tests.screens.driver import Driver;"
        "you = Driver.page().press('Learn').press('Hint', 'Right 3').wait();"
        "assert 'Next' in you.offers, you.offers; print(*sys.modules)"
    )
    root = Path(__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=root).split()
    assert "pedro_widget.screens.questions.screen" in loaded
    assert not {*loaded} & {"numpy", "sqlite3", "PIL", "ipywidgets", "traitlets", "IPython"}
    assert "charset_normalizer" not in loaded  # it is there, but would slow the start


@pytest.mark.parametrize("name", pedro.__all__)
def test_every_public_name_exists_and_completes(name):
    assert getattr(pedro, name)
    assert name in dir(pedro)


def test_an_unknown_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="no attribute 'Gaem'"):
        _ = pedro.Gaem


def test_a_refusal_is_a_value_error():
    assert issubclass(pedro.PedroError, ValueError)


def test_no_two_classes_share_a_name():
    source = Path(__file__).parents[1] / "pedro_widget"
    texts = (path.read_text(encoding="utf-8") for path in source.rglob("*.py"))
    names = Counter(name for text in texts for name in re.findall(r"(?m)^class ([A-Z]\w*)", text))
    # What a notebook calls by these names is the same class, with a proof or a file added.
    assert {name for name in names if names[name] > 1} == {"Course", "Exercise", "Level"}
