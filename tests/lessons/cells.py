"""A lesson's cells, run with no kernel."""

import json
from contextlib import redirect_stdout
from functools import cache
from io import StringIO

from pedro_widget.base.shipped import shipped_notebooks


@cache
def names_in(lesson):
    """What a notebook's cells define, without its exercises."""
    path = shipped_notebooks() / f"{lesson}.ipynb"
    names = {"display": lambda *_: None}
    for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code" and "pedro.check" not in (code := "".join(cell["source"])):
            with redirect_stdout(StringIO()):
                exec(code, names)
    return names
