"""An IPython extension for those who begin in the middle of a lesson. `pedro lab` loads it."""

import sys
from importlib import import_module

from IPython.core.interactiveshell import ExecutionResult, InteractiveShell

from ..text import tr


def load_ipython_extension(shell: InteractiveShell) -> None:
    shell.push({"pedro": import_module("pedro_widget")}, interactive=False)
    shell.events.register("post_run_cell", _advise)


def _advise(result: ExecutionResult | None) -> None:
    if result and isinstance(error := result.error_in_exec, NameError) and error.name:
        advice = tr(
            "If a cell above makes {name}, that cell has to run first. "
            "In the menu, choose Run, then Run All Cells.",
            name=error.name,
        )
        print(advice, file=sys.stderr)
