import re

import pytest
from jinja2 import UndefinedError

from pedro_widget.art.timeline import PLAYER
from pedro_widget.web.files import SCRIPTS, STYLES, render, scripts, style_sheet


def test_a_template_refuses_to_leave_a_value_blank():
    words = {"en": {"heading": "Full <up>", "text": "Wait.", "link": "Again"}}
    given = {"words": words, "preset": "", "command": "", "home": ""}
    assert "Full &lt;up&gt;" in render("notice.html.j2", **given)
    for name in given:
        with pytest.raises(UndefinedError, match=name):
            render("notice.html.j2", **{key: given[key] for key in given.keys() - {name}})


def test_no_two_scripts_share_a_name():
    assert len(scripts()) == len([PLAYER, *SCRIPTS.rglob("*.js")])


def test_the_runtime_imports_no_screens_script():
    of_screens = {path.name for path in (SCRIPTS / "screens").iterdir()}
    for path in [PLAYER, *SCRIPTS.glob("page/*"), *SCRIPTS.glob("table/*")]:
        assert not of_screens & {*re.findall(r'"\./(\w+\.js)"', path.read_text("utf-8"))}, path


def test_every_style_sheet_is_sent():
    whole = style_sheet()
    assert [path for path in STYLES.rglob("*.css") if path.read_text("utf-8") not in whole] == []
