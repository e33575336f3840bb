import pytest
from jinja2 import UndefinedError

from pedro_widget.web.files import render


def test_a_template_refuses_to_leave_a_value_blank():
    words = {"en": {"heading": "Full <up>", "text": "Wait.", "link": "Again"}}
    given = {"words": words, "preset": "", "command": "", "home": ""}
    assert "Full &lt;up&gt;" in render("notice.html.j2", **given)
    for name in given:
        with pytest.raises(UndefinedError, match=name):
            render("notice.html.j2", **{key: given[key] for key in given.keys() - {name}})
